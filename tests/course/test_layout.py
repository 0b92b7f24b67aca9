"""Any lesson can be removed or renamed, because nothing but links points at it."""

import ast
import re
import shutil
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from types import SimpleNamespace

import pytest
from courses import MKDOCS, ROOT, copy_of_course, run
from whole_course import DRILLS, LABS, LESSONS, MODULES, defined, package_of

from silseup.blocks.outline import drill_homes
from silseup.kit.drills import Drill
from silseup.kit.exercises import Exercise

NAMED = {"lab": LABS, "drill": DRILLS, "exercise": defined(Exercise)}


@cache
def imports_of(name):
    """The course's modules that an import statement names, even inside a function."""
    module, found = MODULES[name], set()
    for node in ast.walk(ast.parse(Path(module.__file__).read_bytes())):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), module.__package__)
            found |= {source, *(f"{source}.{alias.name}" for alias in node.names)}
    return found & MODULES.keys()


def loaded_by(name):
    return {name}.union(*map(loaded_by, imports_of(name)))


def used_by(page):
    text = page.read_text("utf-8")
    placed = re.findall(r"(?m)^/{3,} (lab|drill|exercise) \| (\S+)", text)
    references = [NAMED[kind][name].reference for kind, name in placed if name in NAMED[kind]]
    return references + re.findall(r"(?m)^(?:/{3,} source \||names:) (.+)", text)


@pytest.mark.parametrize("lesson", LESSONS)
def test_nothing_else_needs_a_lessons_folder(lesson):
    folder = package_of(lesson) + "."
    users = {name: imports_of(name) for name in MODULES if not name.startswith(folder)}
    users |= {page: used_by(page) for page in ROOT.glob("docs/**/*.md") if page.stem != lesson}
    assert [user for user, used in users.items() if any(folder in each for each in used)] == []


def test_the_lessons_folders_are_those_of_its_pages():
    folders = {name.split(".")[2] for name in MODULES if name.startswith("labs.lessons.")}
    assert folders == {lesson.replace("-", "_") for lesson in LESSONS}


def test_a_lab_loads_no_drills_or_exercises():
    heavy = {
        found.reference.partition(":")[0]
        for found in [*DRILLS.values(), *NAMED["exercise"].values()]
    }
    light = {"labs.prose", *(lab.reference.partition(":")[0] for lab in LABS.values())}
    assert {name: found for name in light if (found := loaded_by(name) & heavy)} == {}


def test_a_shared_drill_belongs_to_the_lesson_that_imports_it():
    lessons = [
        SimpleNamespace(
            name=lesson,
            folder={
                name: each for name, each in MODULES.items() if f"{package_of(lesson)}." in name
            },
            drills=[],
        )
        for lesson in LESSONS
    ]
    homes = drill_homes(lessons)
    shared = {name: homes[name][0] for name in defined(Drill, "labs.shared")}
    assert shared == {
        "baseline-accuracy": "accuracy",
        "metric-at-threshold": "threshold",
        "wrong-about-metrics": "f1",
        "f-beta-from-rates": "imbalance",
    }


def test_two_lessons_removed_and_one_renamed_leave_only_links_to_mend(real_site, tmp_path):
    course = copy_of_course(tmp_path, cached=True)
    for lesson in ("threshold", "f1"):
        (course / f"docs/lessons/{lesson}.md").unlink()
        shutil.rmtree(course / "labs/lessons" / lesson)
    (course / "docs/lessons/base-rate.md").rename(course / "docs/lessons/rare-cases.md")
    (course / "labs/lessons/base_rate").rename(course / "labs/lessons/rare_cases")
    config = (course / "mkdocs.yml").read_text("utf-8").replace("base-rate.md", "rare-cases.md")
    (course / "mkdocs.yml").write_text(re.sub(r".*/(threshold|f1)\.md\n", "", config), "utf-8")

    said = run([MKDOCS, "build", "--quiet"], course).stderr
    problems = re.findall(r"(\S+):(\d+): (.*)", said)
    assert problems, said
    for file, number, cause in problems:
        lines = (course / file).read_text("utf-8").split("\n")
        assert cause.startswith("broken link")
        assert re.search(r"(threshold|f1|base-rate)\.md", lines[int(number) - 1]), (file, number)
    for file, number in {problem[:2] for problem in problems}:
        lines = (course / file).read_text("utf-8").split("\n")
        lines[int(number) - 1] = re.sub(
            r"(threshold|f1|base-rate)\.md(#[\w-]+)?", "rare-cases.md", lines[int(number) - 1]
        )
        (course / file).write_text("\n".join(lines), "utf-8")

    result = run([MKDOCS, "build", "--strict"], course)
    assert result.returncode == 0, result.stderr
    home = (course / "site/index.html").read_text("utf-8")
    cards = re.findall(r'<li value="(\d+)"><a href="lessons/([\w-]+)/', home)
    left = [name for name in LESSONS if name not in ("threshold", "f1")]
    renamed = [name.replace("base-rate", "rare-cases") for name in left]
    assert cards == [(str(number), name) for number, name in enumerate(renamed, 1)]
    practice = (course / "site/practice/index.html").read_text("utf-8")
    assert "labs.lessons.rare_cases.drills:prevalence_shift" in practice
    assert "labs.shared.drills:metric_at_threshold" in practice
