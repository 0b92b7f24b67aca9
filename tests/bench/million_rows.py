"""A million-row CSV in the `own-data` lab, beside a bare `csv.reader` and sort in the same Pyodide.

Memory is the peak resident size of the tab's whole process, so this needs Chromium on Linux.
That process's CPU time stands beside each time, and says more on a busy machine.
"""

import os
import random
import re
import statistics
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

LESSON = "lessons/own-data/"
ROWS = int(os.environ.get("BENCH_ROWS", 1_000_000))
SMALL = 100
SECTIONS = ("picks", "calibration", "gains", "mistakes")
DOWNLOADS = {"report-page": "saving the report", "threshold-table": "saving its thresholds"}
# Run here for the file and in Pyodide for the baseline. Half the rows are positive and nearly
# every score is distinct, which is the most work for the curves.
MAKE_CSV = """
import random
dice = random.Random(1)
labels = [dice.random() < 0.5 for _ in range(rows)]
text = "y_true,y_score\\n" + "".join(
    f"{label:d},{(dice.random() + dice.random() + 0.5 * label) / 2.5:.6f}\\n" for label in labels
)
"""
BARE = """
reader = csv.reader(io.StringIO(text))
next(reader)
sorted((float(score), int(label)) for label, score in reader)
"""
KEEP_WORKERS = """
globalThis.workers = [];
globalThis.Worker = class extends Worker {
  constructor(...options) { super(...options); workers.push(this); }
};
"""
TIME_IN_WORKER = """(options) => new Promise((done) => {
  workers[0].addEventListener("message", ({data}) => data.kind === "started" || done(data.value));
  const argumentsJson = JSON.stringify(options);
  workers[0].postMessage({
    kind: "call", target: "timeit:timeit", argumentsJson, assets: [], code: ""});
})"""
WATCH = """(lab, expected) => {
  globalThis.watched = new Promise((done) => {
    let start, tick, timer, stall = 0;
    const begin = () => {
      start ??= tick = performance.now();
      timer ??= setInterval(() => {
        stall = Math.max(stall, performance.now() - tick);
        tick = performance.now();
      }, 10);
    };
    for (const type of ["input", "change"]) lab.addEventListener(type, begin, {capture: true});
    lab.addEventListener("frame", ({detail}) => {
      if (!start || !detail.view.includes(expected)) return;
      clearInterval(timer);
      done([performance.now() - start, stall]);
    });
  });
}"""
TIME_SLIDER = """async (lab) => {
  const times = [];
  for (let stop = 0; stop <= 100; stop++) {
    await new Promise(requestAnimationFrame);
    const slider = lab.querySelector("[name=threshold]");
    const shown = new Promise((done) => lab.addEventListener("frame", done, {once: true}));
    const start = performance.now();
    slider.value = stop / 100;
    slider.dispatchEvent(new Event("input", {bubbles: true}));
    await shown;
    lab.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""


def _plain_csv(rows):
    names = {"rows": rows}
    exec(MAKE_CSV, names)
    return names["text"]


def _extended(text, header, cells):
    dice = random.Random(2)
    first, *lines = text.splitlines()
    return "\n".join([f"{first},{header}", *(f"{line},{cells(dice)}" for line in lines)])


def _with_model_and_group(text):
    return _extended(text, "b,site", lambda dice: f"{dice.random():.6f},s{dice.randrange(8)}")


def _near_the_limit(text):
    """99 MB for a million rows, with an emoji: a `str` that has one takes four bytes a letter."""
    memo = "Thanks for your order, see you again soon 고맙습니다 또 찾아 주세요 🙂"
    return _extended(text, "memo", lambda dice: f'"{memo}{dice.randrange(10**6, 10**7)}"')


def _ten_classes(rows):
    dice = random.Random(3)
    pairs = ((y := dice.randrange(10), y if dice.random() < 0.8 else 0) for _ in range(rows))
    lines = (f"c{y},c{guess},{dice.uniform(0.3, 1):.6f}\n" for y, guess in pairs)
    return "y_true,y_pred,confidence\n" + "".join(lines)


def _renderers(browser):
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: each["cpuTime"] for each in processes if each["type"] == "renderer"}


class Tab:
    """The lab in a new page."""

    def __init__(self, browser, url, folder):
        self.browser, self.folder, self.earlier = browser, Path(folder), _renderers(browser).keys()
        self.page = browser.new_context(service_workers="block").new_page()
        self.page.set_default_timeout(180_000)
        self.page.add_init_script(KEEP_WORKERS)
        self.page.goto(url + LESSON)
        self.lab = self.page.locator("[data-lab=own-data][data-state=live]")
        self.lab.wait_for()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.context.close()

    def _own(self):
        return {
            pid: cpu for pid, cpu in _renderers(self.browser).items() if pid not in self.earlier
        }

    def cpu(self):
        return sum(self._own().values())

    def timed(self, act, expected):
        """Seconds until a frame holds `expected`, CPU seconds, and the page's longest stall."""
        self.lab.evaluate(WATCH, expected)
        before = self.cpu()
        act()
        milliseconds, stall = self.page.evaluate("watched")
        return Timing(milliseconds / 1000, self.cpu() - before, stall)

    def load(self, text, expected, control="file"):
        path = self.folder / f"{control}.csv"
        path.write_text(text, "utf-8")
        picker = self.lab.locator(f"[name={control}]")
        return self.timed(lambda: picker.set_input_files(path), expected)

    def unfold(self, section):
        """None for a section that was worked out with the report, as in a small file."""
        summary = self.lab.locator(f"[data-section={section}] summary")
        if not summary.get_attribute("data-set"):
            summary.click()
            return None
        return self.timed(summary.click, f'class="report-section" data-section="{section}"')

    def choose(self, section, control, label, expected):
        self.unfold(section)
        select = self.lab.locator(f"[name={control}]")
        return self.timed(lambda: select.select_option(label=label), expected)

    def download(self, name):
        before, start = self.cpu(), time.perf_counter()
        with self.page.expect_download():
            self.lab.locator(f"[data-download={name}]").dispatch_event("click")
        return Timing(time.perf_counter() - start, self.cpu() - before, 0)

    def bare(self, setup):
        """A run of no repeats tells how much of the CPU time is the setup's."""
        spent = []
        for number in (0, 1):
            before, options = self.cpu(), {"stmt": BARE, "setup": setup, "number": number}
            seconds = self.page.evaluate(TIME_IN_WORKER, options)
            spent.append(self.cpu() - before)
        return Timing(seconds, max(spent[1] - spent[0], 0.01), 0)

    def slider(self):
        times = self.lab.evaluate(TIME_SLIDER)
        tail = statistics.quantiles(times, n=20)[-1]
        return f"{statistics.median(times):.1f} ms, {tail:.1f} at the 95th percentile"

    def peak(self):
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in self._own())
        kilobytes = max(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) for status in statuses)
        return f"{kilobytes / 1024:.0f} MB"


