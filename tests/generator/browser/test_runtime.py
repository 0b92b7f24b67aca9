"""The runtime by itself, on a bare page."""

import shutil
import subprocess
from zipfile import ZipFile

import pytest
from bare_page import ROOT, write_bare_pages
from server import Link, PagesServer

HELPERS = """
globalThis.evaluate = (expression, options, runner = python) =>
  runner.call("labs.probe:evaluate", { expression }, options);
globalThis.reaches = (state) => new Promise((resolve) => {
  if (python.state === state) resolve();
  python.onChange((now) => now === state && resolve());
});
globalThis.workers = [];
globalThis.Worker = class extends Worker {
  constructor(...parts) { super(...parts); workers.push(this); }
};
"""
STARTUP_FILES = ["worker", "brotli", "wasm", "glue", "startup", "course."]
KEPT_SNAPSHOT = """async () => {
  for (;;) {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      const keys = await cache.keys();
      if (keys.length === 5) return [cache, keys[0]];
    }
  }
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime") / "바탕 화면 (1)"
    write_bare_pages(folder)
    return folder


@pytest.fixture
def host(folder):
    with PagesServer(folder) as server:
        yield server


@pytest.fixture
def tab(page):
    page.add_init_script(HELPERS)
    return page


@pytest.fixture
def online(tab, host):
    tab.goto(host.url)
    return tab


@pytest.fixture
def clocked(tab, host):
    """A page whose timers can be run forward, so that no test waits for a time limit."""
    tab.clock.install()
    tab.goto(host.url)
    return tab


def requested(host, name):
    return sum(name in request.path for request in host.log)


def run_clock_until_failed(page):
    for _ in range(100):
        page.clock.run_for(5000)
        if page.evaluate("python.state") == "failed":
            return
    pytest.fail("Python never failed")


@pytest.mark.parametrize("page_name", ["zip.html", "single.html"])
@pytest.mark.sample("zip.html")
def test_runs_from_disk(tab, folder, page_name):
    tab.goto((folder / page_name).as_uri())
    assert tab.evaluate("evaluate(`'가'.encode('cp949').hex()`)") == "b0a1"
    numpy = "evaluate(`int(__import__('numpy').arange(4).sum())`, {assets: ['package-numpy']})"
    assert tab.evaluate(numpy) == 6
    assert tab.evaluate("importAsset('greeting').then((module) => module.text)") == "안녕 #%"


def test_carries_json_bytes_progress_and_data_files(online):
    value = {"이름": ["😀", 1.5, None, True]}
    assert online.evaluate("evaluate('chr(0xD800)').then((text) => text.charCodeAt(0))") == 0xD800
    assert online.evaluate("(value) => python.call('labs.probe:echo', value)", value) == value
    assert online.evaluate("evaluate('list(data)', {bytes: Uint8Array.of(0, 255)})") == [0, 255]
    assert online.evaluate(
        """async () => {
          const seen = [];
          await evaluate("[report(1), report({'행': 2})]", {onProgress: (at) => seen.push(at)});
          return seen;
        }"""
    ) == [1, {"행": 2}]
    read = "open(__file__.replace('probe.py', '자료.txt')).read()"
    assert online.evaluate("(code) => evaluate(code)", read) == "정밀도"


def test_an_exception_or_an_unknown_asset_rejects_and_python_lives_on(online):
    for code, name in [
        ("1 / 0", "ZeroDivisionError"),
        ("sys.exit()", "SystemExit"),
        ("input()", "EOFError"),
        ("float('nan')", "ValueError"),
        ("__import__('numpy')", "ModuleNotFoundError"),
    ]:
        rejection = "(code) => evaluate(code).catch((e) => e instanceof PythonError && e.message)"
        assert name in online.evaluate(rejection, code)
    assert "nope" in online.evaluate("evaluate('1', {assets: ['nope']}).catch(String)")
    assert online.evaluate("evaluate('2')") == 2
    assert online.evaluate("[python.state, workers.length]") == ["ready", 1]


def test_start_up_is_small_and_the_rest_comes_on_demand(online, host):
    code = """[__import__(name) for name in
      "re json dataclasses typing collections functools itertools bisect math random decimal "
      "fractions unicodedata markupsafe".split()] and list(sys.modules)"""
    modules = online.evaluate("(code) => evaluate(code)", f"({code})")
    assert {"asyncio", "ssl", "subprocess", "logging"}.isdisjoint(modules)
    assert requested(host, "stdlib") == 0
    assert host.bytes_sent < 3_800_000

    assert online.evaluate("python.call('labs.probe:optional_import', {})") == "colorsys"
    assert online.evaluate("evaluate(`__import__('statistics').median([1, 2, 9])`)") == 2
    assert requested(host, "stdlib") == 1

    assert requested(host, "openpyxl") == 0
    call = "(code) => evaluate(code, {assets: ['package-openpyxl']})"
    assert online.evaluate(call, "__import__('openpyxl').Workbook().active.title") == "Sheet"


def test_a_call_gets_what_its_source_names_before_it_runs_and_nothing_else(online, host):
    assert online.evaluate("python.call('labs.counted:once', {})") == [1, 1]
    assert host.bytes_sent < 5_100_000  # the runtime and `stdlib`, without the unused megabyte


def test_files_and_modules_that_no_source_names_still_arrive(online):
    resources = "importlib.import_module('importlib.resources')"
    here = "__import__('pathlib').Path(__file__).parent"
    for code, value in [
        (f"sorted(path.name for path in ({here} / 'data').iterdir())", ["named.csv", "unused.bin"]),
        (f"len(({here} / 'data/unused.bin').read_bytes())", 1_000_000),
        (
            f"({resources}.files('labs') / '자료.txt').read_text()",
            "정밀도",
        ),
        ("read_text('data/named.csv')[:4]", "1\n1\n"),
        ("importlib.import_module('labs.' + 'counted').once()[0]", 1),
    ]:
        assert online.evaluate("(code) => evaluate(code)", code) == value


def test_numpy_comes_only_for_code_that_imports_it_and_also_after_a_snapshot(online, host):
    run = "(code) => evaluate(`exec(${JSON.stringify(code)}, names := {}) or names['x']`, {code})"
    code = "import numpy as np; x = np.linalg.inv([[4]]).item() + np.random.rand() // 1"
    assert online.evaluate(run, "x = 'import numpy'") == "import numpy"
    assert requested(host, "numpy") == 0
    assert online.evaluate(run, code) == 0.25
    online.evaluate(KEPT_SNAPSHOT)
    online.reload()
    assert online.evaluate(run, code) == 0.25


def test_every_module_of_stock_pyodide_imports(online):
    script = """
      import { loadPyodide } from "pyodide";
      // Pyodide's own search for its folder loses any brackets in the path.
      const indexURL = `${process.cwd()}/node_modules/pyodide/`;
      (await loadPyodide({ indexURL, stderr() {} })).runPython(process.argv[1]);
    """
    survey = """if True:
        import importlib
        for name in %r:
            try:
                importlib.import_module(name)
                print(name)
            except Exception:
                pass
    """
    with ZipFile(ROOT / "node_modules/pyodide/python_stdlib.zip") as library:
        paths = [path.removesuffix(".py") for path in library.namelist() if path.endswith(".py")]
    names = [path.removesuffix("/__init__").replace("/", ".") for path in paths]
    names = [name for name in names if name not in ("antigravity", "this") and "__" not in name]
    assert {"asyncio", "encodings.cp949", "pyodide.ffi", "sqlite3"} < set(names)
    call = """(names) => python.call(
      "labs.probe:unimportable", {names}, {assets: ["stdlib"]})"""
    # Stock Pyodide must fail on the same ones. It imports `json`, which shows that it ran.
    asked = ["json", *online.evaluate(call, names)]
    command = [shutil.which("node"), "--input-type=module", "--eval", script, survey % asked]
    assert subprocess.check_output(command, cwd=ROOT, text=True).split() == ["json"]


@pytest.mark.parametrize("name", [*STARTUP_FILES, "stdlib"])
@pytest.mark.sample("wasm", "course.")
def test_a_bad_file_fails_and_a_retry_recovers(online, host, name):
    # The first round makes the call, which then waits through every failure.
    begin = "() => { window.answer ??= evaluate('6 * 7', {assets: ['stdlib']}); python.start() }"
    for fault in ("missing", "cut", "corrupt"):
        host.faults[name] = fault
        asked = requested(host, name)
        online.evaluate(begin)
        online.wait_for_function("python.state === 'failed'")
        assert requested(host, name) > asked, fault
        assert online.evaluate("python.outdated") == (fault == "missing")
    host.faults.clear()
    assert online.evaluate("python.start(), answer") == 42
    assert online.evaluate("[python.state, python.outdated]") == ["ready", False]


@pytest.mark.parametrize("fault", ["missing", "cut", "corrupt"])
@pytest.mark.sample("cut")
def test_one_retry_recovers_from_every_file_failing(online, host, fault):
    host.faults[".bin"] = fault
    online.evaluate("python.start(), reaches('failed')")
    online.wait_for_load_state("networkidle")
    host.faults.clear()
    online.evaluate("python.start()")
    online.wait_for_function("python.state !== 'loading'")
    assert online.evaluate("python.state") == "ready"


@pytest.mark.parametrize("name", ["python-worker", "python-wasm"])
@pytest.mark.sample("python-worker")
def test_a_stalled_file_fails_and_a_retry_recovers(clocked, host, name):
    host.faults[name] = "stalled"
    with clocked.expect_response(lambda response: name in response.url):
        clocked.evaluate("() => { answer = evaluate('6 * 7') }")
    run_clock_until_failed(clocked)
    host.faults.clear()
    assert clocked.evaluate("python.start(), answer") == 42


def test_a_slow_link_is_not_a_stall(clocked, host):
    host.link = Link(megabits=2, latency=0)
    clocked.evaluate("python.start()")
    for _ in range(6):
        sent = host.bytes_sent
        while host.bytes_sent < sent + 60_000:
            clocked.wait_for_timeout(20)
        clocked.clock.run_for(4000)
    assert clocked.evaluate("python.state") == "loading"


def test_it_starts_despite_wrong_mime_types_a_changed_address_and_blocked_storage(online, host):
    host.faults[".bin"] = "wrong-mime"
    online.evaluate("history.pushState(null, '', 'lessons/next/')")
    online.evaluate("() => { caches.match = () => Promise.reject(new Error('blocked')) }")
    assert online.evaluate("evaluate('6 * 7')") == 42


def test_a_lazy_script_can_be_asked_for_again(online, host):
    host.faults["greeting"] = "corrupt"
    assert online.evaluate("importAsset('greeting').catch(() => 'failed')") == "failed"
    host.faults.clear()
    assert online.evaluate("importAsset('greeting').then((module) => module.text)") == "안녕 #%"


def test_a_killed_worker_fails_and_its_call_runs_after_the_retry(clocked):
    clocked.evaluate("evaluate('1')")
    clocked.evaluate("() => { workers[0].terminate(); answer = evaluate('6 * 7') }")
    run_clock_until_failed(clocked)
    assert clocked.evaluate("python.start(), answer") == 42


def test_a_long_call_is_never_timed_out_and_can_be_stopped_alone(clocked):
    clocked.evaluate(
        """() => new Promise((onProgress) => {
          endless = python.call("labs.probe:spin", {}, {onProgress})
            .catch((error) => error instanceof Stopped);
          answer = evaluate("6 * 7");
        })"""
    )
    clocked.clock.run_for(600_000)
    assert clocked.evaluate("python.state") == "ready"
    assert clocked.evaluate("python.stopRunningCall(), Promise.all([endless, answer])") == [
        True,
        42,
    ]


def test_a_package_that_is_slow_to_unpack_is_not_timed_out(online):
    """The page's seconds pass four times as fast, and NumPy takes over eight of them."""
    online.evaluate("evaluate('1', {assets: ['stdlib']})")
    online.workers[0].evaluate(
        """() => {
          const {prototype} = TransformStreamDefaultController, {enqueue} = prototype;
          let slowSteps = 30;
          prototype.enqueue = function (chunk) {
            const end = performance.now() + (chunk.length > 2 ** 17 && slowSteps-- > 0 ? 100 : 0);
            while (performance.now() < end);
            enqueue.call(this, chunk);
          };
        }"""
    )
    assert (
        online.evaluate(
            """async () => {
          const every = setInterval;
          await prefetchAsset("package-numpy");
          setInterval = (tick, delay) => every(tick, delay / 4);
          const answer = evaluate("6 * 7", {assets: ["package-numpy"]});
          return Promise.race([answer, reaches("failed")]);
        }"""
        )
        == 42
    )


