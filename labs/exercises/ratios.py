"""Metrics from the four counts."""

from labs import metrics
from labs.exercises import cases
from labs.metrics import Counts
from silseup.kit.exercises import Wrong, exercise

STARTER = """
    # 여기에 코드를 쓰세요.
    return None
"""
GUARD_HINT = "나누기 전에 `if`로 분모가 0인지 확인하고, 0이면 `return None`으로 끝냅니다."


def guarded(part: str, whole: str) -> str:
    return f"if {whole} == 0:\n    return None\nreturn {part} / ({whole})"


def division_slips(part: str, whole: str, when_empty: str) -> list[Wrong]:
    """What goes wrong in any ratio. `when_empty` is a clause: when the denominator is 0."""
    right = guarded(part, whole)
    return [
        Wrong(
            f"return {part} / ({whole})",
            f"{when_empty} 분모가 0입니다. 나누기 전에 확인해서 `None`을 돌려주세요.",
        ),
        Wrong(
            right.replace("None", "0"),
            f"{when_empty} 값은 0이 아니라 정의되지 않습니다. `None`을 돌려주세요.",
        ),
        Wrong(
            right.replace(f"if {whole}", f"if {part}"),
            "분자만 0이면 답은 0입니다. `None`은 분모가 0일 때만 돌려주세요.",
        ),
        Wrong(
            right.replace(f"({whole})", whole),
            "나눗셈은 덧셈보다 먼저 계산됩니다. 분모 전체를 괄호로 묶으세요.",
        ),
        Wrong(right.replace("/", "//"), "`//`는 소수점 아래를 버립니다. `/`로 나누세요."),
        Wrong(f"{right} * 100", "백분율이 아니라 0과 1 사이의 비율로 돌려주세요."),
    ]


ALL = "tp + fp + fn + tn"


@exercise(
    "정확도 계산하기",
    task="혼동 행렬의 네 칸을 받아 정확도를 0과 1 사이의 수로 돌려주세요. "
    "사례가 하나도 없으면 정의되지 않으므로 `None`을 돌려줍니다.",
    starter=STARTER,
    solution="""
        total = tp + fp + fn + tn
        if total == 0:
            return None
        return (tp + tn) / total
    """,
    fixed=[(6, 3, 2, 9), (0, 0, 10, 990), (0, 4, 1, 0), (5, 0, 0, 5), (0, 0, 0, 0)],
    generate=lambda dice: cases.counts(dice, 4),
    wrong=[
        Wrong(guarded("tp", ALL), "음성을 음성이라고 한 TN도 맞힌 것입니다. 분자에 더하세요."),
        Wrong(guarded("(fp + fn)", ALL), "틀린 비율을 구했습니다. 맞힌 칸은 TP와 TN입니다."),
        Wrong(guarded("tp + tn", ALL), "나눗셈이 먼저 계산됩니다. 분자도 괄호로 묶으세요."),
        *division_slips("(tp + tn)", ALL, "사례가 하나도 없으면"),
    ],
    hints=["맞힌 것은 `tp + tn`이고, 전체는 네 칸의 합입니다.", GUARD_HINT],
)
def accuracy(tp: int, fp: int, fn: int, tn: int) -> float | None:
    return metrics.accuracy(Counts(tp=tp, fp=fp, fn=fn, tn=tn))


@exercise(
    "정밀도 계산하기",
    task="TP, FP, FN의 개수를 받아 정밀도를 돌려주세요. 세 값이 모두 필요하지는 않습니다. "
    "양성으로 예측한 것이 하나도 없으면 `None`을 돌려줍니다.",
    starter=STARTER,
    solution=guarded("tp", "tp + fp"),
    fixed=[(6, 2, 4), (5, 0, 3), (0, 4, 2), (0, 0, 7), (0, 3, 0), (0, 0, 0)],
    generate=lambda dice: cases.counts(dice, 3),
    wrong=[
        Wrong(
            guarded("tp", "tp + fn"),
            "재현율을 계산했습니다. 정밀도의 분모는 양성으로 예측한 것, 곧 `tp + fp`입니다.",
        ),
        Wrong(
            guarded("tp", "tp + fp + fn"),
            "FN은 음성으로 예측한 것이므로 정밀도의 분모에 들어가지 않습니다.",
        ),
        Wrong(guarded("fp", "tp + fp"), "거짓 경보의 비율을 구했습니다. 분자는 `tp`입니다."),
        *division_slips("tp", "tp + fp", "양성으로 예측한 것이 없으면"),
    ],
    hints=["양성으로 예측한 것은 `tp + fp`이고, 그 가운데 맞힌 것은 `tp`입니다.", GUARD_HINT],
)
def precision(tp: int, fp: int, fn: int) -> float | None:
    return metrics.precision(Counts(tp=tp, fp=fp, fn=fn, tn=0))


