"""민감도와 특이도만 알려진 검사."""

from typing import NamedTuple

from labs.expectation import expected_counts
from labs.metrics import Counts, exact


class Screening(NamedTuple):
    """어느 집단에 써도 민감도와 특이도는 그대로라고 가정한 검사."""

    sensitivity: float
    specificity: float

    @property
    def sample(self) -> Counts:
        """이 민감도와 특이도가 정확히 나오는 가장 작은 혼동 행렬."""
        tp, positives = exact(self.sensitivity).as_integer_ratio()
        tn, negatives = exact(self.specificity).as_integer_ratio()
        return Counts(tp=tp, fp=negatives - tn, fn=positives - tp, tn=tn)

    def among(self, prevalence: float) -> Counts:
        """기저율이 prevalence인 10,000명을 검사할 때 기대되는 네 칸."""
        counts = expected_counts(self.sample, prevalence)
        assert counts, "the sample holds both classes"
        return counts