def test_a_crash_rejects_its_own_call_only(online):
    assert online.evaluate(
        """async () => {
          const crash = evaluate("os._exit(1)").catch((error) => error instanceof Crashed);
          const answer = evaluate("6 * 7");
          await reaches("failed");
          python.start();
          return Promise.all([crash, answer]);
        }"""
    ) == [True, 42]


def test_a_second_python_is_separate_stoppable_and_downloads_nothing(online, host):
    online.evaluate("evaluate(`setattr(sys, 'mark', 1)`)")
    host.log.clear()
    assert online.evaluate(
        """async () => {
          const second = new Python();
          const options = {onProgress: () => second.stop()};
          const stopped = await second.call("labs.probe:spin", {}, options).catch((error) => error);
          const state = second.state;
          const marks = [python, second].map((each) => evaluate("hasattr(sys, 'mark')", {}, each));
          return [stopped instanceof Stopped, state, ...(await Promise.all(marks))];
        }"""
    ) == [True, "idle", True, False]
    assert host.log == []


def test_a_later_visit_starts_from_a_snapshot_that_holds_no_call(online):
    facts = "evaluate(`[IMPORT_MARK, random.random(), vars(sys).setdefault('visit', report(1))]`)"
    mark, number, _ = online.evaluate(facts)
    online.evaluate(KEPT_SNAPSHOT)
    online.reload()
    assert online.evaluate("evaluate(`hasattr(sys, 'visit')`)") is False
    later_mark, later_number, _ = online.evaluate(facts)
    assert later_mark == mark
    assert later_number != number
    assert online.evaluate("evaluate(`__import__('asyncio').Queue.__name__`)") == "Queue"


