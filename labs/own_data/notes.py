"""Everything that was left out, assumed or looks suspicious, in words."""

from collections.abc import Iterator, Sequence

from labs.own_data.analysis import LOW, Analysis, Result
from labs.own_data.cases import LISTED_PROBLEMS, Verdicts, quoted
from labs.own_data.notation import DECIMAL, JOINER
from labs.own_data.scale import written
from labs.own_data.table import Table
from silseup.kit.numbers import whole

FEW_CASES = 30
LISTED_ROWS = 3


def _places(table: Table, numbers: Sequence[int]) -> str:
    listed = ", ".join(map(table.place, numbers[:LISTED_ROWS]))
    return listed + (f" 등 {whole(len(numbers))}개 행" if len(numbers) > LISTED_ROWS else "")


def left_out(table: Table, result: Result) -> tuple[int, list[str]]:
    """How many rows were not counted, and the first of them, each with its cause."""
    overlong = [(at, "칸이 다른 행보다 많습니다") for at in table.overlong[:LISTED_PROBLEMS]]
    first = sorted([*overlong, *result.cases.problems])[:LISTED_PROBLEMS]
    count = len(table.overlong) + result.cases.left_out
    lines = [f"{table.place(number)}: {cause}." for number, cause in first]
    if count > len(lines):
        lines.append(f"그 밖에 {whole(count - len(lines))}개 행이 더 있습니다.")
    if table.sheet and "" in result.cases.bad_scores | result.cases.bad_labels:
        lines.append("수식이 든 칸이 비어 있다고 나오면 엑셀에서 열어 다시 저장해 주세요.")
    return count, lines


def suspicions(found: Analysis, result: Result) -> Iterator[str]:
    """Signs that the numbers may not mean what the learner thinks."""
    auc = result.ranking.roc_auc
    if auc is not None and auc < 0.5:
        yield (
            "무작위로 찍는 것보다 순서를 못 맞힙니다. 반대쪽의 점수라면 "
            "‘점수의 방향’이나 ‘양성으로 볼 값’을 바꿔 보세요."
        )
    if found.truth and found.truth.role == "prediction":
        yield "정답 열의 이름이 예측처럼 보입니다. 실제 정답이 든 열이 맞는지 확인해 보세요."
    elif auc == 1:
        yield "양성과 음성이 완벽하게 갈립니다. 정답 열이 모델의 예측은 아닌지 확인해 보세요."
    if result.scale.is_unit and result.lowest >= 0.5 and result.ranking.negatives:
        yield (
            "0.5보다 낮은 점수가 없습니다. 양성일 확률이 아니라 "
            "‘모델이 고른 답의 확신도’는 아닌지 확인해 보세요."
        )
    if found.table.short:
        places = _places(found.table, found.table.short)
        yield f"{places}은 칸이 모자라 뒤쪽을 빈칸으로 읽었습니다. 값이 밀리지 않았는지 보세요."


def _layout(table: Table) -> Iterator[str]:
    if table.titles:
        yield f"{_places(table, table.titles)}은 표 위의 제목으로 보고 건너뛰었습니다."
    if table.header is None:
        yield "열 이름이 없어 첫 행부터 데이터로 읽었습니다."
    elif any(cell.strip().isdigit() for cell in table.header):
        yield f"{table.place(table.header_number)}의 숫자는 열 이름으로 읽었습니다."
    if table.footers:
        yield f"{_places(table, table.footers)}은 합계나 설명으로 보고 건너뛰었습니다."


def _scores(found: Analysis, result: Result) -> Iterator[str]:
    reader = result.reader
    if isinstance(reader, Verdicts):
        flagged = 0 if found.direction == LOW else 1
        values = sorted({cell.strip() for cell, side in reader.scores.items() if side == flagged})
        yield (
            f"점수 대신 예측이 든 열입니다(양성 예측: {', '.join(map(quoted, values)) or '없음'}). "
            "임계값을 옮기거나 곡선을 그리려면 predict_proba 같은 점수가 필요합니다."
        )
        return
    if reader.comma:
        yield f"점수의 쉼표는 {'소수점' if reader.comma == DECIMAL else '천 단위 구분'}입니다."
    if reader.percent and found.score:
        texts = [block.text(found.score.index) for block in found.table.blocks]
        mixed = any(text.count("%") <= text.count(JOINER) for text in texts)
        rest = " %가 없는 0~1 사이의 값은 그대로 읽었습니다." if mixed else ""
        yield f"85% 같은 값은 0.85로 읽었습니다.{rest}"
    if found.direction == LOW:
        turned = "1 − 점수" if result.complemented else "부호를 바꾼 점수"
        yield f"낮을수록 양성이므로, 아래의 점수와 임계값은 {turned}입니다."
    if not result.scale.is_unit:
        yield (
            "점수가 0~1을 벗어나므로 확률이 아닙니다. 지표는 점수의 순서만 쓰므로 그대로 "
            f"계산하고, 임계값은 {written(result.scale.start)}에서 시작합니다."
        )


def remarks(found: Analysis, result: Result) -> Iterator[str]:
    yield from _layout(found.table)
    if len(found.labels) > 2:
        yield f"정답이 {len(found.labels)}가지입니다. 양성으로 고른 값 외에는 모두 음성으로 셉니다."
    yield from _scores(found, result)
    positives, negatives = len(result.ranking.positives), len(result.ranking.negatives)
    if not positives:
        yield "실제 양성이 없어 재현율, AUC, AP는 정의되지 않습니다. 양성 사례도 넣어 주세요."
    elif not negatives:
        yield "실제 음성이 없어 특이도와 AUC는 정의되지 않습니다. 음성 사례도 넣어 주세요."
    elif positives < FEW_CASES:
        yield f"실제 양성이 {positives}건뿐이어서 지표가 많이 흔들립니다. 구간을 함께 보세요."
