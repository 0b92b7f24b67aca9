"""A mock exam: the paper, and once it is handed in, the result."""

from binascii import crc32
from collections import Counter
from collections.abc import Sequence
from typing import TypedDict, cast

from silseup.kit.markup import Markup, join, table, tag
from silseup.kit.numbers import whole
from silseup.kit.questions import Choices, Grade, numeral
from silseup.kit.quiz_form import fields, worked
from silseup.kit.study.four_options import with_four_options
from silseup.kit.study.mastery import attempt_record
from silseup.kit.study.outline import Outline, Refusal, chosen, lesson_link
from silseup.kit.study.papers import Item, assemble
from silseup.kit.study.records import Record

LENGTHS = (5, 10, 20, 40)
OUTCOMES = {"correct": "○ 정답", "wrong": "× 오답", "invalid": "답하지 않음"}


class Sitting(TypedDict, total=False):
    """All that is saved of an exam. The paper is made again from it after a reload."""

    topics: list[str]
    asked: int
    seed: int
    stamp: str
    response: list[str]
    done: bool


def questions(outline: Outline, sitting: Sitting) -> list[Item]:
    topics = chosen(outline, sitting.get("topics", []))
    if sitting.get("asked") not in LENGTHS:
        raise Refusal("문항 수를 골라 주세요.")
    seed = sitting.get("seed")
    return assemble(topics, sitting["asked"], f"plan {seed}", f"exam {seed}", with_four_options)


def _paper(items: Sequence[Item]) -> Markup:
    asked = [
        tag(
            "section",
            tag("h2", f"{index + 1}번", class_="eyebrow"),
            tag("div", item.question.prompt, class_="prompt"),
            fields(item.question.answer, name=f"answer-{index}"),
            class_="quiz card",
            data_question=index + 1,
        )
        for index, item in enumerate(items)
    ]
    bar = tag(
        "div",
        tag("span", data_answered=True),
        tag("button", "그만두기", type="button", class_="link-button", data_leave=True),
        tag("button", "제출하기", type="submit", class_="button primary"),
        class_="exam-bar",
    )
    unanswered = tag(
        "div",
        tag(
            "p", tag("b", "아직 답하지 않은 문항이 있습니다."), " 번호를 누르면 그 문항으로 갑니다."
        ),
        tag(
            "div",
            [
                tag("button", f"{number}번", type="button", class_="button", data_jump=number)
                for number in range(1, len(items) + 1)
            ],
            tag("button", "그대로 제출하기", type="button", class_="button", data_insist=True),
            class_="actions",
        ),
        class_="card",
        role="group",
        aria_label="답하지 않은 문항",
        tabindex=-1,
        hidden=True,
        data_unanswered=True,
    )
    return tag("form", asked, unanswered, bar, autocomplete="off", data_paper=True)


def _reviewed(number: int, item: Item, picked: str, grade: Grade) -> Markup:
    offered = cast(Choices, item.question.answer).options
    options = [
        tag(
            "li",
            tag("span", numeral(index), class_="numeral"),
            tag("span", option.text),
            tag("span", "내 답", class_="chip") if str(index) == picked else None,
            tag("span", "정답", class_="chip") if option.correct else None,
            class_="right" if option.correct else None,
        )
        for index, option in enumerate(offered)
    ]
    slip = tag("span", grade.slip.name, class_="chip") if grade.slip else None
    is_explained = grade.verdict == "wrong" and offered[int(picked)].feedback
    return tag(
        "section",
        tag("h3", f"{number}번 {OUTCOMES[grade.verdict]} ", slip, class_="headline"),
        tag("div", item.question.prompt, class_="prompt"),
        tag("ul", options, class_="listed-options"),
        tag("div", grade.feedback, class_="feedback") if is_explained else None,
        tag(
            "details",
            tag("summary", "풀이 보기"),
            worked(item.question),
            class_="explanation",
            open=grade.verdict != "correct",
        ),
        class_="quiz card",
        data_verdict=grade.verdict,
    )


def _by_topic(items: Sequence[Item], grades: Sequence[Grade]) -> Markup:
    topics = {item.topic["name"]: item.topic for item in items}
    asked = Counter(item.topic["name"] for item in items)
    right = Counter(
        item.topic["name"]
        for item, grade in zip(items, grades, strict=True)
        if grade.verdict == "correct"
    )
    rows = [
        [lesson_link(topic), f"{right[name]} / {asked[name]}"] for name, topic in topics.items()
    ]
    return table(["주제", "맞힌 문항"], rows)


def _diagnosis(grades: Sequence[Grade]) -> Markup:
    slips = Counter(grade.slip for grade in grades if grade.slip)
    if not slips:
        return tag("p", "흔한 실수 유형에 해당하는 답은 없었습니다.")
    lines = []
    for slip, _ in slips.most_common():
        numbers = [f"{index + 1}번" for index, grade in enumerate(grades) if grade.slip == slip]
        lines.append(tag("li", tag("b", slip.name), ": ", ", ".join(numbers), " 문항"))
    return tag("ul", lines)


def _result(sitting: Sitting, items: Sequence[Item]) -> dict[str, object]:
    picks = [*sitting.get("response", []), *[""] * len(items)][: len(items)]
    grades = [item.question.answer.grade([pick]) for item, pick in zip(items, picks, strict=True)]
    right = sum(grade.verdict == "correct" for grade in grades)
    records: dict[str, Record] = {
        f"attempt:{item.drill.name}:{item.seed}": attempt_record(item.question.answer, grade)
        for item, grade in zip(items, grades, strict=True)
        if grade.verdict != "invalid"
    }
    records[f"result:{sitting.get('seed')}"] = {"right": right, "asked": len(items)}
    summary = tag(
        "section",
        tag("h2", "시험 결과", class_="eyebrow"),
        tag(
            "p",
            tag("b", whole(100 * right / len(items)), "점", data_score=True),
            f" {len(items)}문항 가운데 {right}문항을 맞혔습니다.",
            class_="exam-score",
        ),
        _by_topic(items, grades),
        tag("h3", "실수 진단"),
        _diagnosis(grades),
        tag(
            "div",
            tag("button", "새 시험 보기", type="button", class_="button primary", data_leave=True),
            class_="actions",
        ),
        class_="card",
    )
    reviews = map(_reviewed, range(1, len(items) + 1), items, picks, grades)
    return {"view": join(summary, tag("h2", "문항별 풀이"), reviews), "records": records}


def show(outline: Outline, sitting: Sitting) -> dict[str, object]:
    """The paper with its `stamp`; or, once it is `done`, the result with the records to keep."""
    try:
        items = questions(outline, sitting)
    except Refusal as refusal:
        return {"refused": str(refusal)}
    paper = _paper(items)
    stamp = f"{crc32(paper.encode()):08x}"
    if sitting.get("stamp", stamp) != stamp:
        return {"refused": "강의의 문제가 바뀌어 지난 시험을 열 수 없습니다. 새로 시작해 주세요."}
    return _result(sitting, items) if sitting.get("done") else {"view": paper, "stamp": stamp}
