"""What was chosen, the first rows as they were read, and the lists that change it."""

from collections.abc import Iterator
from itertools import islice

from labs.own_data.analysis import HIGH, LOW, Analysis, Result
from labs.own_data.cases import quoted, shortened
from labs.own_data.columns import Column
from labs.own_data.notation import DECIMAL, THOUSANDS
from labs.own_data.notes import left_out, remarks, suspicions
from labs.own_data.predictions import Predictions
from labs.own_data.words import NO_POSITIVE
from silseup.kit.controls import picker
from silseup.kit.markup import Child, Markup, join, table, tag
from silseup.kit.numbers import whole

SHOWN_ROWS = 3
SHOWN_COLUMNS = 3
DIRECTIONS = {HIGH: "높을수록 양성", LOW: "낮을수록 양성"}
COMMAS = {DECIMAL: "소수점 (1,234 = 1.234)", THOUSANDS: "천 단위 (1,234 = 1234)"}


def _index(column: Column | None) -> str | None:
    return None if column is None else str(column.index)


def _pickers(predictions: Predictions, found: Analysis | None) -> Iterator[Markup]:
    tables = [sheet.table for sheet in predictions.sheets]
    if len(tables) > 1:
        names = {str(at): shortened(each.sheet) for at, each in enumerate(tables)}
        yield picker("시트", "sheet", names, str(tables.index(found.table)) if found else None)
    if found is None:
        return
    columns = {str(column.index): shortened(column.title) for column in found.columns}
    yield picker("정답 열", "truth", columns, _index(found.truth))
    yield picker("점수 열", "score", columns, _index(found.score))
    if found.labels:
        labels = {
            key: f"{shortened(found.label_name(key))} ({whole(label.rows)}건)"
            for key, label in found.labels.items()
        }
        if len(labels) == 1:
            labels[NO_POSITIVE] = found.label_name(NO_POSITIVE)
        yield picker("양성으로 볼 값", "positive", labels, found.positive)
        yield picker("점수의 방향", "direction", DIRECTIONS, found.direction)
    if found.asks_comma:
        yield picker("쉼표의 뜻", "comma", COMMAS, found.comma)


def _first_rows(found: Analysis) -> Markup:
    """The chosen columns, and as many others as a phone has room for."""
    roles = {found.score: "점수", found.truth: "정답"}
    by_interest = sorted(found.columns, key=lambda each: (each not in roles, each.role == "id"))
    shown = sorted(by_interest[:SHOWN_COLUMNS], key=lambda column: column.index)
    head = [
        join(tag("small", roles[column]) if column in roles else None, shortened(column.title))
        for column in shown
    ]
    block = found.table.blocks[0]
    rows = zip(map(whole, block.numbers), *(block.cells(each.index) for each in shown), strict=True)
    first = [list(map(shortened, row)) for row in islice(rows, SHOWN_ROWS)]
    return tag("div", table(["행", *head], first, "읽은 표의 앞부분"), class_="first-rows")


def _notice(heading: Child, lines: list[str], kind: str) -> Markup:
    items = tag("ul", [tag("li", line) for line in lines]) if lines else None
    return tag("div", tag("b", heading) if heading else None, items, class_=f"notice {kind}")


def _summary(predictions: Predictions, found: Analysis, result: Result) -> Iterator[Markup]:
    assert found.truth and found.score and found.positive is not None
    positives, negatives = len(result.ranking.positives), len(result.ranking.negatives)
    positive = quoted(found.label_name(found.positive))
    sheet = f", {quoted(found.table.sheet)} 시트" if found.table.sheet else ""
    yield tag(
        "p",
        tag("b", predictions.source.title, sheet),
        tag("br"),
        f"{whole(positives + negatives)}건 가운데 양성({positive})이 "
        f"{whole(positives)}건, 음성이 {whole(negatives)}건입니다. "
        f"정답 열은 {quoted(found.truth.title)}, 점수 열은 {quoted(found.score.title)}입니다.",
    )
    count, lines = left_out(found.table, result)
    if count:
        yield _notice(f"{whole(count)}개 행을 빼고 계산했습니다", lines, "warning")
    if lines := list(suspicions(found, result)):
        yield _notice("확인해 주세요", lines, "warning")
    if lines := list(remarks(found, result)):
        yield _notice(None, lines, "remark")


def choices_view(predictions: Predictions, found: Analysis | None) -> Markup:
    outcome: Child
    if found and found.result:
        outcome = _summary(predictions, found, found.result)
    else:
        question = found.question if found else "표가 든 시트가 여럿입니다. 하나를 골라 주세요."
        outcome = _notice(question, [], "warning")
    return tag(
        "div",
        tag("div", _pickers(predictions, found), class_="pickers screen-only"),
        tag("div", _first_rows(found) if found else None, class_="screen-only"),
        tag("div", outcome, class_="stack data-summary", aria_live="polite"),
        class_="stack",
    )
