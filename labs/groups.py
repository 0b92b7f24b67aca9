"""집단마다 따로 구한 지표와 집단 사이의 격차."""

from collections.abc import Mapping

from labs.metrics import Counts, Metric, exact, ratio, recall


def selection_rate(counts: Counts) -> float | None:
    """선택률: 전체 가운데 양성으로 예측한 비율."""
    return ratio(counts.flagged, counts.total)


def gap(groups: Mapping[str, Counts], metric: Metric) -> float | None:
    """가장 높은 집단과 가장 낮은 집단의 차이. 값이 정의되는 집단이 둘 이상이어야 합니다."""
    values = [value for value in map(metric, groups.values()) if value is not None]
    return float(exact(max(values)) - exact(min(values))) if len(values) > 1 else None


def demographic_parity_gap(groups: Mapping[str, Counts]) -> float | None:
    """선택률의 격차. 0이면 인구통계적 동등성을 만족합니다."""
    return gap(groups, selection_rate)


def equal_opportunity_gap(groups: Mapping[str, Counts]) -> float | None:
    """재현율의 격차. 0이면 기회 균등을 만족합니다."""
    return gap(groups, recall)


def pooled(groups: Mapping[str, Counts]) -> Counts:
    """모든 집단을 합친 혼동 행렬."""
    return Counts(
        tp=sum(counts.tp for counts in groups.values()),
        fp=sum(counts.fp for counts in groups.values()),
        fn=sum(counts.fn for counts in groups.values()),
        tn=sum(counts.tn for counts in groups.values()),
    )