def test_a_memory_that_grew_on_import_is_not_kept(online):
    call = "python.call('labs.large:size', {})"
    assert online.evaluate(call) == 40_000_000
    online.evaluate("evaluate('1')")  # answered after the snapshot would have been sent
    assert online.evaluate("caches.keys()") == []
    online.reload()
    assert online.evaluate(call) == 40_000_000


def test_a_learners_code_cannot_replace_the_snapshot(online):
    forge = """const text = new Blob(["?"]);
      postMessage({kind: "snapshot", parts:
        {memory: text, "python-wasm": text, "python-glue": text, "python-startup": text}})"""
    code = f"import js; js.eval({forge!r})"
    online.evaluate("(code) => evaluate(`exec(${JSON.stringify(code)})`, {code})", code)
    online.evaluate(KEPT_SNAPSHOT)
    online.reload()
    assert online.evaluate("evaluate('6 * 7')") == 42


def test_a_call_that_cannot_load_is_dropped_with_its_page(online, host):
    host.faults["openpyxl"] = "cut"
    assert online.evaluate(
        """async () => {
          const visit = new AbortController();
          const options = {assets: ["package-openpyxl"], signal: visit.signal};
          const stuck = evaluate("1", options).catch((error) => error instanceof Stopped);
          await reaches("failed");
          visit.abort();
          python.start();
          return Promise.all([stuck, evaluate("6 * 7")]);
        }"""
    ) == [True, 42]


