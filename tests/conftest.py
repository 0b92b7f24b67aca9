import shutil
from urllib.parse import urlsplit

import pytest
from courses import MKDOCS, ROOT, SILSEUP, TinyCourse, copy_of_course, run
from playwright.sync_api import expect, sync_playwright
from server import PagesServer
from study_course import study_course

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def course(tmp_path):
    return TinyCourse(tmp_path / "바탕 화면" / "강의 (1)")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real course, built once for an address under a sub-path."""
    folder = tmp_path_factory.mktemp("site")
    command = [MKDOCS, "build", "--strict", "--site-dir", str(folder)]
    result = run(command, ROOT, SITE_URL="https://example.org/course/")
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture
def server(site):
    with PagesServer(site) as running:
        yield running


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """Both bundles of the real course, with the zip unpacked into `course/`."""
    folder = tmp_path_factory.mktemp("dist") / "바탕 화면" / "강의 (1)"
    copy = copy_of_course(folder.parent / "source")
    result = run([*SILSEUP, "bundle"], copy)
    assert result.returncode == 0, result.stderr
    (copy / "dist").rename(folder)
    shutil.unpack_archive(folder / "course.zip", folder / "course")
    return folder


@pytest.fixture(params=["zip", "single file"])
def on_disk(request, dist):
    """The address of a page such as "lessons/threshold.html", in each bundle in turn."""
    if request.param == "zip":
        return lambda page: f"{(dist / 'course').as_uri()}/{page}"
    return lambda page: f"{(dist / 'course.html').as_uri()}#{page}"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def new_page(browser):
    """Opens pages, each as a new learner. An uncaught error or a foreign request fails the test."""
    contexts, faults = [], []

    def watch(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            faults.append(f"request to {request.url}")

    def open_page(**options):
        context = browser.new_context(**{"viewport": {"width": 1440, "height": 900}} | options)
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
def sums_site(tmp_path_factory):
    return study_course(tmp_path_factory.mktemp("sums")).site


@pytest.fixture
def sums(sums_site):
    """The address of a small course with every practice and progress block."""
    with PagesServer(sums_site) as running:
        yield running.url
