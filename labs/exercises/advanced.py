"""Base rates, the area under the ROC curve, and several classes."""

from labs import curves, expectation, metrics, multiclass
from labs.exercises import cases
from silseup.kit.drills import Dice
from silseup.kit.exercises import Arguments, Wrong, exercise

BAYES = """
    tp = prevalence * recall
    fp = (1 - prevalence) * (1 - specificity)
    if tp + fp == 0:
        return None
    return tp / (tp + fp)
"""


@exercise(
    "기저율에서 정밀도 구하기",
    task="기저율 `prevalence`, 재현율 `recall`, 특이도 `specificity`를 받아 정밀도를 돌려주세요. "
    "세 값은 모두 0 이상 1 이하입니다. 양성 예측이 하나도 나올 수 없으면 `None`을 돌려줍니다.",
    starter="""
        # 전체를 1로 놓고
        # TP와 FP의 몫을 구하세요.
        return None
    """,
    solution=BAYES,
    fixed=[(0.2, 0.6, 0.95), (0.01, 0.9, 0.95), (0, 0.9, 0.8), (0.1, 0.7, 1), (0, 0.9, 1)],
    generate=lambda dice: (
        dice.between(1, 40) / 100,
        dice.between(60, 99) / 100,
        dice.between(60, 99) / 100,
    ),
    wrong=[
        Wrong(
            "return recall", "재현율을 그대로 돌려주었습니다. 정밀도는 기저율에 따라 달라집니다."
        ),
        Wrong(
            BAYES.replace("(1 - specificity)", "specificity"),
            "특이도는 음성을 맞히는 비율입니다. FP가 되는 비율은 `1 - specificity`입니다.",
        ),
        Wrong(
            BAYES.replace("(1 - prevalence) * ", ""),
            "FP는 실제 음성에서만 나옵니다. 음성의 몫인 `1 - prevalence`를 곱하세요.",
        ),
        Wrong(
            "return recall / (recall + 1 - specificity)",
            "기저율을 빠뜨려서 양성과 음성이 반반일 때의 정밀도가 나왔습니다.",
        ),
        Wrong(
            BAYES.replace("None", "0"),
            "양성 예측이 없으면 정밀도는 0이 아니라 정의되지 않습니다. `None`을 돌려주세요.",
        ),
    ],
    hints=[
        "전체 가운데 실제 양성은 `prevalence`이고, 여기에 `recall`을 곱하면 TP의 몫입니다.",
        "실제 음성은 `1 - prevalence`이고, 여기에 `1 - specificity`를 곱하면 FP의 몫입니다.",
        "정밀도는 `tp / (tp + fp)`입니다. 나누기 전에 분모가 0인지 확인합니다.",
    ],
)
def precision_from_prevalence(prevalence: float, recall: float, specificity: float) -> float | None:
    # A hundred cases of each class have exactly these rates, which have two decimal places.
    tp, tn = round(100 * recall), round(100 * specificity)
    counts = metrics.Counts(tp=tp, fp=100 - tn, fn=100 - tp, tn=tn)
    return expectation.expected_precision(counts, prevalence)


PAIRS = """
    pairs = len(positives) * len(negatives)
    if pairs == 0:
        return None
    wins = 0
    for positive in positives:
        for negative in negatives:
            if positive > negative:
                wins += 1
            elif positive == negative:
                wins += 0.5
    return wins / pairs
"""


def scores_by_class(dice: Dice) -> Arguments:
    rows = list(zip(*cases.scored(dice), strict=True))
    return tuple([score for actual, score in rows if actual == label] for label in (1, 0))


