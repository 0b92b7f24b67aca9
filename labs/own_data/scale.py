"""Thresholds for scores of any range, written so that typing them in gives the same counts."""

from math import ceil, floor, isfinite, log10
from typing import NamedTuple

from labs.curves import NOBODY, Ranking

MOST_PLACES = 9  # of a slider's step


def written(threshold: float) -> str:
    """Every digit that the number needs, and at least two places."""
    short = f"{threshold + 0.0:.2f}"
    return short if float(short) == threshold else repr(threshold)


class Scale(NamedTuple):
    """A slider that covers the scores, and where it starts."""

    low: float
    high: float
    step: float
    start: float

    @classmethod
    def of(cls, lowest: float, highest: float) -> "Scale":
        if lowest >= 0 and highest <= 1:
            return cls(0, 1, 0.01, 0.5)
        span = highest - lowest or abs(highest)
        places = min(-floor(log10(span / 50)), MOST_PLACES)
        step = 10.0**-places

        def stop(steps: int) -> float:
            return round(steps * step, places)

        # One step beyond each end, whatever the division rounds to.
        low, high = floor(lowest / step) - 1, ceil(highest / step) + 1
        low = 0 if low < 0 <= lowest else low
        start = 0 if lowest < 0 < highest else round(stop((low + high) // 2), places - 1)
        return cls(stop(low), stop(high), step, start)

    @property
    def is_unit(self) -> bool:
        return (self.low, self.high) == (0, 1)

    def threshold(self, text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            return self.start
        return value if isfinite(value) else self.start

    def clamped(self, threshold: float) -> float:
        return min(max(threshold, self.low), self.high)


def shortest(ranking: Ranking, threshold: float, scale: Scale) -> float:
    """A number with few digits that flags exactly the same cases. Rounding would flag others."""
    counts = ranking.counts_at(threshold)
    if threshold == NOBODY:
        beyond = ranking.counts_at(scale.high).flagged
        return round(scale.high + scale.step, MOST_PLACES) if beyond else scale.high
    for places in range(2, 16):
        nearest = round(threshold, places)
        for candidate in (nearest, round(nearest - 10.0**-places, places)):
            if candidate <= threshold and ranking.counts_at(candidate) == counts:
                return candidate
    return threshold
