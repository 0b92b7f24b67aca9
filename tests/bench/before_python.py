"""The first verdict, and the first move of a second slider, while Python is on its way."""

from statistics import median

from server import Link, PagesServer

ROUNDS = 3

# Each acts once the page's script has started, and notes the first frame that paints the result.
WATCH = """([act, isShown]) => {
  const look = () => {
    if (document.querySelector("[data-lab][data-python]")) {
      if (!window.acted) {
        window.acted = performance.now();
        act();
      }
      if (isShown()) return setTimeout(() => window.shown = performance.now());
    }
    requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}"""
VERDICT = """[
  () => {
    const option = document.querySelector("[data-quiz] .option input");
    option.click();
    option.form.requestSubmit();
  },
  () => document.querySelector("[data-quiz][data-verdict]"),
]"""
# No pointer comes near first, as on a phone, so the whole download of the frames counts.
SECOND_SLIDER = """[
  () => {
    const slider = document.querySelector("[data-lab] [name=threshold_b]");
    slider.value = 0.7;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  },
  () => !document.querySelector(".lab-view[aria-busy]"),
]"""


def _times(browser, url, steps):
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(f"({WATCH})({steps})")
        page = context.new_page()
        page.goto(url, wait_until="commit")
        page.wait_for_function("window.shown", polling=250)
        assert page.locator("[data-lab]").first.get_attribute("data-python") == "loading"
        return page.evaluate("[shown, shown - acted]")


def measure(browser, site):
    for label, lesson, steps in (
        ("First verdict of a choice, 1.6 Mbit/s", "threshold", VERDICT),
        ("First move of a second slider, 1.6 Mbit/s", "groups", SECOND_SLIDER),
    ):
        samples = []
        # The first round only fills the server's store of gzipped files.
        for link in (None, *(Link(1.6, 0.15) for _ in range(ROUNDS))):
            with PagesServer(site, link=link) as server:
                server.faults.update({} if link else {"python-wasm": "stalled"})
                samples.append(_times(browser, f"{server.url}lessons/{lesson}/", steps))
        shown, wait = map(median, zip(*samples[1:], strict=True))
        yield label, f"{shown:.0f} ms from navigation, {wait:.0f} ms after acting"
