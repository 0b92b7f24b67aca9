"""From lists of labels and scores to counts and costs."""

from dataclasses import astuple

from labs import metrics
from labs.exercises import cases
from silseup.kit.exercises import Wrong, exercise

SWAPPED = "FP와 FN이 바뀌었습니다. FP는 실제로 0인데 1로, FN은 실제로 1인데 0으로 예측한 것입니다."


def counting_slips(solution: str) -> list[Wrong]:
    order = "return tp, fp, fn, tn"
    return [
        Wrong(solution.replace(order, "return tp, fn, fp, tn"), SWAPPED),
        Wrong(
            solution.replace(order, "return tn, fp, fn, tp"),
            "TP와 TN이 바뀌었습니다. 1이 양성이고, 돌려주는 순서는 `tp, fp, fn, tn`입니다.",
        ),
        Wrong(
            solution.replace(order, "return tp, tn, fp, fn"),
            "돌려주는 순서가 다릅니다. `tp, fp, fn, tn` 순서로 돌려주세요.",
        ),
        Wrong(
            solution.replace(order, f"    {order}"),
            "첫 사례만 세고 끝났습니다. `return`을 `for`와 같은 깊이로 내어 쓰세요.",
        ),
        Wrong(solution.replace("+= 1", "= 1"), "개수가 쌓이지 않습니다. `+= 1`로 하나씩 더하세요."),
    ]


FOUR_COUNTS = """
    tp = fp = fn = tn = 0
    for actual, pred in zip(y_true, y_pred):
        if actual == 1 and pred == 1:
            tp += 1
        elif actual == 0 and pred == 1:
            fp += 1
        elif actual == 1 and pred == 0:
            fn += 1
        else:
            tn += 1
    return tp, fp, fn, tn
"""


@exercise(
    "혼동 행렬의 네 칸 세기",
    task="`y_true`는 정답, `y_pred`는 예측을 같은 순서로 담은 리스트입니다. "
    "1은 양성, 0은 음성입니다. 네 칸의 개수를 세어 `tp, fp, fn, tn` 순서로 돌려주세요.",
    starter="""
        tp = fp = fn = tn = 0
        for actual, pred in zip(y_true, y_pred):
            # 알맞은 칸에 1을 더하세요.
            pass
        return tp, fp, fn, tn
    """,
    solution=FOUR_COUNTS,
    fixed=[([1, 1, 1, 0], [1, 1, 0, 0]), ([0, 0, 0], [1, 1, 0]), ([1, 1], [0, 0]), ([], [])],
    generate=cases.labelled,
    wrong=counting_slips(FOUR_COUNTS),
    hints=[
        "`zip`은 두 리스트에서 값을 하나씩 짝지어 꺼냅니다. `actual`이 실제, `pred`가 예측입니다.",
        "`actual == 1 and pred == 1`이면 `tp += 1`입니다. 나머지 세 칸도 `elif`로 나눕니다.",
    ],
)
def four_counts(y_true: list[int], y_pred: list[int]) -> tuple[int, ...]:
    return astuple(metrics.counts_at(y_true, y_pred, 1))


COUNTS_AT = """
    tp = fp = fn = tn = 0
    for actual, score in zip(y_true, y_score):
        flagged = score >= threshold
        if flagged and actual == 1:
            tp += 1
        elif flagged:
            fp += 1
        elif actual == 1:
            fn += 1
        else:
            tn += 1
    return tp, fp, fn, tn
"""


