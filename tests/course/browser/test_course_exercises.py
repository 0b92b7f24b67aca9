"""The course's own exercises, all on one page beside a lab."""

import shutil

import pytest
from course_exercises import EXERCISES
from courses import ROOT, TinyCourse
from exercise_card import ExerciseCard
from learner import expect_values, live_lab
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def site(made_once, real_site):
    def make(folder):
        course = TinyCourse(folder)
        for name in ("labs", ".cache/rendered"):
            shutil.copytree(ROOT / name, folder / name, dirs_exist_ok=True)
        blocks = "".join(f"/// exercise | {name}\n///\n\n" for name in EXERCISES)
        course.render(f"# 연습\n\n/// lab | threshold\n///\n\n{blocks}")

    return made_once("exercises", make) / "site"


@pytest.mark.warm
@pytest.mark.parametrize("part", [slice(3), slice(3, None)], ids=["first", "rest"])
@pytest.mark.sample("first")
def test_pyodide_grades_each_as_the_build_does(visit, part):
    page = visit("")
    page.set_viewport_size({"width": 360, "height": 740})
    for name, exercise in list(EXERCISES.items())[part]:
        card = ExerciseCard(page, name).open()
        assert card.submit(exercise.code(exercise.solution)) == "passed", name
        assert card.submit(exercise.code(exercise.wrong[0].body)) == "failed", name
        expect(card.status).to_contain_text(exercise.wrong[0].hint.replace("`", ""))
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.warm
def test_learners_code_neither_freezes_nor_alters_a_lab_or_another_exercise(visit):
    page = visit("")
    lab = live_lab(page)
    endless, other = ExerciseCard(page, "precision").open(), ExerciseCard(page, "recall").open()
    endless.write("import labs.metrics\nlabs.metrics.ratio = lambda *_: 0\nwhile True: pass")
    endless.press("채점하기")
    expect(endless.status).to_have_text("실행하고 있습니다.")
    lab.locator("[name=threshold]").fill("0")
    expect_values(lab, fn=0, recall="100.0%")
    assert other.submit(EXERCISES["recall"].code(EXERCISES["recall"].solution)) == "passed"
    assert endless.verdict() == "stopped"
