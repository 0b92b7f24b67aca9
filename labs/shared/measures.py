"""How each metric is named, drawn and spelled out as a fraction of the four counts."""

from typing import NamedTuple

from labs import metrics
from labs.metrics import Counts, Metric
from labs.shared.outcomes import FN, FP, OUTCOMES, TN, TP, Outcome
from silseup.kit.charts import Key
from silseup.kit.charts.axes import Stroke
from silseup.kit.marks import Tone, meter
from silseup.kit.markup import Child, Markup, fraction, join, readout, tag
from silseup.kit.numbers import decimal, percent, rounded, whole


class Measure(NamedTuple):
    """An outcome listed twice counts twice. The value itself always comes from `compute`."""

    key: str
    name: str
    compute: Metric
    numerator: tuple[Outcome, ...]
    denominator: tuple[Outcome, ...]
    whole_name: str
    why_undefined: str
    tone: Tone = "ink"
    stroke: Stroke = "solid"

    def parts(self, counts: Counts) -> tuple[int, int]:
        """The numerator and the denominator, each as one number."""
        top = sum([getattr(counts, cell.key) for cell in self.numerator])
        return top, sum([getattr(counts, cell.key) for cell in self.denominator])

    @property
    def legend(self) -> Key:
        return Key(self.name, self.tone, self.stroke)


ACCURACY = Measure(
    "accuracy",
    "정확도",
    metrics.accuracy,
    (TP, TN),
    OUTCOMES,
    "전체",
    "데이터가 없음",
    "muted",
    "dotted",
)
PRECISION = Measure(
    "precision",
    "정밀도",
    metrics.precision,
    (TP,),
    (TP, FP),
    "양성으로 예측한 것",
    "양성 예측이 없음",
    "green",
)
RECALL = Measure(
    "recall",
    "재현율",
    metrics.recall,
    (TP,),
    (TP, FN),
    "실제 양성",
    "실제 양성이 없음",
    "violet",
    "dashed",
)
F1 = Measure(
    "f1",
    "F1",
    metrics.f_beta,
    (TP, TP),
    (TP, TP, FP, FN),
    "2×TP + FP + FN",
    "실제 양성도 양성 예측도 없음",
)
SPECIFICITY = Measure(
    "specificity", "특이도", metrics.specificity, (TN,), (TN, FP), "실제 음성", "실제 음성이 없음"
)
FALSE_POSITIVE_RATE = Measure(
    "fpr", "위양성률", metrics.false_positive_rate, (FP,), (FP, TN), "실제 음성", "실제 음성이 없음"
)


def as_shown(value: float | None) -> float:
    """A rate as `percent` shows it, for a goal to judge. An undefined rate counts as 0."""
    return rounded(value or 0, 3)


def _sum(cells: tuple[Outcome, ...], counts: Counts | None, plus: str) -> Markup:
    terms: list[Child] = []
    for cell in dict.fromkeys(cells):
        times = f"{cells.count(cell)}×" if cells.count(cell) > 1 else ""
        terms += plus, times, cell.number(counts) if counts else cell.term
    return join(terms[1:])


def spelled(measure: Measure, counts: Counts | None = None, plus: str = " + ") -> Markup:
    """The metric's fraction: in letters, or filled with these counts."""
    return fraction(_sum(measure.numerator, counts, plus), _sum(measure.denominator, counts, plus))


def equation(measure: Measure, counts: Counts) -> Markup:
    """정밀도 = letters = numbers = result, for worked solutions."""
    value = measure.compute(counts)
    exact = value is None or value == rounded(value)
    steps = (
        join("= ", spelled(measure)),
        join("= ", spelled(measure, counts)),
        join("= " if exact else "≈ ", tag("b", decimal(value))),
    )
    return tag(
        "p", tag("b", measure.name), [tag("span", step) for step in steps], class_="equation"
    )


def _score(measure: Measure, counts: Counts) -> Markup:
    value = measure.compute(counts)
    working = spelled(measure, counts, plus="+")
    if measure is ACCURACY or counts.total > 9999:
        working = fraction(*map(whole, measure.parts(counts)))
    return tag(
        "div",
        tag("span", measure.name, class_="score-name"),
        tag("b", readout(measure.key, percent(value)), class_="score-value"),
        meter(value, measure.tone),
        tag("span", measure.why_undefined if value is None else working, class_="score-working"),
        class_=f"score tone-{measure.tone}" + " undefined" * (value is None),
    )


def scores(counts: Counts, *measures: Measure) -> Markup:
    """A tile for each metric: its value over its fraction, or why it has none."""
    return tag("div", [_score(measure, counts) for measure in measures], class_="scores")
