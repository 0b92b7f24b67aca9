"""`/// practice`, `/// exam`, `/// worksheets` and `/// progress`.

The build writes their controls, and `kit.study` draws the rest in the browser.
"""

import json

from silseup.blocks.block import Block, block_kind, phrase
from silseup.blocks.chrome import eyebrow, python_status
from silseup.blocks.lesson import Lesson
from silseup.blocks.outline import outline
from silseup.kit.markup import Child, Markup, join, tag
from silseup.kit.study import worksheets
from silseup.kit.study.exam import LENGTHS
from silseup.kit.study.transfer import LARGEST_FILE


def _course_data(lesson: Lesson) -> Markup:
    """Addresses stand in real links, where the build checks them and a bundle can rewrite them."""
    links = [
        tag("a", href=topic["href"], data_topic_json=json.dumps(about, ensure_ascii=False))
        for topic in outline(lesson)
        for about in [{key: value for key, value in topic.items() if key != "href"}]
    ]
    return tag("div", links, hidden=True)


def _frame(block: Block, lesson: Lesson, *content: Child) -> Markup:
    block.sections()
    lesson.needs_python = True
    return tag(
        "div",
        tag("noscript", tag("p", "이 기능을 쓰려면 브라우저에서 자바스크립트를 켜 주세요.")),
        tag("div", content, class_="needs-script"),
        lesson.later(lambda: _course_data(lesson)),
        class_="study",
        data_study=block.name,
        data_printing=True,
    )


def _card(label: str, *content: Child) -> Markup:
    head = tag("div", eyebrow(label), python_status(), class_="quiz-head")
    message = tag("p", class_="study-message", aria_live="polite", data_message=True)
    return tag("div", head, content, message, class_="card", data_controls=True)


def _stage() -> Markup:
    return tag("div", class_="stage", tabindex=-1, data_stage=True)


def _button(label: str, action: str, look: str = "button") -> Markup:
    return tag("button", label, type="button", class_=look, data_action=action)


def _submit(label: str) -> Markup:
    return tag("button", label, type="submit", class_="button primary")


def _pill(kind: str, name: str, value: str | int, label: str, checked: bool) -> Markup:
    box = tag("input", type=kind, name=name, value=value, checked=checked)
    return tag("label", box, label, class_="option")


def _pills(legend: Child, pills: Child) -> Markup:
    return tag("fieldset", tag("legend", legend), pills, class_="options pills")


def _topics(lesson: Lesson, legend: str) -> Markup:
    def boxes() -> Markup:
        return join(
            _pill("checkbox", "topics", topic["name"], topic["title"], checked=True)
            for topic in outline(lesson)
            if topic["drills"]
        )

    shortcuts = [
        _button("모두 선택", "all", "link-button"),
        _button("모두 해제", "none", "link-button"),
    ]
    return _pills(legend, [lesson.later(boxes), tag("span", shortcuts, class_="shortcuts")])


def _field(label: str, note: str, **attributes: str | int) -> Markup:
    box = tag("input", autocomplete="off", **attributes)
    return tag("label", tag("span", label), box, tag("small", note), class_="field")


@block_kind("practice")
def practice_block(block: Block, lesson: Lesson) -> Markup:
    block.allow()
    summary = tag("summary", "주제 고르기 ", tag("small", data_chosen=True))
    picker = tag("details", summary, tag("form", _topics(lesson, "연습할 주제"), data_setup=True))
    return _frame(block, lesson, picker, _card("맞춤 연습", _stage()))


@block_kind("exam")
def exam_block(block: Block, lesson: Lesson) -> Markup:
    block.allow()
    lengths = [_pill("radio", "asked", one, f"{one}문항", one == LENGTHS[1]) for one in LENGTHS]
    form = tag(
        "form",
        _topics(lesson, "시험 범위"),
        _pills("문항 수", lengths),
        tag("div", _submit("시험 시작"), class_="actions"),
        data_setup=True,
    )
    return _frame(block, lesson, _card("모의시험", form), _stage())


@block_kind("worksheets")
def worksheets_block(block: Block, lesson: Lesson) -> Markup:
    block.allow()
    most, versions = worksheets.MOST_QUESTIONS, len(worksheets.VERSIONS)
    fields = [
        _field(
            "반 코드", f"예: 2학년 3반 ({worksheets.LONGEST_CODE}자까지)", type="text", name="code"
        ),
        _field("문항 수", f"{most}문항까지", type="number", name="count", value=8, min=1, max=most),
        _field(
            "유형 수",
            f"A형, B형 등 {versions}종까지",
            type="number",
            name="versions",
            value=2,
            min=1,
            max=versions,
        ),
    ]
    form = tag(
        "form",
        _topics(lesson, "주제"),
        tag("div", fields, class_="fields"),
        tag("div", _submit("학습지 만들기"), class_="actions"),
        novalidate=True,
        data_setup=True,
    )
    parts = {"both": "학습지와 정답지", "questions": "학습지만", "key": "정답지만"}
    pills = [
        _pill("radio", "printed", part, label, part == "both") for part, label in parts.items()
    ]
    printing = tag(
        "form",
        _pills("인쇄할 부분", pills),
        tag("div", _button("인쇄하기", "print"), class_="actions"),
        class_="printing",
    )
    return _frame(block, lesson, _card("학습지", form, printing), _stage())


@block_kind("progress")
def progress_block(block: Block, lesson: Lesson) -> Markup:
    block.allow(["practice"])
    page = block.options.get("practice")
    practice = tag("div", phrase(f"[연습]({page})"), hidden=True, data_practice=True)
    actions = [
        _button("인쇄하기", "print", "button primary"),
        _button("내보내기", "export"),
        _button("가져오기", "import"),
        _button("기록 지우기", "reset"),
    ]
    chooser = tag("input", type="file", accept=".json", hidden=True, data_largest=LARGEST_FILE)
    controls = _card(
        "학습 기록",
        _field("이름", "인쇄한 기록에 함께 나옵니다.", type="text", name="learner", maxlength=60),
        tag("div", actions, chooser, class_="actions"),
    )
    return _frame(block, lesson, controls, _stage(), practice if page else None)
