"""Times what a user does by the page's own clock, on a small and a large input."""

import json
from collections import defaultdict
from statistics import median

SLOWDOWNS = (1, 4)
# The condition is tried after each change to the page, since Playwright's waits poll too coarsely.
SCRIPT = """
globalThis.$ = (selector) => document.querySelector(selector);
globalThis.until = (holds) => new Promise((done, fail) => {
  const observer = new MutationObserver(() => holds() && done(observer.disconnect()));
  if (holds()) return done();
  observer.observe(document, {subtree: true, childList: true, attributes: true});
  setTimeout(fail, 30_000, new Error(`Never true: ${holds}`));
});
globalThis.type = (box, text) => {
  box.focus();
  document.execCommand("insertText", false, text);
};
globalThis.choose = (picker, files) => {
  const chosen = new DataTransfer();
  for (const file of files) chosen.items.add(file);
  picker.files = chosen.files;
  picker.dispatchEvent(new Event("change", {bubbles: true}));
};
globalThis.stopwatch = async (act, holds) => {
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  await act();
  await until(holds);
  // A new task begins only after whatever else the action set off at once.
  await new Promise((next) => scheduler.postTask(next));
  document.body.offsetHeight;
  return performance.now() - start;
};
globalThis.longestStall = async (act) => {
  let [longest, last] = [0, performance.now()];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick);
  await act();
  clearInterval(timer);
  tick();
  return longest;
};
"""


def timed(page, act, holds="true", rounds=1):
    """Milliseconds from the statements `act` until the expression `holds`, with layout."""
    script = f"stopwatch(async () => {{ {act} }}, () => {holds})"
    return median(page.evaluate(script) for _ in range(rounds))


def typing_stall(page, box):
    """The longest that the page is frozen while five keys are typed, and for a while after."""
    keys = f"""async () => {{
      for (const pause of [150, 150, 150, 150, 1200]) {{
        type($({json.dumps(box)}), "가");
        await new Promise((next) => setTimeout(next, pause));
      }}
    }}"""
    return page.evaluate(f"longestStall({keys})")


def until(page, holds):
    page.evaluate(f"until(() => {holds})")


def side_by_side(browser, title, sizes, visit):
    """`visit(page, size)` yields a label and milliseconds for each thing that a new user does.

    Chromium slows only the page's main thread, and not Python's worker.
    """
    times = defaultdict(lambda: defaultdict(list))
    for slowdown in SLOWDOWNS:
        for size in sizes:
            with browser.new_context(service_workers="block") as context:
                context.add_init_script(SCRIPT)
                page = context.new_page()
                throttle = {"rate": slowdown}
                context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", throttle)
                for label, milliseconds in visit(page, size):
                    times[label][slowdown].append(f"{milliseconds:.0f}")
    yield title, " / ".join(f"{size:,}" for size in sizes)
    for label, by_slowdown in times.items():
        usual, slowed = (" / ".join(each) for each in by_slowdown.values())
        yield f"… {label}", f"{usual} ms; CPU {SLOWDOWNS[1]}x slower, {slowed} ms"
