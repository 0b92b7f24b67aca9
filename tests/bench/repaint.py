"""From an input, through Python, to a laid-out page: every control of every lesson's lab."""

from statistics import quantiles

from lab_moves import MOVES

# Each move waits for the one before to be painted. The wait for the screen's next refresh is idle
# time, so painting is timed from that refresh.
TIME_MOVES = f"""async (lab, count) => {{
  const {{ controls, move, restore }} = ({MOVES})(lab);
  const paint = async () => {{
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await scheduler.postTask(() => {{}}, {{ priority: "user-blocking" }});
    return performance.now() - start;
  }};
  const times = {{}};
  for (const name of controls()) {{
    times[name] = [];
    await paint();
    for (let turn = 1; turn <= count; turn++) {{
      const start = performance.now();
      await move(name, (turn * 0.618034) % 1);
      lab.getBoundingClientRect();
      const laidOut = performance.now() - start;
      times[name].push([laidOut, laidOut + (await paint())]);
    }}
    await restore(name);
  }}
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


def measure(browser, url, site):
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    lessons = sorted(path.name for path in (site / "lessons").iterdir())
    for slowdown, target in ((1, "16.7 ms"), (4, "33.3 ms")):
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": slowdown}
        )
        for path in ["", *(f"lessons/{name}/" for name in lessons)]:
            page.goto(url + path)
            for lab in page.locator("[data-lab]").all():
                page.wait_for_selector("[data-lab][data-state=live]")
                lab.scroll_into_view_if_needed()
                page.workers[0].evaluate(SLOW_WORKER, slowdown)
                page.wait_for_timeout(1500)
                tails = {name: _tails(each) for name, each in lab.evaluate(TIME_MOVES, 60).items()}
                worst = max(tails, key=tails.get)
                label = (
                    f"Repaint, {lab.get_attribute('data-lab')}, CPU {slowdown}x slower ({target})"
                )
                laid_out, painted = tails[worst]
                yield label, f"{laid_out:.1f} ms for {worst}, or {painted:.1f} with painting"
    page.close()
