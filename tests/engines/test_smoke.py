"""Python runs in Firefox and WebKit, online and from both bundles, with no console error."""

import shutil

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from server import PagesServer
from whole_course import PAGES

# Neither driver reports the console, so the copies under test listen from their first line.
LISTENER = """<head><script>window.errors = [];
addEventListener("error", (event) => errors.push(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (...said) => errors.push(said.join(" "));</script>"""
# The page keeps a file of over 3 MB as a Blob.
PICK_LARGE_FILE = r"""const picked = new DataTransfer(), note = "x".repeat(2000);
const rows = `1,0.9,${note}\n0,0.2,${note}\n`.repeat(1000);
picked.items.add(new File(["y_true,y_score,note\n", rows], "large.csv"));
arguments[0].files = picked.files;
for (const type of ["input", "change"])
    arguments[0].dispatchEvent(new Event(type, { bubbles: true }));"""


@pytest.fixture(scope="module")
def listening(site, dist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("engines") / "바탕 화면"
    shutil.copytree(dist, folder)
    shutil.copytree(site, folder / "site")
    for page in folder.rglob("*.html"):
        page.write_text(page.read_text("utf-8").replace("<head>", LISTENER, 1), "utf-8")
    with PagesServer(folder / "site") as server:
        yield {
            "online": server.url + "{}/",
            "zip": (folder / "course").as_uri() + "/{}.html",
            "single file": (folder / "course.html").as_uri() + "#{}.html",
        }


def find(engine, selector):
    return WebDriverWait(engine, 60).until(lambda _: engine.find_element(By.CSS_SELECTOR, selector))


def wait_for(engine, script):
    WebDriverWait(engine, 60).until(lambda _: engine.execute_script(f"return {script}"))


@pytest.mark.parametrize("delivery", ["online", "zip", "single file"])
def test_a_lab_a_quiz_an_exercise_and_search(engine, listening, delivery):
    engine.get(listening[delivery].format("lessons/precision-recall"))
    find(engine, "[data-lab][data-state=live] [name=tp]").send_keys(Keys.ARROW_RIGHT)
    wait_for(engine, "document.querySelector('[data-lab] [data-value=tp]').textContent === '9'")

    find(engine, "[data-quiz=recall-basic] input").clear()
    find(engine, "[data-quiz=recall-basic] input").send_keys("4/5", Keys.ENTER)
    find(engine, "[data-quiz=recall-basic][data-verdict=correct]")

    find(engine, "[data-exercise=precision] summary").send_keys(Keys.ENTER)
    find(engine, "[data-exercise=precision] .cm-editor")
    find(engine, "[data-exercise=precision] [type=submit]").send_keys(Keys.ENTER)
    find(engine, "[data-exercise=precision][data-verdict=failed]")
    assert engine.execute_script("return errors") == []

    find(engine, "[name=query]").send_keys("threshold", Keys.ENTER)
    find(engine, "[data-lab=threshold][data-state=live]")
    assert engine.execute_script("return errors") == []


def test_a_cell_starts_from_the_snapshot(engine, listening):
    engine.get(listening["online"].format("lessons/groups"))
    wait_for(engine, "Object.keys(localStorage).some((key) => key.includes('snapshot'))")
    engine.execute_script("document.querySelector('form[data-cell]').requestSubmit()")
    find(engine, "[data-cell][data-state=done]")


def test_a_large_file_reaches_python(engine, listening):
    engine.get(listening["zip"].format("evaluate"))
    picker = find(engine, "[data-lab][data-state=live] [name=file]")
    engine.execute_script(PICK_LARGE_FILE, picker)
    wait_for(engine, "document.querySelector('.data-summary')?.textContent.includes('large.csv')")


def test_no_page_logs_an_error(engine, listening):
    for page in PAGES:
        engine.get(listening["online"].format(page or "."))
        waiting = "[data-lab][data-state=preview], [data-python=loading]"
        wait_for(engine, f"!document.querySelector('{waiting}')")
        assert engine.execute_script("return errors") == [], page


@pytest.mark.parametrize("delivery", ["online", "zip", "single file"])
def test_search_back_and_reload_keep_the_place(engine, listening, delivery):
    def wait_until_at(y, title):
        wait_for(engine, f"Math.abs(scrollY - {y}) < 2 && document.title.includes('{title}')")

    def wait_until_found(text):
        found = "document.querySelector('[data-found]')"
        top = f"{found}.getBoundingClientRect().top"
        wait_for(engine, f"{found}?.textContent.includes('{text}') && {top} > 53 && {top} < 100")

    def search(query):
        # As key presses, since the driver scrolls an element into view before it types there.
        engine.execute_script("document.querySelector('[name=query]').select()")
        engine.execute_script("document.querySelector('[name=query]').focus()")
        ActionChains(engine).send_keys(query).perform()
        wait_for(engine, f"document.querySelector('[name=query]').value === '{query}'")
        find(engine, ".search-results:not([hidden]) a")
        assert abs(engine.execute_script("return scrollY") - 2500) < 2
        ActionChains(engine).send_keys(Keys.ENTER).perform()

    engine.get("about:blank")
    engine.get(listening[delivery].format("lessons/threshold"))
    find(engine, "[data-lab][data-state=live]")
    engine.execute_script("scrollTo(0, 2500)")
    search("threshold")
    wait_until_found("(threshold)")
    engine.back()
    wait_until_at(2500, "임계값")
    search("specificity")
    wait_until_found("(specificity)")
    engine.refresh()
    wait_until_found("(specificity)")
    engine.back()
    wait_until_at(2500, "임계값")
    assert engine.execute_script("return errors") == []
