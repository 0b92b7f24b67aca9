"""From navigation to a first answer and to live Python, beside stock Pyodide on the same link."""

import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from courses import ROOT
from server import Link, PagesServer

LESSON = "lessons/threshold/"

# Moves the slider as soon as it exists, and notes the first frame that paints the right numbers.
WATCH = """if (!location.pathname.includes("stock")) {
  window.times = {};
  const look = () => {
    const lab = document.querySelector("[data-lab=threshold]");
    const slider = lab?.querySelector("[name=threshold]");
    if (slider && slider.value !== "0.7") {
      slider.value = 0.7;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    if (lab?.querySelector("[data-value=tp]")?.textContent === "9") {
      setTimeout(() => times.answer ??= performance.now());
    }
    if (lab?.dataset.state === "live") times.live = performance.now();
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}"""


def add_baseline(site):
    shutil.copytree(ROOT / "node_modules/pyodide", site / "stock")
    shutil.copytree(Path(__file__).with_name("stock"), site / "stock", dirs_exist_ok=True)


def _load(profile, server, path, is_followed=False):
    page = profile.new_page()
    page.wait_for_timeout(500)
    server.log.clear()
    page.goto(server.url + path, wait_until="commit")
    page.wait_for_function("window.times?.live", polling=250, timeout=120_000)
    times = page.evaluate("times")
    times["bytes"] = server.bytes_sent
    times["page bytes"] = sum(sent.bytes_sent for sent in server.log if ".bin" not in sent.path)
    if is_followed:
        page.wait_for_timeout(1500)  # both sides write their caches meanwhile
        if path.endswith(LESSON):
            # The later visit goes through the service worker. Its download is not timed.
            link, server.link = server.link, None
            page.wait_for_selector("html[data-offline=saved]", timeout=120_000)
            server.link = link
    page.close()
    return times


def _interleaved(launch_profile, site, link, rounds, visits):
    samples = defaultdict(list)
    with PagesServer(site) as server:
        for round_ in range(rounds + 1):
            # The first round only fills the server's store of gzipped files.
            server.link = link if round_ else None
            for side, path in (("stock", "stock/"), ("ours", LESSON)):
                with tempfile.TemporaryDirectory() as folder, launch_profile(folder) as profile:
                    profile.add_init_script(WATCH)
                    for visit in visits:
                        times = _load(profile, server, path, is_followed=visit != visits[-1])
                        for name, value in times.items():
                            samples[side, visit, name] += [value] if round_ else []
    return {key: median(values) for key, values in samples.items()}


def _against_stock(medians, visit, name):
    ours, stock = medians["ours", visit, name], medians["stock", visit, "live"]
    return f"{ours:.0f} ms against {stock:.0f} ms: {stock / ours:.1f}x"


def measure(launch_profile, site):
    fast = _interleaved(launch_profile, site, Link(20, 0.04), 9, ["cold", "warm"])
    yield "First answer, 20 Mbit/s (10x)", _against_stock(fast, "cold", "answer")
    yield "Python live, empty cache (2.3x)", _against_stock(fast, "cold", "live")
    yield "Python live, warm cache (3.5x)", _against_stock(fast, "warm", "live")
    yield "Bytes that a first answer needs (150 KB)", f"{fast['ours', 'cold', 'page bytes']:,.0f}"
    ours, stock = fast["ours", "cold", "bytes"], fast["stock", "cold", "bytes"]
    yield "Bytes until live", f"{ours:,.0f} against {stock:,.0f}"
    slow = _interleaved(launch_profile, site, Link(1.6, 0.15), 3, ["cold"])
    yield "First answer, 1.6 Mbit/s (10x)", _against_stock(slow, "cold", "answer")
    yield "Python live, 1.6 Mbit/s", _against_stock(slow, "cold", "live")