def test_a_damaged_snapshot_is_dropped(online):
    online.evaluate("evaluate('1')")
    online.evaluate(
        f"({KEPT_SNAPSHOT})().then(([cache, key]) => cache.put(key, new Response('?')))"
    )
    online.reload()
    online.evaluate("python.start(), reaches('failed')")
    assert online.evaluate("python.start(), evaluate('6 * 7')") == 42


@pytest.mark.parametrize("from_snapshot", [False, True])
@pytest.mark.sample("True")
def test_memory_stays_flat(online, from_snapshot):
    if from_snapshot:
        online.evaluate("evaluate('1')")
        online.evaluate(KEPT_SNAPSHOT)
        online.reload()
    measure = """async (count) => {
      const options = {bytes: new Uint8Array(100)};
      for (let index = 0; index < count; index++) await evaluate("report('x' * 3999)", options);
      return evaluate(`[gc.collect(), len(gc.get_objects()),
        (module := __import__("pyodide_js")._module).HEAP8.length, module._hiwire_num_refs()]`);
    }"""
    online.evaluate(measure, 1)
    _, objects, heap, references = online.evaluate(measure, 100)
    _, later_objects, later_heap, later_references = online.evaluate(measure, 2500)
    assert later_objects - objects < 100
    assert (later_heap, later_references) == (heap, references)