@exercise(
    "재현율 계산하기",
    task="TP, FP, FN의 개수를 받아 재현율을 돌려주세요. 세 값이 모두 필요하지는 않습니다. "
    "실제 양성이 하나도 없으면 `None`을 돌려줍니다.",
    starter=STARTER,
    solution=guarded("tp", "tp + fn"),
    fixed=[(6, 2, 4), (5, 3, 0), (0, 4, 2), (0, 7, 0), (0, 0, 3), (0, 0, 0)],
    generate=lambda dice: cases.counts(dice, 3),
    wrong=[
        Wrong(
            guarded("tp", "tp + fp"),
            "정밀도를 계산했습니다. 재현율의 분모는 실제 양성, 곧 `tp + fn`입니다.",
        ),
        Wrong(
            guarded("tp", "tp + fp + fn"),
            "FP는 실제로는 음성이므로 재현율의 분모에 들어가지 않습니다.",
        ),
        Wrong(guarded("fn", "tp + fn"), "놓친 비율을 구했습니다. 분자는 찾아낸 `tp`입니다."),
        *division_slips("tp", "tp + fn", "실제 양성이 없으면"),
    ],
    hints=["실제 양성은 찾아낸 `tp`와 놓친 `fn`을 합한 것입니다.", GUARD_HINT],
)
def recall(tp: int, fp: int, fn: int) -> float | None:
    return metrics.recall(Counts(tp=tp, fp=fp, fn=fn, tn=0))


F_BETA = """
    weight = beta ** 2
    hits = (1 + weight) * tp
    whole = hits + weight * fn + fp
    if whole == 0:
        return None
    return hits / whole
"""


@exercise(
    "Fβ 점수 계산하기",
    task=r"""
        TP, FP, FN의 개수와 0보다 큰 `beta`를 받아 Fβ 점수를 돌려주세요. `beta`가 1이면 F1입니다.
        세 개수가 모두 0일 때만 `None`을 돌려줍니다.

        $$
        \frac{(1 + \beta^2) TP}{(1 + \beta^2) TP + \beta^2 FN + FP}
        $$
    """,
    starter=STARTER,
    solution=F_BETA,
    fixed=[(6, 1, 3, 1), (6, 2, 4, 2), (6, 2, 4, 0.5), (0, 0, 5, 1), (0, 3, 2, 2), (0, 0, 0, 1)],
    generate=lambda dice: (*cases.counts(dice, 3), dice.pick([0.5, 1, 2, 3])),
    wrong=[
        Wrong(F_BETA.replace(" ** 2", ""), "`beta`를 제곱해야 합니다. 제곱은 `beta ** 2`입니다."),
        Wrong(F_BETA.replace("**", "*"), "`beta * 2`는 두 배입니다. 제곱은 `beta ** 2`입니다."),
        Wrong(F_BETA.replace("**", "^"), "파이썬에서 `^`는 제곱이 아닙니다. `**`를 쓰세요."),
        Wrong(F_BETA.replace("beta ** 2", "1"), "언제나 F1을 구하고 있습니다. `beta`를 쓰세요."),
        Wrong(
            F_BETA.replace("fn + fp", "fp + fn"),
            "FP와 FN이 바뀌었습니다. β가 클수록 놓침이 무거워지므로 β²은 `fn`에 곱합니다.",
        ),
        Wrong(
            F_BETA.replace("if whole", "if tp"),
            "TP가 0이어도 FP나 FN이 있으면 Fβ는 0입니다. 세 값이 모두 0일 때만 `None`입니다.",
        ),
        Wrong(
            F_BETA.replace("None", "0"),
            "세 개수가 모두 0이면 0이 아니라 정의되지 않습니다. `None`을 돌려주세요.",
        ),
        Wrong(
            """
            precision, recall = tp / (tp + fp), tp / (tp + fn)
            return (1 + beta**2) * precision * recall / (beta**2 * precision + recall)
            """,
            "정밀도와 재현율을 먼저 구하면 TP가 0일 때 0으로 나누게 됩니다. 개수로 바로 구하세요.",
        ),
        Wrong(
            "return (tp / (tp + fp) + tp / (tp + fn)) / 2",
            "정밀도와 재현율의 산술평균을 구했습니다. 문제에 적힌 Fβ의 식을 쓰세요.",
        ),
    ],
    hints=[
        "β²이 여러 번 나오므로 `weight = beta ** 2`처럼 변수에 담아 둡니다.",
        "분자는 `(1 + weight) * tp`이고, 분모는 분자에 `weight * fn + fp`를 더한 것입니다.",
        GUARD_HINT,
    ],
)
def f_beta(tp: int, fp: int, fn: int, beta: float) -> float | None:
    return metrics.f_beta(Counts(tp=tp, fp=fp, fn=fn, tn=0), beta)