class Timing(NamedTuple):
    seconds: float
    cpu: float
    stall: float

    def __str__(self):
        return f"{self.seconds:.2f} s (CPU {self.cpu:.2f} s)"


def _every_section(tab, rows):
    text = _with_model_and_group(_plain_csv(rows))
    yield "the report, with four columns", tab.load(text, f"{rows:,}건 가운데")
    for section in SECTIONS:
        yield f"{section} (3 s)", tab.unfold(section)
    yield "groups (3 s)", tab.choose("groups", "group", "site", "recall_7")
    yield "comparison (3 s)", tab.choose("comparison", "other_score", "b", "auc_difference")
    for name, label in DOWNLOADS.items():
        yield label, tab.download(name)


def measure(browser, url):
    """Each file is the first of its page, so its time includes the imports."""
    text, counted = _plain_csv(ROWS), f"{ROWS:,}건 가운데"
    with tempfile.TemporaryDirectory() as folder:
        with Tab(browser, url, folder) as tab:
            first, peak = tab.load(text, counted), tab.peak()
        with Tab(browser, url, folder) as tab:
            few = dict(_every_section(tab, SMALL))
            small = tab.slider()
            setup = f"import csv, gc, io\ngc.enable()\nrows = {ROWS}\n{MAKE_CSV}"
            bare = tab.bare(setup)
        ratio = f"{first.seconds / bare.seconds:.1f}x (CPU {first.cpu / bare.cpu:.1f}x)"
        yield f"{ROWS:,} rows to the first report (2x)", f"{first} against {bare}: {ratio}"
        yield "… the page's longest stall", f"{first.stall:.0f} ms"
        yield "… peak memory (600 MB)", peak
        with Tab(browser, url, folder) as tab:
            for name, timing in _every_section(tab, ROWS):
                yield f"… {name}", f"{timing}; {SMALL} rows, {few[name] or 'part of the report'}"
            yield "… the slider with every section open", tab.slider()
            yield f"… the same with {SMALL} rows", small
            yield "… peak memory with every section open (600 MB)", tab.peak()
        with Tab(browser, url, folder) as tab:
            yield "… ten classes", str(tab.load(_ten_classes(ROWS), f"{ROWS:,}건을"))
            for section in ("calibration", "mistakes"):
                yield f"… their {section} (3 s)", str(tab.unfold(section))
        with Tab(browser, url, folder) as tab:
            cases = list(enumerate(line.split(",") for line in text.splitlines()[1:]))
            tab.load("id,p\n" + "".join(f"{at},{p}\n" for at, (_, p) in cases), "둘째 파일 함께")
            truth = "id,y\n" + "".join(f"{at},{y}\n" for at, (y, _) in reversed(cases))
            yield "… joining a second file", f"{tab.load(truth, counted, 'second')}, {tab.peak()}"
        with Tab(browser, url, folder) as tab:
            large = _near_the_limit(text)
            timing = tab.load(large, counted)
            yield (
                f"… a file of {len(large.encode()) / 2**20:.0f} MB (600 MB)",
                f"{timing}, {tab.peak()}",
            )