@exercise(
    "임계값으로 네 칸 세기",
    task="`y_true`는 정답(1은 양성, 0은 음성), `y_score`는 점수를 담은 리스트입니다. "
    "점수가 `threshold` 이상이면 양성으로 예측합니다. 네 칸을 `tp, fp, fn, tn` 순서로 돌려주세요.",
    starter="""
        tp = fp = fn = tn = 0
        for actual, score in zip(y_true, y_score):
            # 알맞은 칸에 1을 더하세요.
            pass
        return tp, fp, fn, tn
    """,
    solution=COUNTS_AT,
    fixed=[
        ([1, 1, 0], [0.9, 0.7, 0.6], 0.5),
        ([0, 1, 1, 0], [0.1, 0.5, 0.9, 0.5], 0.5),
        ([1, 0, 1], [0.8, 0.3, 0.2], 0),
        ([1, 0, 1], [0.8, 0.3, 0.2], 1),
        ([], [], 0.5),
    ],
    generate=lambda dice: (*cases.scored(dice), dice.between(2, 8) / 10),
    wrong=[
        Wrong(
            COUNTS_AT.replace(">=", ">"),
            "점수가 임계값과 같을 때도 양성으로 예측합니다. `>` 대신 `>=`를 쓰세요.",
        ),
        Wrong(
            COUNTS_AT.replace(">=", "<"),
            "부등호의 방향이 반대입니다. 점수가 임계값 이상일 때 양성입니다.",
        ),
        Wrong(
            COUNTS_AT.replace(">= threshold", ">= 0.5"),
            "임계값이 0.5로 고정되어 있습니다. 매개변수 `threshold`와 비교하세요.",
        ),
        *counting_slips(COUNTS_AT),
    ],
    hints=[
        "먼저 예측을 정합니다. `flagged = score >= threshold`가 참이면 양성 예측입니다.",
        "양성 예측은 실제가 1이면 TP, 0이면 FP입니다. 음성 예측은 실제가 1이면 FN, 0이면 TN입니다.",
    ],
)
def counts_at(y_true: list[int], y_score: list[float], threshold: float) -> tuple[int, ...]:
    return astuple(metrics.counts_at(y_true, y_score, threshold))


TOTAL_COST = """
    total = 0
    for actual, pred in zip(y_true, y_pred):
        if actual == 0 and pred == 1:
            total += fp_cost
        elif actual == 1 and pred == 0:
            total += fn_cost
    return total
"""


@exercise(
    "총비용 계산하기",
    task="`y_true`는 정답, `y_pred`는 예측입니다(1은 양성, 0은 음성). "
    "FP 한 건에 `fp_cost`, FN 한 건에 `fn_cost`만큼 비용이 듭니다. 총비용을 돌려주세요.",
    starter="""
        total = 0
        # 틀린 예측의 비용을 더하세요.
        return total
    """,
    solution=TOTAL_COST,
    fixed=[([1, 0, 0], [0, 1, 1], 1, 10), ([1, 0], [1, 0], 3, 5), ([1, 1], [0, 0], 2, 7)],
    generate=lambda dice: (*cases.labelled(dice), dice.between(1, 5), dice.between(6, 20)),
    wrong=[
        Wrong(TOTAL_COST.replace("actual, pred in", "pred, actual in"), SWAPPED),
        Wrong(
            TOTAL_COST.replace("fp_cost", "1").replace("fn_cost", "1"),
            "틀린 건수만 세었습니다. 한 건마다 그 오류의 비용을 더하세요.",
        ),
        Wrong(
            TOTAL_COST.replace("actual == 0 and ", ""),
            "맞힌 양성 예측에도 비용을 매겼습니다. 비용은 FP와 FN에만 듭니다.",
        ),
        Wrong(TOTAL_COST.replace("+=", "="), "마지막 비용만 남았습니다. `+=`로 더해 나가세요."),
        Wrong(
            TOTAL_COST.replace("return total", "return total / len(y_true)"),
            "한 건당 평균을 구했습니다. 나누지 말고 합계를 돌려주세요.",
        ),
    ],
    hints=[
        "`for actual, pred in zip(y_true, y_pred):`로 사례를 하나씩 살펴봅니다.",
        "실제 0을 1로 예측했으면 `fp_cost`를, 실제 1을 0으로 예측했으면 `fn_cost`를 더합니다.",
    ],
)
def total_cost(y_true: list[int], y_pred: list[int], fp_cost: int, fn_cost: int) -> int:
    return metrics.cost(metrics.counts_at(y_true, y_pred, 1), fp_cost, fn_cost)
