"""A small course with every practice and progress block, and what a learner does in it."""

import json
import re

from courses import CONFIG, ROOT, TinyCourse
from playwright.sync_api import expect

from silseup.browser.quizzes import answer_of

NAVIGATION = """
extra: {course_id: sums}
nav: [index.md, lessons/adding.md, lessons/times.md, practice.md, exam.md, record.md, sheets.md]
"""
SUM = """
/// quiz | sum
    answer: 2 + 3
2 + 3은?
///
"""
ADDING = f"""
# 덧셈

/// lab | square
///

/// mission | large
    lab: square
    goal: large
    solution: {{side: 9}}
크게 만들어 보세요.
---
왜 커졌나요?
---
한 변이 길어졌습니다.
///
{SUM}
/// drill | two-terms
///
"""
TIMES = """
# 곱셈

/// quiz | double
2 × 2는?

- [ ] 2
    > 하나뿐입니다.
- [x] 4
    > 둘씩 두 번입니다.
///
"""


def study_course(root):
    course = TinyCourse(root)
    course.write("mkdocs.yml", CONFIG + NAVIGATION)
    course.write("labs/sums.py", (ROOT / "tests/sum_drills.py").read_text("utf-8"))
    course.write(
        "docs/index.md", "# 처음\n\n/// resume\n///\n\n/// due\n    practice: practice.md\n///"
    )
    course.write("docs/lessons/adding.md", ADDING)
    course.write("docs/lessons/times.md", TIMES)
    course.write("docs/practice.md", "# 연습\n\n/// practice\n///")
    course.write("docs/exam.md", "# 시험\n\n/// exam\n///")
    course.write("docs/record.md", "# 기록\n\n/// progress\n    practice: practice.md\n///")
    course.write("docs/sheets.md", "# 학습지\n\n/// worksheets\n///")
    return course.built()


def storage(page):
    """All of localStorage but the note of Python's snapshot, which comes in its own time."""
    entries = page.evaluate("({...localStorage})").items()
    return {key: text for key, text in entries if not key.startswith("silseup-snapshot ")}


def saved(page, kind):
    """The records of one kind in the browser's storage, whatever their course."""
    stored = storage(page)
    found = {
        re.fullmatch(f"silseup:.*?:.*?:{kind}:(.*)", key): text for key, text in stored.items()
    }
    return {key[1]: json.loads(text) for key, text in found.items() if key}


def generated_answer(quiz):
    spec = json.loads(quiz.get_attribute("data-spec"))
    return answer_of(spec | {"drill": spec["drill"].removeprefix("labs.")})


def submit(quiz, text, verdict):
    quiz.locator("[name=answer]").fill(str(text))
    quiz.locator("[type=submit]").click()
    expect(quiz).to_have_attribute("data-verdict", verdict)


def ready(page):
    """The page's practice, exam, worksheets or progress block, once its script runs."""
    block = page.locator("[data-study][data-ready]")
    expect(block).to_be_visible()
    return block


def import_file(page, content):
    """The message that the progress page gives."""
    file = {"name": "기록.json", "mimeType": "application/json", "buffer": content}
    ready(page).locator("[type=file]").set_input_files(file)
    return page.locator("[data-message]")


def export_file(page):
    with page.expect_download() as download:
        ready(page).get_by_role("button", name="내보내기").click()
    return download.value.path().read_bytes()


def reset(page):
    page.once("dialog", lambda dialog: dialog.accept())
    ready(page).get_by_role("button", name="기록 지우기").click()
    expect(page.get_by_text("학습 기록을 지웠습니다.", exact=True)).to_be_visible()
