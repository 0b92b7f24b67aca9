import os
import shutil
from urllib.parse import urlsplit

import pytest
from courses import MKDOCS, ROOT, SILSEUP, TinyCourse, copy_of_course, run
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright
from server import PagesServer
from study_course import study_course

from silseup.kit.language import use_language
from silseup.languages import shipped_language

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

SLOW_FIXTURES = {"browser", "real_site"}
# Every test starts Python afresh, and V8 would optimize WebAssembly that is dropped a moment later.
CHROMIUM_OPTIONS = ["--disable-gpu", "--js-flags=--liftoff-only"]
# A service worker would fetch files behind the test's back. Its own tests pass "allow".
CONTEXT_OPTIONS = {"viewport": {"width": 1440, "height": 900}, "service_workers": "block"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Gives the folder that `make` filled, in whichever of xdist's workers asked for it first."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def get(name, make):
        folder, finished = shared / f"shared-{name}", shared / f"{name}.finished"
        with FileLock(shared / f"{name}.lock"):
            if not finished.exists():
                shutil.rmtree(folder, ignore_errors=True)
                make(folder)
                finished.touch()
        return folder

    return get


@pytest.fixture(autouse=True)
def in_korean():
    """A build in the test's own process leaves its language set."""
    yield
    use_language(shipped_language("ko"))


@pytest.fixture
def course(tmp_path):
    return TinyCourse(tmp_path / "바탕 화면" / "강의 (1)")


@pytest.fixture(scope="session")
def real_site(made_once):
    def make(folder):
        command = [MKDOCS, "build", "--strict", "--site-dir", str(folder)]
        result = run(command, ROOT, SITE_URL="https://example.org/course/")
        assert result.returncode == 0, result.stderr

    return made_once("site", make)


@pytest.fixture(scope="session")
def site(real_site):
    """The real course, built for an address under a sub-path. A module may define its own."""
    return real_site


@pytest.fixture
def server(site):
    with PagesServer(site) as running:
        yield running


@pytest.fixture(scope="session")
def dist(made_once, real_site):
    """Both bundles of the real course, with the zip unpacked into `course/`."""
    bundles = "바탕 화면/강의 (1)"

    def make(folder):
        copy = copy_of_course(folder / "바탕 화면/source", cached=True)
        result = run([*SILSEUP, "bundle"], copy)
        assert result.returncode == 0, result.stderr
        (copy / "dist").rename(folder / bundles)
        shutil.unpack_archive(folder / bundles / "course.zip", folder / bundles / "course")

    return made_once("dist", make) / bundles


@pytest.fixture(params=["zip", "single file"])
def on_disk(request, dist):
    """The address of a page such as "lessons/threshold.html", in each bundle in turn."""
    if request.param == "zip":
        return lambda page: f"{(dist / 'course').as_uri()}/{page}"
    return lambda page: f"{(dist / 'course.html').as_uri()}#{page}"


@pytest.fixture(scope="session")
def browser():
    # The headless shell opens no window or toolbar for each new context, as Chromium itself does.
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=CHROMIUM_OPTIONS)


@pytest.fixture
def new_page(browser):
    """Opens pages, each as a new learner. An uncaught error or a foreign request fails the test."""
    contexts, faults = [], []

    def watch(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            faults.append(f"request to {request.url}")

    def open_page(**options):
        context = browser.new_context(**CONTEXT_OPTIONS | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", watch)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def visit(page, server):
    """Goes to a page of the real course, such as "lessons/threshold/"."""

    def go(path):
        page.goto(server.url + path)
        return page

    return go


@pytest.fixture(scope="session")
def sums_site(made_once):
    return made_once("sums", study_course) / "site"


@pytest.fixture
def sums(sums_site):
    """The address of a small course with every practice and progress block."""
    with PagesServer(sums_site) as running:
        yield running.url
