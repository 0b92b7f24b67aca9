"""scikit-learn code that reads the learner's file as we did, and prints the same numbers.

Whatever came from the file goes in through `repr`, and never into a comment.
"""

from collections.abc import Iterable, Iterator

from labs.own_data.analysis import COMPLEMENT_PLACES, LOW, Analysis, Result
from labs.own_data.cases import Verdicts
from labs.own_data.notation import Notation
from labs.own_data.predictions import Source
from labs.own_data.scale import written

COUNTING = """
y_pred = [int(score >= threshold) for score in y_score]
tn, fp, fn, tp = metrics.confusion_matrix(y_true, y_pred, labels=[0, 1]).ravel()
undefined = float("nan")  # 분모가 0인 지표
print("tp", tp)
print("fp", fp)
print("fn", fn)
print("tn", tn)
print("accuracy", metrics.accuracy_score(y_true, y_pred))
print("precision", metrics.precision_score(y_true, y_pred, zero_division=undefined))
print("recall", metrics.recall_score(y_true, y_pred, zero_division=undefined))
print("f1", metrics.f1_score(y_true, y_pred, zero_division=undefined))"""


def _one_of(cells: Iterable[str]) -> str:
    return repr(sorted({cell.strip() for cell in cells}))


def _opening(source: Source, sheet: str) -> Iterator[str]:
    if sheet:
        yield f"with open({source.filename!r}, 'rb') as file:"
        yield f"    sheet = openpyxl.load_workbook(file, read_only=True, data_only=True)[{sheet!r}]"
        yield "    sheet.reset_dimensions()"
        yield "    rows = [['' if cell is None else str(cell) for cell in row]"
        yield "            for row in sheet.values]"
    else:
        yield f"with open({source.filename!r}, encoding={source.encoding!r}, newline='') as file:"
        yield f"    cells = csv.reader(file, delimiter={source.separator!r}, skipinitialspace=True)"
        yield "    rows = list(cells)"


def _number(found: Analysis, result: Result) -> str:
    reader = result.reader
    if isinstance(reader, Verdicts):
        value = f"int(score in {_one_of(cell for cell, side in reader.scores.items() if side)})"
    else:
        text = "normalize('NFKC', score)" if reader.wide else "score"
        steps = "".join(f".replace({old!r}, {new!r})" for old, new in reader.replacements)
        value = f"float({text}{steps})"
    if found.direction != LOW:
        return value
    return f"round(1 - {value}, {COMPLEMENT_PLACES})" if result.complemented else f"-{value}"


def _collecting(found: Analysis, result: Result) -> Iterator[str]:
    assert found.truth and found.score
    table, cases = found.table, result.cases
    first, last = table.blocks[0].numbers[0], table.blocks[-1].numbers[-1]
    positive = found.labels.get(found.positive or "")
    yield "y_true, y_score = [], []"
    yield f"for row in rows[{first - 1}:{last}]:  # {first}행부터 {last}행까지"
    yield f"    row = [cell.strip() for cell in row] + [''] * {table.width}"
    yield f"    label, score = row[{found.truth.index}], row[{found.score.index}]"
    skipped = [f"label in {_one_of({'', *cases.bad_labels})}"]
    if cases.bad_scores:
        skipped.append(f"score in {_one_of(cases.bad_scores)}")
    if table.overlong:
        skipped.append(f"any(row[{table.width}:])")
    yield f"    if {' or '.join(skipped)}:"
    yield "        continue  # 빈 행과, 보고서에서 뺀 행"
    yield f"    y_true.append(int(label in {_one_of(positive.spellings if positive else [])}))"
    yield f"    y_score.append({_number(found, result)})"


def script_around_threshold(source: Source, found: Analysis, result: Result) -> tuple[str, str]:
    """The code before the threshold's value, and the code after it."""
    imports = ["import openpyxl" if found.table.sheet else "import csv"]
    if isinstance(result.reader, Notation) and result.reader.wide:
        imports.append("from unicodedata import normalize")
    lines = [
        "",
        "",
        *_opening(source, found.table.sheet),
        "",
        *_collecting(found, result),
        COUNTING,
    ]
    for name in () if result.is_hard else ("roc_auc", "average_precision"):
        if getattr(result.ranking, name) is not None:
            lines.append(f'print("{name}", metrics.{name}_score(y_true, y_score))')
    before = "\n".join([*imports, "from sklearn import metrics", "", "threshold = "])
    return before, "\n".join(lines) + "\n"


def script(source: Source, found: Analysis, result: Result, threshold: float) -> str:
    return written(threshold).join(script_around_threshold(source, found, result))
