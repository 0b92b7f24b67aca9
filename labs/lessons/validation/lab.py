"""A decision tree grown deeper and deeper, and validated with or without a leak."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import fsum
from typing import NamedTuple

from labs.features import Case
from labs.shared.mail_scatter import (
    AD_WORDS,
    NORMAL_MARK,
    SPAM_MARK,
    SYMBOLS,
    mail_marks,
    mail_scatter,
)
from labs.shared.tiles import tile, tiles
from labs.splits import k_fold, stratified_k_fold
from labs.tree import Tree, fit_tree
from silseup.kit.charts import Axis, Key, Layer, box, fixed, line, plot, point, rule
from silseup.kit.controls import Checkbox, Choice, Slider
from silseup.kit.korean import josa
from silseup.kit.labs import lab
from silseup.kit.marks import Mark
from silseup.kit.markup import Markup, readout, say, stack
from silseup.kit.numbers import percent, rounded, whole_percent

from .folds import fold_table
from .mails import MAILS, TEST_MAILS

FOLDS = 5
DEPTHS = range(1, 13)
SPLITS = stratified_k_fold([mail.label for mail in MAILS], FOLDS)
ROUNDS = {"holdout": 1, "folds": FOLDS}
TARGET = 0.75
NEAR = 0.026  # a little over one of the 40 mails in a fold

Range = tuple[float, float]


class Accuracies(NamedTuple):
    train: float
    validation: float
    test: float


CURVES = (
    (Key("학습", "green", "dashed"), Mark("green", "square"), "배운 메일"),
    (Key("검증", "violet"), Mark("violet", "circle"), "떼어 둔 메일"),
    (Key("테스트", "orange", "dotted"), Mark("orange", "triangle"), "새로 온 메일"),
)


def training_mails(fold: int, leak: bool) -> list[Case]:
    """With a leak, four in five validation mails have a copy here, as if all were stored twice."""
    train, validation = SPLITS[fold]
    copies = [case for at, case in enumerate(validation) if leak and at % FOLDS]
    return [MAILS[case] for case in train + copies]


@cache
def trained(fold: int, leak: bool) -> Tree:
    return fit_tree(training_mails(fold, leak))


@cache
def of_fold(fold: int, leak: bool, depth: int) -> Accuracies:
    predict = trained(fold, leak).predict
    held_out = [MAILS[case] for case in SPLITS[fold].validation]
    return Accuracies._make(
        sum(predict(features, depth) == label for features, label in mails) / len(mails)
        for mails in (training_mails(fold, leak), held_out, TEST_MAILS)
    )


@cache
def measured(depth: int, method: str = "folds", leak: bool = False) -> Accuracies:
    rounds = [of_fold(fold, leak, depth) for fold in range(ROUNDS[method])]
    return Accuracies._make(fsum(each) / len(each) for each in zip(*rounds, strict=True))


def best_depth(method: str = "folds", leak: bool = False) -> int:
    return max(DEPTHS, key=lambda depth: rounded(measured(depth, method, leak).validation, 3))


def meaning(depth: int, method: str, leak: bool) -> Markup:
    now, best = measured(depth, method, leak), best_depth(method)
    if leak:
        return say(
            "검증용 메일을 미리 보고 학습했습니다. ",
            f"검증 정확도 {josa(percent(now.validation), '은')} 믿을 수 없습니다.",
        )
    if measured(best, method, leak).validation - now.validation < NEAR:
        return say("검증 정확도가 가장 높은 수준입니다. 이 근처의 깊이를 고르면 됩니다.")
    if depth < best:
        return say(
            "나무가 너무 단순해서 학습 정확도와 검증 정확도가 모두 낮습니다. 과소적합입니다."
        )
    return say("학습 정확도는 올랐지만 검증 정확도는 가장 높을 때보다 낮습니다. 과대적합입니다.")


@cache
def _curves(method: str, leak: bool) -> Layer:
    columns = zip(*(measured(depth, method, leak) for depth in DEPTHS), strict=True)
    return fixed(
        *(
            line(list(zip(DEPTHS, column, strict=True)), key.tone, key.stroke)
            for column, (key, _, _) in zip(columns, CURVES, strict=True)
        )
    )


def spam_regions(tree: Tree, depth: int, ranges: Sequence[Range]) -> Iterator[Sequence[Range]]:
    if not depth or not tree.branch:
        if tree.label:
            yield ranges
        return
    feature, limit, low, high = tree.branch
    start, end = ranges[feature]
    for child, part in ((low, (start, limit)), (high, (limit, end))):
        yield from spam_regions(child, depth - 1, [*ranges[:feature], part, *ranges[feature + 1 :]])


@cache
def _mails(leak: bool) -> Layer:
    mails = training_mails(0, leak)
    return fixed(mail_marks(mails, 0, NORMAL_MARK, 4.5), mail_marks(mails, 1, SPAM_MARK, 6))


@cache
def _learned(depth: int, leak: bool) -> Markup:
    whole = [(axis.low, axis.high) for axis in (AD_WORDS, SYMBOLS)]
    regions = [box(xs, ys, "blue") for xs, ys in spam_regions(trained(0, leak), depth, whole)]
    return mail_scatter(
        fixed(*regions),
        _mails(leak),
        label=f"학습용 메일과, 깊이 {depth}의 나무가 스팸으로 예측하는 영역 {len(regions)}곳",
        note="색칠: 1회의 나무가 스팸으로 예측하는 곳",
    )


@cache
def rounds_table(depth: int, method: str, leak: bool) -> Markup:
    results = [percent(of_fold(fold, leak, depth).validation) for fold in range(ROUNDS[method])]
    names = [f"폴드 {fold + 1}" for fold in range(FOLDS)]
    return fold_table(names, k_fold(FOLDS, FOLDS)[: len(results)], results)


@lab(
    "나무를 키우며 검증하기",
    depth=Slider("나무의 깊이", DEPTHS[0], DEPTHS[-1], value=10),
    method=Choice("검증 방법", {"folds": "5-겹 교차 검증", "holdout": "홀드아웃"}),
    leak=Checkbox("데이터 누수 일으키기"),
)
def validation(depth: int, method: str, leak: bool) -> Markup:
    shown = list(zip(Accuracies._fields, measured(depth, method, leak), CURVES, strict=True))
    return stack(
        plot(
            Axis(
                "나무의 깊이(복잡도)", DEPTHS[0], DEPTHS[-1], ticks=tuple(DEPTHS), control="depth"
            ),
            Axis("정확도", 0.6, 1, whole_percent, ticks=(0.6, 0.8, 1)),
            _curves(method, leak),
            rule(x=depth),
            *(point(depth, value, mark) for _, value, (_, mark, _) in shown),
            label="나무의 깊이에 따른 학습, 검증, 테스트 정확도",
            height=100,
            legend=[key for key, _, _ in CURVES],
        ),
        tiles(
            *(
                tile(key.label, readout(name, percent(value)), value, note, key.tone)
                for name, value, (key, _, note) in shown
            )
        ),
        meaning(depth, method, leak),
        _learned(depth, leak),
        rounds_table(depth, method, leak),
    )


@validation.goal
def generalises(depth: int, method: str, leak: bool) -> bool:
    return method == "folds" and not leak and rounded(measured(depth).validation, 3) >= TARGET
