"""How long a learner waits for grading, an exercise and each offline bundle."""

import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

# Resolves on the page's own clock, since Playwright's waits poll too coarsely.
UNTIL = """(selector) => new Promise((done, fail) => {
  setTimeout(fail, 30000, `no ${selector}`);
  const look = () => document.querySelector(selector) ? done() : setTimeout(look, 2);
  look();
})"""
LIVE = "[data-lab][data-state=live]"


def _one_learner(page, url, dist, samples):
    @contextmanager
    def timed(label, selector):
        start = time.perf_counter()
        yield
        page.evaluate(UNTIL, selector)
        samples[label].append((time.perf_counter() - start) * 1000)

    def click(selector):
        page.evaluate("selector => document.querySelector(selector).click()", selector)

    page.goto(url + "lessons/f1/")
    page.evaluate(UNTIL, LIVE)
    page.wait_for_timeout(1500)
    with timed("The next lesson, until live", f"[data-lab=threshold]{LIVE}"):
        click("a[rel=prev]")

    quiz = "[data-quiz=threshold-flag-all]"
    for label, typed, verdict in (("first", "1", "wrong"), ("next", "0.45", "correct")):
        page.locator(f"{quiz} input").fill(typed)
        with timed(f"Grading, {label} answer", f"{quiz}[data-verdict={verdict}]"):
            click(f"{quiz} [type=submit]")

    card = "[data-exercise]"
    with timed("Exercise, from opening to a first verdict", f"{card}[data-verdict=failed]"):
        click(f"{card} summary")
        page.evaluate(UNTIL, f"{card} .cm-editor")
        click(f"{card} [type=submit]")
    editor = page.locator(f"{card} .cm-content")
    editor.fill("while True: pass")
    click(f"{card} [type=submit]")
    page.wait_for_timeout(300)
    with timed("Exercise, from a stop to the next verdict", f"{card}[data-verdict=error]"):
        click(f"{card} [data-action=stop]")
        page.evaluate(UNTIL, f"{card}[data-verdict=stopped]")
        editor.fill("1 / 0")
        click(f"{card} [type=submit]")

    for name, address in (
        ("course.zip", (dist / "course/lessons/threshold.html").as_uri()),
        ("course.html", (dist / "course.html").as_uri() + "#lessons/threshold.html"),
    ):
        with timed(f"Opening {name}, until live", LIVE):
            page.goto(address, wait_until="commit")


def measure(browser, url, dist):
    samples = defaultdict(list)
    for _ in range(5):
        page = browser.new_page(service_workers="block")
        _one_learner(page, url, dist, samples)
        page.close()
    for label, times in samples.items():
        yield label, f"{median(times):.0f} ms"
    yield "Size of course.html (15 MB)", f"{(dist / 'course.html').stat().st_size:,}"
