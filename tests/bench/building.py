"""Builds against plain Material on the same pages, and rebuilds under `mkdocs serve`."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import cycle, islice
from statistics import median
from urllib.request import urlopen

import yaml
from courses import ENVIRONMENT, MKDOCS, copy_of_course, run

from silseup.blocks.extension import COMPANIONS

LESSONS = 120
REPEATS = 3
NAMED = re.compile(r"(?ms)^@(?:lab|drill|exercise)\(.*?^def (\w+)")
PRINTS = re.compile(r"(?ms)^(/+ cell.*?^```python\n)")
# What is edited, in which file, and the page that then shows MARK.
EDITS = {
    "a lesson's Markdown": ("docs/lessons/f1.md", "lessons/f1/"),
    "a lesson's lab.py": ("labs/lessons/f1/lab.py", "lessons/f1/"),
    "a module of a few lessons": ("labs/shared/gain_charts.py", "lessons/ranking/"),
    "a module of every lesson": ("labs/metrics.py", "lessons/f1/"),
}


def _add_variant(course, page, number):
    """The lesson with its own wording, cells, ids and folder, so that it shares no result."""
    folder = course / "labs/lessons" / page.stem.replace("-", "_")
    sources = {path.name: path.read_text("utf-8") for path in folder.glob("*.*")}
    names = NAMED.findall("\n".join(sources.values()))

    def renamed(text):
        text = text.replace(f"labs.lessons.{folder.name}", f"labs.lessons.{folder.name}_{number}")
        return text.replace("니다. ", f"니다({number}). ")

    # New names give new ids, and new numbers in drills and exercises. The old ones stay as aliases.
    own = folder.with_name(f"{folder.name}_{number}")
    own.mkdir()
    for file, source in sources.items():
        for name in names:
            source = re.sub(rf"(?m)^(def |@){name}(?=[(.])", rf"\1{name}_{number}", source)
        defined = [name for name in names if f"def {name}_{number}(" in source]
        for name in defined:
            source = re.sub(
                rf"(?ms)^def {name}_{number}\(.*?(?=^[^\s)]|\Z)",
                rf"\g<0>\n{name} = {name}_{number}\n\n",
                source,
            )
        (own / file).write_text(renamed(source), "utf-8")

    text = re.sub(r"(?m)^/+ (?:quiz|mission) \| \S+", rf"\g<0>-{number}", page.read_text("utf-8"))
    for name in names:
        place = r"(?m)^(?:/+ (?:lab|drill|exercise) \||    lab:) " + name.replace("_", "-") + "$"
        text = re.sub(place, rf"\g<0>-{number}", text)
    text = PRINTS.sub(rf"\1print({number})\n", text)
    page.with_stem(f"{page.stem}-{number}").write_text(renamed(text), "utf-8")
    return f"lessons/{page.stem}-{number}.md"


def large_course(folder):
    course = copy_of_course(folder)
    pages = sorted((course / "docs/lessons").glob("*.md"))
    models = islice(cycle(pages), LESSONS - len(pages))
    added = [_add_variant(course, page, number) for number, page in enumerate(models, 101)]
    with (course / "mkdocs.yml").open("a", encoding="utf-8") as config:
        for start in range(0, len(added), 10):
            config.write(f"  - Part {start}: {added[start : start + 10]}\n")
    return course


def _seconds(course, config):
    start = time.perf_counter()
    result = run([MKDOCS, "build", "-q", "-f", config], course)
    assert result.returncode == 0, result.stderr
    return time.perf_counter() - start


def write_plain_config(course):
    """Material with its search, which is on unless `plugins` is given."""
    ours = yaml.load((course / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)
    plain = {name: ours[name] for name in ("site_name", "theme", "nav")}
    plain["markdown_extensions"] = list(COMPANIONS)
    (course / "plain.yml").write_text(yaml.dump(plain))


def measure_large(folder):
    course = large_course(folder / "large")
    write_plain_config(course)
    first = _seconds(course, "mkdocs.yml")
    pairs = [(_seconds(course, "mkdocs.yml"), _seconds(course, "plain.yml")) for _ in range(2)]
    repeated, plain = map(median, zip(*pairs, strict=True))
    for name, ours in (("First", first), ("Repeated", repeated)):
        result = f"{ours:.1f} s against {plain:.1f} s: {ours / plain:.2f}x"
        yield f"{name} build of {LESSONS} lessons (at most 2x)", result


@contextmanager
def _serving(course):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [MKDOCS, "serve", "-q", "-a", address]
    with subprocess.Popen(command, cwd=course, env=ENVIRONMENT) as server:
        try:
            while not _page(f"http://{address}/"):
                assert server.poll() is None
                time.sleep(0.2)
            yield f"http://{address}/"
        finally:
            server.terminate()


def _page(url):
    with suppress(OSError), urlopen(url) as response:
        # Without the script that reloads it, which differs after any build.
        return response.read().decode().partition("</article>")[0]
    return ""


def _seconds_to_new_page(file, url, number):
    """New Python gives a page new assets, so any edit shows in it."""
    before = _page(url)
    addition = f"\nEDIT = {number}\n"
    start = time.perf_counter()
    with file.open("a", encoding="utf-8") as edited:
        edited.write(addition)
    while (page := _page(url)) in (before, ""):
        assert time.perf_counter() - start < 120
        time.sleep(0.02)
    assert "build-problems" not in page
    return time.perf_counter() - start


def measure_serve(folder):
    course = copy_of_course(folder / "served")
    with _serving(course) as site:
        for name, (file, page) in EDITS.items():
            seconds = []
            for number in range(1 if "every" in name else REPEATS):
                time.sleep(0.53)
                seconds.append(_seconds_to_new_page(course / file, site + page, number))
            yield f"Serve, after editing {name} (under 1 s)", f"{median(seconds):.2f} s"
