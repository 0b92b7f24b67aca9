"""Memory after each of three rounds of 10,000 slider moves and 50 page changes."""

import re
from pathlib import Path

DRAG = """async (lab) => {
  const slider = lab.querySelector("[name=threshold]");
  for (let move = 0; move < 10000; move++) {
    slider.value = ((move * 37) % 101) / 100;
    await new Promise((done) => {
      lab.addEventListener("frame", done, { once: true });
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}"""
LIVE = "[data-lab={}][data-state=live]"


def _resident_megabytes(browser):
    """Of the largest renderer, which holds the worker too. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process["id"] for process in processes if process["type"] == "renderer"]
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in renderers]
    return max(int(re.search(r"RssAnon:\s*(\d+)", status)[1]) for status in statuses) / 1000


def measure(browser, url):
    page = browser.new_page(viewport={"width": 1440, "height": 900}, service_workers="block")
    tools = page.context.new_cdp_session(page)
    page.goto(url + "lessons/threshold/")
    for round_ in range(1, 4):
        # Locators, since an element handle would itself keep a page alive.
        page.locator(LIVE.format("threshold")).evaluate(DRAG)
        for _ in range(25):
            for link, lab in (("next", "f1"), ("prev", "threshold")):
                page.locator(f"a[rel={link}]").dispatch_event("click")
                page.locator(LIVE.format(lab)).wait_for()
        for _ in range(3):
            page.wait_for_timeout(700)
            tools.send("HeapProfiler.collectGarbage")
        heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        nodes = tools.send("Memory.getDOMCounters")["nodes"]
        usage = f"process {_resident_megabytes(browser):.0f} MB, heap {heap:.1f} MB, {nodes} nodes"
        yield f"Memory after round {round_} (flat)", f"{usage}, {len(page.workers)} worker"
    page.close()
