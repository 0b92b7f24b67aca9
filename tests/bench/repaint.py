"""From an input to a laid-out page: every control of every lesson's lab."""

from statistics import quantiles

from lab_moves import MOVES

REST_MS = 1500
# What is timed: whether it is the lists, the number of moves, and the rest before each control.
# A list may choose other data and so draw all anew, which would hide the other controls.
KINDS = {"": (False, 60, REST_MS), ", unforeseen": (False, 30, 0), "'s lists": (True, 20, 0)}
# Each move waits for the one before to be painted. The wait for the screen's next refresh is idle
# time, so painting is timed from that refresh.
TIME_MOVES = f"""async (lab, [lists, count, restMs]) => {{
  const {{ controls, move, restore }} = ({MOVES})(lab);
  const paint = async () => {{
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await scheduler.postTask(() => {{}}, {{ priority: "user-blocking" }});
    return performance.now() - start;
  }};
  // With no rest, one more field makes every setting new, so that Python draws each move.
  const novelty = Object.assign(document.createElement("input"), {{ name: "turn", hidden: true }});
  if (!restMs) lab.querySelector("form").append(novelty);
  const times = {{}};
  for (const name of controls()) {{
    if (lists !== !!lab.querySelector(`select[name=${{name}}]`)) continue;
    times[name] = [];
    await new Promise((rested) => setTimeout(rested, restMs));
    await paint();
    for (let turn = 1; turn <= count; turn++) {{
      novelty.value = Math.random();
      const start = performance.now();
      await move(name, (turn * 0.618034) % 1);
      lab.getBoundingClientRect();
      const laidOut = performance.now() - start;
      times[name].push([laidOut, laidOut + (await paint())]);
    }}
    await restore(name);
  }}
  novelty.remove();
  return times;
}}"""
# Chromium's throttling leaves workers alone, so this holds back each of Python's answers.
SLOW_WORKER = """(slowdown) => {
  const post = postMessage;
  let start;
  globalThis.postMessage = (message, options) => {
    if (message.kind === "started") start = performance.now();
    const due = message.kind === "result" ? start + slowdown * (performance.now() - start) : 0;
    while (performance.now() < due);
    post(message, options);
  };
}"""


def _tails(moves):
    """The 95th percentiles of the time until layout, and with painting."""
    return [quantiles(times, n=20)[-1] for times in zip(*moves, strict=True)]


def _slowest(times):
    tails = {name: _tails(moves) for name, moves in times.items()}
    name = max(tails, key=tails.get)
    laid_out, painted = tails[name]
    return f"{laid_out:.1f} ms for {name}, or {painted:.1f} with painting"


def measure(browser, url, site):
    page = browser.new_page(viewport={"width": 1440, "height": 900}, service_workers="block")
    tools = page.context.new_cdp_session(page)
    lessons = sorted(path.name for path in (site / "lessons").iterdir())
    for slowdown, target in ((1, "16.7 ms"), (4, "33.3 ms")):
        for path in ["", *(f"lessons/{name}/" for name in lessons)]:
            page.goto(url + path)
            for lab in page.locator("[data-lab]").all():
                page.wait_for_selector("[data-lab][data-state=live]")
                lab.scroll_into_view_if_needed()
                page.workers[0].evaluate(SLOW_WORKER, slowdown)
                tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                for kind, settings in KINDS.items():
                    if times := lab.evaluate(TIME_MOVES, settings):
                        name = lab.get_attribute("data-lab") + kind
                        yield f"Repaint, {name}, CPU {slowdown}x slower ({target})", _slowest(times)
                tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.close()
