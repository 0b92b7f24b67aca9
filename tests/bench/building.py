"""`mkdocs build` with nothing changed in labs/, against plain Material on the same pages."""

import re
import time
from statistics import median

import yaml
from courses import MKDOCS, copy_of_course, run

from silseup.blocks.extension import COMPANIONS


def _seconds(course, config):
    start = time.perf_counter()
    result = run([MKDOCS, "build", "-q", "-f", config], course)
    assert result.returncode == 0, result.stderr
    return time.perf_counter() - start


def _multiply_lessons(course, times):
    """Copies differ only in their ids, and the navigation lists them all."""
    entries = []
    for lesson in sorted((course / "docs/lessons").glob("*.md")):
        for copy in range(1, times):
            text = re.sub(
                r"(?m)^(/+ (quiz|mission) \| \S+)", rf"\1-{copy}", lesson.read_text("utf-8")
            )
            text = re.sub(r"(?m)^/+ exercise \|.*\n/+$", "", text)
            lesson.with_stem(f"{lesson.stem}-{copy}").write_text(text, "utf-8")
            entries.append(f"  - lessons/{lesson.stem}-{copy}.md\n")
    with (course / "mkdocs.yml").open("a", encoding="utf-8") as config:
        config.writelines(entries)


def _write_plain_config(course):
    ours = yaml.load((course / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)
    plain = {name: ours[name] for name in ("site_name", "theme", "nav")}
    plain["markdown_extensions"] = list(COMPANIONS)
    (course / "plain.yml").write_text(yaml.dump(plain))


def measure(folder):
    for times in (1, 10):
        course = copy_of_course(folder / f"lessons-{times}")
        _multiply_lessons(course, times)
        _write_plain_config(course)
        first = _seconds(course, "mkdocs.yml")
        pairs = [(_seconds(course, "mkdocs.yml"), _seconds(course, "plain.yml")) for _ in range(5)]
        ours, plain = map(median, zip(*pairs, strict=True))
        result = (
            f"{ours:.2f} s against {plain:.2f} s: {ours / plain:.2f}x (first build {first:.1f} s)"
        )
        yield f"Build, {times}x the lessons (at most 2x)", result
