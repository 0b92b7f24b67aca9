"""Each mistake fails the build, naming the file, the line and the cause."""

import pytest
from courses import TinyCourse

# Front matter and fenced code come first, since both shift the lines that Markdown sees.
OPENING = "---\ndescription: 시험\n---\n\n# 제목\n\n```\n/// lab | squar\n**\n```\n\n"
FIRST_LINE = OPENING.count("\n") + 1
LAB = "/// lab | square\n///\n\n"
MISSION = (
    "/// mission | aim\n    lab: square\n    goal: {}\n    solution: {}\n가\n---\n나\n---\n다\n///"
)
QUIZ = "/// quiz | {}\n질문\n\n- [{}] 가\n    > 해설\n- [ ] 나\n    > 해설\n///\n\n"

MISTAKES = {
    "block": ("/// labb | square\n///", 0, "unknown block 'labb'. Did you mean 'lab'?"),
    "lab": ("/// lab | squar\n///", 0, "unknown lab 'squar'. Did you mean 'square'?"),
    "option": (
        "/// lab | square\n    sid: 2\n///",
        1,
        "unknown option 'sid'. Did you mean 'side'?",
    ),
    "foreign-option": ("/// details | 더\n    opn: true\n글\n///", 1, "Did you mean 'open'?"),
    "choice": ("/// lab | square\n    unit: km\n///", 1, "'km' is not one of cm, m"),
    "stop": ("/// lab | square\n    side: 2.5\n///", 1, "2.5 is not a stop"),
    "option-not-indented": ("/// lab | square\nside: 2\n///", 0, "Indent its options"),
    "yaml": ("/// lab | square\n    side: [\n///", 0, "not valid YAML"),
    "unclosed": ("/// lab | square\n\n글", 0, "is not closed"),
    "duplicate-id": (QUIZ.format("twin", "x") * 2, 9, "duplicate quiz id 'twin'"),
    "no-right-answer": (QUIZ.format("none", " "), 0, "no option is marked as the right answer"),
    "no-feedback": ("/// quiz | bare\n질문\n\n- [x] 가\n- [ ] 나\n///", 3, "needs an indented"),
    "undefined-answer": (
        "/// quiz | void\n    answer: '[None][0]'\n질문\n///",
        0,
        "must be a number",
    ),
    "calc": ("글\n\n값은 `#!calc POWR`입니다.", 2, "name 'POWR' is not defined"),
    "calc-in-formula": ("글\n\n$\\calc{1 / 0}$", 2, "ZeroDivisionError"),
    "latex": ("글\n\n$\\frca{1}{2}$", 2, "unknown LaTeX command"),
    "link": ("글\n[저기](nowhere.md)", 1, "broken link"),
    "anchor": ("글\n[저기](index.md#없는-절)", 1, "no anchor '#없는-절'"),
    "picture": ("![그림](lost.png)", 0, "broken link"),
    "asterisks": ("**굵게** 씁니다.\n\n여기는 **닫지 않았습니다.", 2, "leftover '**'"),
    "asterisks-in-html": ("글\n\n<div>**굵게**</div>", 2, "leftover '**'"),
    "footnote": ("글\n\n각주[^없음]", 2, "Define the footnote"),
    "raw-picture": ('글\n\n<img src="lost.png">', 2, "broken link"),
    "code-after-options": (QUIZ.format("late", "x")[:-5] + "끝\n///", 7, "expected '- [ ] option'"),
    "slashes": ("글\n\n그리고 /// 나머지", 2, "leftover '///'"),
    "lone-slashes": (LAB + "글\n\n///", 5, "leftover '///'"),
    "goal": (LAB + MISSION.format("larg", "{side: 9}"), 5, "Did you mean 'large'?"),
    "solution": (LAB + MISSION.format("large", "{side: 2}"), 6, "does not meet the goal"),
    "inline-kind": ("글\n\n`#!clac 2`", 2, "Did you mean `#!calc"),
    "option-twice": ("/// lab | square\n    side: 2\n    side: 3\n///", 0, "'side' is given twice"),
    "true-answer": ("/// quiz | truth\n    answer: 1 > 0\n질문\n///", 0, "must be a number"),
    "nested": ("/// quiz | outer\n질문\n\n//// figure | 1\n////\n///", 3, "cannot hold another"),
    "source": ("/// source | labs.prose:sqare\n///", 0, "Did you mean 'square'?"),
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("mistakes"))
    for name, (markdown, _, _) in MISTAKES.items():
        course.write(f"docs/{name}.md", OPENING + markdown + "\n")
    return course.failure("# 처음").splitlines()


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_named(report, name):
    _, offset, cause = MISTAKES[name]
    (line,) = [line for line in report if f"docs/{name}.md:" in line]
    assert f"docs/{name}.md:{FIRST_LINE + offset}: " in line
    assert cause in line