@exercise(
    "쌍을 세어 AUC 구하기",
    task="`positives`는 실제 양성의 점수, `negatives`는 실제 음성의 점수를 담은 리스트입니다. "
    "양성과 음성을 하나씩 짝지은 모든 쌍 가운데 양성의 점수가 더 높은 쌍의 비율을 돌려주세요. "
    "점수가 같은 쌍은 0.5로 세고, 쌍이 하나도 없으면 `None`을 돌려줍니다.",
    starter="""
        wins = 0
        # 모든 쌍의 점수를 견주세요.
        return None
    """,
    solution=PAIRS,
    fixed=[
        ([0.9, 0.4], [0.6, 0.1]),
        ([0.8, 0.7, 0.3], [0.5, 0.2]),
        ([0.5], [0.5, 0.5]),
        ([0.1], [0.7, 0.9]),
        ([0.8, 0.3], []),
        ([], [0.4]),
    ],
    generate=scores_by_class,
    wrong=[
        Wrong(PAIRS.replace("0.5", "0"), "점수가 같은 쌍을 빠뜨렸습니다. 동점은 0.5로 셉니다."),
        Wrong(PAIRS.replace(">", ">="), "점수가 같은 쌍을 1로 세었습니다. 동점은 0.5로 셉니다."),
        Wrong(PAIRS.replace(">", "<"), "방향이 반대입니다. 양성의 점수가 더 높은 쌍을 세세요."),
        Wrong(PAIRS.replace("*", "+"), "쌍의 개수는 양성 수와 음성 수의 합이 아니라 곱입니다."),
        Wrong(PAIRS.replace(" / pairs", ""), "쌍을 세기만 했습니다. 전체 쌍의 개수로 나누세요."),
        Wrong(
            PAIRS.replace("None", "0"),
            "쌍이 없으면 AUC는 0이 아니라 정의되지 않습니다. `None`을 돌려주세요.",
        ),
    ],
    hints=[
        "`positives`를 도는 반복문 안에서 `negatives`를 돌면 모든 쌍을 한 번씩 만납니다.",
        "양성의 점수가 높으면 1을, 같으면 0.5를 더합니다.",
        "쌍의 개수는 `len(positives) * len(negatives)`입니다. 0이 아니면 이 수로 나눕니다.",
    ],
)
def auc_by_pairs(positives: list[float], negatives: list[float]) -> float | None:
    return curves.Ranking(positives, negatives).roc_auc


MACRO = """
    recalls = []
    for index, row in enumerate(table):
        if sum(row) == 0:
            return None
        recalls.append(row[index] / sum(row))
    return sum(recalls) / len(recalls)
"""


def confusion_table(dice: Dice) -> Arguments:
    classes = range(dice.between(2, 4))
    return ([[dice.between(0, 20 if row == at else 5) for at in classes] for row in classes],)


@exercise(
    "매크로 재현율 계산하기",
    task="`table`은 행이 실제, 열이 예측인 혼동 행렬입니다. 클래스별 재현율의 매크로 평균을 "
    "돌려주세요. 실제 사례가 없는 클래스가 있으면 평균도 정의되지 않으므로 `None`을 돌려줍니다.",
    starter="""
        recalls = []
        for index, row in enumerate(table):
            # 이 클래스의 재현율을 구하세요.
            pass
        return None
    """,
    solution=MACRO,
    fixed=[
        ([[9, 3], [2, 2]],),
        ([[8, 1, 1], [2, 6, 0], [1, 0, 1]],),
        ([[90, 0], [10, 0]],),
        ([[5, 1], [0, 0]],),
    ],
    generate=confusion_table,
    wrong=[
        Wrong(
            MACRO.replace("enumerate(table)", "enumerate(zip(*table))"),
            "열의 합으로 나누면 정밀도입니다. 재현율의 분모는 실제 개수, 곧 행의 합입니다.",
        ),
        Wrong(
            "return sum(row[at] for at, row in enumerate(table)) / sum(map(sum, table))",
            "큰 클래스가 더 무겁게 들어가 정확도와 같아졌습니다. 클래스마다 같은 무게를 주세요.",
        ),
        Wrong(
            MACRO.replace(" / len(recalls)", ""),
            "재현율을 더하기만 했습니다. 클래스의 수로 나누세요.",
        ),
        Wrong(
            MACRO.replace("return None", "continue"),
            "실제 사례가 없는 클래스를 빼고 평균했습니다. 이때는 `None`을 돌려주세요.",
        ),
    ],
    hints=[
        "`row`는 실제 클래스가 `index`인 사례들입니다. 그 가운데 맞힌 개수는 `row[index]`입니다.",
        "`sum(row)`가 0이면 `None`을 돌려주고, 아니면 `row[index] / sum(row)`를 모읍니다.",
        "모은 재현율의 합을 클래스의 수로 나눕니다.",
    ],
)
def macro_recall(table: list[list[int]]) -> float | None:
    return multiclass.macro(table, metrics.recall)
