import compileall
import gc
import os
import re
import shutil
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import pytest
from courses import MKDOCS, ROOT, SILSEUP, TinyCourse, copy_of_course, run
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright
from server import PagesServer
from study_course import study_course
from warm_contexts import PAGE_OPTIONS, WarmContexts, origin_of

from silseup.kit.language import use_language
from silseup.languages import shipped_language

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

SLOW_FIXTURES = {"browser", "real_site"}
# Every test starts Python afresh, so V8 would check and optimize WebAssembly that never runs again.
V8_OPTIONS = "--liftoff-only --wasm-lazy-validation --no-lazy-source-positions"
# No test looks at pixels, and with no memory for them Chromium lays pages out but paints little.
GRAPHICS_OPTIONS = ["--disable-gpu", "--in-process-gpu", "--force-gpu-mem-available-mb=1"]
CHROMIUM_OPTIONS = [*GRAPHICS_OPTIONS, f"--js-flags={V8_OPTIONS}"]
# A service worker would fetch files behind the test's back. Its own tests pass "allow".
CONTEXT_OPTIONS = {"viewport": {"width": 1440, "height": 900}, "service_workers": "block"}


def pytest_configure(config):
    # NumPy's idle threads spin, on cores that other tests could use.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    # The collector would walk scikit-learn's objects again and again, and they live for ever.
    gc.set_threshold(50_000)
    # Hundreds of child processes import the generator, and most of them may not write bytecode.
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(ROOT / "hooks/silseup", rx=re.compile("starters"), quiet=2)


@pytest.hookimpl(wrapper=True)
def pytest_pycollect_makeitem(name):
    cases = yield
    if isinstance(cases, list) and cases and (sample := cases[0].get_closest_marker("sample")):
        unknown = set(sample.args) - {case.callspec.id for case in cases}
        assert not unknown, f"{name} has no case {unknown}"
        for case in cases:
            if case.callspec.id not in sample.args:
                case.add_marker("exhaustive")
    return cases


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
    # Long builds first and quick tests last, so that the workers end together.
    items.sort(key=lambda item: (not item.get_closest_marker("slow"), "browser" in item.path.parts))
    gc.freeze()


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
def serve(warm):
    """Gives a running server for a built site."""
    with ExitStack() as servers:
        yield warm.serve if warm else lambda site: servers.enter_context(PagesServer(site))


@pytest.fixture
def server(serve, site):
    return serve(site)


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


def new_context(browser, **options):
    context = browser.new_context(**CONTEXT_OPTIONS | options)
    context.set_default_timeout(PATIENCE_MS)
    return context


@pytest.fixture(scope="module")
def warm_contexts(browser):
    """For one module, since a snapshot holds the imports of the page that made it."""
    with WarmContexts(lambda: new_context(browser)) as contexts:
        yield contexts


@pytest.fixture
def warm(request):
    if request.node.get_closest_marker("warm"):
        return request.getfixturevalue("warm_contexts")
    return None


@pytest.fixture
def new_page(browser, warm):
    """Opens pages, each as a new learner. An uncaught error or a foreign request fails the test."""
    faults = []

    def watch(request):
        host = urlsplit(request.url).hostname
        if host and (host != "127.0.0.1" or (warm and origin_of(request.url) not in warm.origins)):
            faults.append(f"request to {request.url}")

    def open_page(**options):
        is_warm = warm and options.keys() <= PAGE_OPTIONS
        page = warm.new_page(**options) if is_warm else new_context(browser, **options).new_page()
        context = page.context
        listeners = {"request": watch, "weberror": lambda error: faults.append(str(error.error))}
        for event, listener in listeners.items():
            context.on(event, listener)
            if is_warm:
                cleanup.callback(context.remove_listener, event, listener)
        cleanup.callback(partial(warm.release, context) if is_warm else context.close)
        return page

    with ExitStack() as cleanup:
        yield open_page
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
def sums(serve, sums_site):
    """The address of a small course with every practice and progress block."""
    return serve(sums_site).url