def test_a_lab_that_raises_shows_its_own_traceback(course):
    source = (course.root / "labs/prose.py").read_text("utf-8")
    course.write("labs/prose.py", source.replace("side**POWER", "1 // (side - 9)"))
    said = course.failure("# 처음\n\n" + LAB)
    assert "docs/index.md:3: ZeroDivisionError" in said
    assert "side=9" in said
    assert "1 // (side - 9)" in said
    assert "silseup/kit" not in said


def test_a_lab_that_cannot_be_imported_is_named_by_its_own_line(course):
    course.write("labs/broken.py", "fine = 1\ndef (:\n")
    assert "labs/broken.py:2: " in course.failure(LAB)


def test_two_labs_cannot_share_a_name(course):
    course.write("labs/twin.py", (course.root / "labs/prose.py").read_text("utf-8"))
    assert "duplicate name 'square'" in course.failure(LAB)


def test_a_lesson_in_another_encoding_is_refused(course):
    assert "index.md:3: save this file as UTF-8" in course.failure("# a\n\n한글".encode("cp949"))


FAULTY_LABS = """\
import yaml
from silseup.kit.controls import Slider, setter
from silseup.kit.drills import drill
from silseup.kit.labs import lab

@lab("가", packages=["no-such-package"], side=Slider("변", 0, 9, value=1))
def lacking(side): return "가"

@lab("나", side=Slider("변", 0, 9, value=1), parts=Slider("몫", 0, 9, value=1))
def halving(side, parts): return str(side / parts)

@lab("다", side=Slider("변", 0, 9, value=1))
def setting(side): return setter("옮기기", sid=2)

@drill("라", topic="index")
def unshown(dice): return dice.pick([])
"""


def test_what_would_fail_only_in_the_browser_fails_the_build(course):
    course.write("labs/faulty.py", FAULTY_LABS)
    course.write("labs/own.css", "/* 한글 */".encode("cp949"))
    course.write("docs/yaml.md", "---\ndescription: 정밀도: 뜻\n---\n\n# 글")
    course.write(
        "docs/keys.md", "---\nkeywrods: [가]\nnames: labs.prse\n---\n\n[가](no.md)\n\n[나](no.md)"
    )
    blocks = "".join(f"/// lab | {name}\n///\n\n" for name in ("lacking", "halving", "setting"))
    said = course.failure(blocks)
    assert "Traceback" not in said
    for expected in (
        "labs/faulty.py:1: the browser has no 'yaml'",
        "labs/faulty.py:6: The package 'no-such-package' is not installed",
        "docs/index.md:4: ZeroDivisionError",
        "docs/index.md:7: unknown control in a setter 'sid'",
        "labs/faulty.py:15: IndexError",
        "labs/own.css:1: save this file as UTF-8",
        "docs/yaml.md:1: the front matter is not valid YAML",
        "docs/keys.md:2: unknown key 'keywrods'. Did you mean 'keywords'?",
        "docs/keys.md:3: unknown module 'labs.prse'",
        "docs/keys.md:6: broken link",
        "docs/keys.md:8: broken link",
    ):
        assert expected in said
    assert said.count("is not installed") == 1


def test_a_dirty_build_is_refused(course):
    assert "--dirty would leave old numbers" in course.build("--dirty").stderr
