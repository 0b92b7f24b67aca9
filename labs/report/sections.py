"""A result's summary, main figures and further sections, in the lab and as a page to save."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from json import dumps
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from silseup.kit.controls import picker, setter
from silseup.kit.exports import download_button, print_button
from silseup.kit.markup import Child, Markup, join, stack, tag

from .analysis import BinaryResult, MulticlassResult, Result
from .binary_view import counted, curves, metrics_table, threshold_controls
from .choices_view import choices_view, column_options, first_rows, model_pickers, summary
from .distribution import distribution
from .findings import findings_view
from .grouping import Grouping
from .mistakes import binary_mistakes, multiclass_mistakes
from .multiclass_view import classes_view, errors_view
from .other_model import Comparison
from .parts import fine_print, learn_more, title
from .picks import Aims, picks_view
from .predictions import Analysis
from .probabilities import (
    ClassScores,
    calibration_view,
    class_calibration_view,
    class_scores,
    gains_view,
)
from .progress import SILENT, Progress
from .reading import Choices, Reading
from .scale import written
from .script import script_around_threshold

MOST_QUICK_CELLS = 50_000  # rows × score columns; with more, a section waits until it is opened
Kept = TypeVar("Kept")


class Settings(NamedTuple):
    """The controls that leave the reading as it is."""

    threshold: float
    aims: Aims
    group: str
    other: Choices
    opened: list[str]


class Section(NamedTuple):
    """`draw` gives the section's controls, and its figures if it has any yet."""

    key: str
    title: str
    draw: Callable[[Settings], tuple[Child, Child]]
    lesson: tuple[str, str] | None = None


def _halves(left: Child, right: Child) -> Markup:
    return tag("div", stack(left), stack(right), class_="halves")


class Report:
    """Whatever takes longer with more rows is worked out once, so that a slider never waits."""

    def __init__(self, found: Analysis, reading: Reading, result: Result) -> None:
        # A copy, so that the report goes when the analysis does.
        self.found, self.reading, self.result = replace(found), reading, result
        cells = len(result.cases.y_true) * max(1, len(reading.score_columns()))
        self.is_quick = cells <= MOST_QUICK_CELLS
        self._kept: dict[str, tuple[Hashable, Any]] = {}

    def _keep(self, name: str, make: Callable[[], Kept], key: Hashable = None) -> Kept:
        """The latest value under each name."""
        if name not in self._kept or self._kept[name][0] != key:
            self._kept.pop(name, None)
            self._kept[name] = key, make()
        kept: Kept = self._kept[name][1]
        return kept

    def _progress(self) -> Progress:
        return SILENT if self.is_quick else Progress()

    def _grouping(self, settings: Settings) -> Grouping | None:
        if not (column := self.reading.column(settings.group)):
            return None
        return self._keep("groups", lambda: Grouping(self.result, column, self._progress()), column)

    def _comparison(self, settings: Settings) -> Comparison | None:
        if not self.reading.column(settings.other.score):
            return None
        return self._keep(
            "comparison",
            lambda: Comparison(self.reading, self.result, settings.other, self._progress()),
            settings.other,
        )

    def _groups(self, settings: Settings) -> tuple[Child, Child]:
        grouping = self._grouping(settings)
        chosen = settings.group if grouping else ""

        def control() -> Markup:
            options = {"": "나누지 않음"} | column_options(self.reading.columns)
            return tag("div", picker("집단을 나눌 열", "group", options, chosen), class_="pickers")

        body = grouping.draw(settings.threshold) if grouping else None
        return self._keep("group picker", control, chosen), body

    def _compared(self, settings: Settings) -> tuple[Child, Child]:
        other = self._comparison(settings)
        reading, question = (other.reading, other.question) if other else (None, None)
        controls = self._keep(
            "model pickers", lambda: model_pickers(self.reading, reading, question), settings.other
        )
        return controls, other.draw(settings.threshold) if other and not question else None

    def _binary_sections(self, result: BinaryResult) -> Iterator[Section]:
        def mistakes(settings: Settings) -> tuple[Child, Child]:
            draw = self._keep("mistakes", lambda: binary_mistakes(self.reading, result))
            return None, draw(settings.threshold)

        def picks(settings: Settings) -> tuple[Child, Child]:
            aims = settings.aims
            return None, self._keep("picks", lambda: picks_view(result, aims), aims)

        if not result.is_hard:
            yield Section("picks", "목표에 맞는 임계값", picks, ("decision", "임계값 결정"))
            yield self._calibration(lambda: calibration_view(result))
            gains = self._fixed("gains", lambda: gains_view(result))
            yield Section("gains", "이익 도표와 향상도", gains, ("ranking", "이익 도표"))
        yield Section("mistakes", "크게 틀린 사례", mistakes)

    def _multiclass_sections(self, result: MulticlassResult) -> Iterator[Section]:
        def scores() -> ClassScores:
            progress = self._progress().part(0, 0.6)
            return self._keep("scores", lambda: class_scores(self.reading, result, progress))

        def mistakes() -> Markup:
            return multiclass_mistakes(self.reading, result, scores().confidence)

        if self.reading.notation:
            progress = self._progress().part(0.6, 1)
            yield self._calibration(lambda: class_calibration_view(result, scores(), progress))
        yield Section("mistakes", "크게 틀린 사례", self._fixed("mistakes", mistakes))

    def _fixed(
        self, name: str, draw: Callable[[], Markup]
    ) -> Callable[[Settings], tuple[Child, Child]]:
        return lambda _: (None, self._keep(name, draw))

    def _calibration(self, draw: Callable[[], Markup]) -> Section:
        fixed = self._fixed("calibration", draw)
        return Section("calibration", "확률 보정", fixed, ("calibration", "확률 보정"))

    def _sections(self) -> Iterator[Section]:
        if isinstance(self.result, BinaryResult):
            yield from self._binary_sections(self.result)
        else:
            yield from self._multiclass_sections(self.result)
        yield Section("groups", "집단별 성능", self._groups, ("groups", "집단별 평가"))
        yield Section("comparison", "두 모델 비교", self._compared, ("comparing", "모델 비교"))

    def _fold_out(self, section: Section, settings: Settings) -> Markup:
        controls: Child
        body: Child = None
        opening = None
        # Until a column is chosen, the last two sections cost nothing.
        if self.is_quick or section.key in (*settings.opened, "groups", "comparison"):
            controls, body = section.draw(settings)
        else:
            opened = " ".join([*settings.opened, section.key])
            controls, opening = setter("계산하기", opened=opened), dumps({"opened": opened})
        content = stack(
            tag("div", controls, class_="stack screen-only") if controls else None,
            body,
            learn_more(*section.lesson) if section.lesson else None,
        )
        return tag(
            "details",
            tag("summary", section.title, data_set=opening),
            content,
            class_="report-section" if body else "report-section screen-only",
            data_section=section.key,
        )

    def _main(self, threshold: float, clickable: bool) -> Markup:
        result = self.result
        if isinstance(result, MulticlassResult):
            return self._keep(
                "main",
                lambda: _halves(classes_view(result, clickable), errors_view(result)),
                clickable,
            )
        ranking = result.ranking
        counts = ranking.counts_at(threshold)
        if result.is_hard:
            return _halves(counted(ranking, counts), metrics_table(ranking, counts))
        scores = self._keep("distribution", lambda: distribution(result))(threshold)
        return _halves(
            (scores, counted(ranking, counts)),
            (metrics_table(ranking, counts), curves(ranking, threshold)),
        )

    def script(self, settings: Settings) -> str:
        grouping, other = self._grouping(settings), self._comparison(settings)
        other = None if other and other.question else other
        parts = self._keep(
            "script",
            lambda: script_around_threshold(
                self.found, grouping.groups if grouping else None, other
            ),
            (grouping, other),
        )
        return written(settings.threshold).join(parts)

    def _exports(self, settings: Settings) -> Markup:
        sources = [file.source for file in self.found.files]
        is_binary = isinstance(self.result, BinaryResult)
        buttons = [
            download_button("보고서 저장(HTML)", "report-page"),
            print_button("보고서 인쇄"),
            download_button("임계값 표(CSV)", "threshold-table") if is_binary else None,
            download_button("파이썬 코드", "python-code"),
            None if sources[0].text is None else download_button("데이터 파일", "data-file"),
        ]
        names = ", ".join(f"‘{source.filename}’" for source in sources)
        code = tag(
            "details",
            tag("summary", "같은 숫자를 내는 scikit-learn 코드"),
            tag("p", f"{names} 파일과 같은 폴더에서 실행하세요."),
            tag("pre", self.script(settings)),
        )
        rows = tag(
            "details",
            tag("summary", "읽은 표의 앞부분"),
            self._keep("first rows", lambda: first_rows(self.reading)),
        )
        return tag(
            "div",
            title("가져가기"),
            tag("div", buttons, class_="exports"),
            fine_print("보고서에는 크게 틀린 행의 내용이 들어갑니다. 공유하기 전에 확인하세요."),
            code,
            rows,
            class_="stack part screen-only",
        )

    def _findings(self, with_hints: bool) -> Markup:
        return findings_view(self.reading, self.result, self.is_quick, with_hints)

    def draw(self, settings: Settings | None, typed: str) -> Markup:
        """There are no settings while the threshold that is typed is no number."""
        top = self._keep("top", lambda: choices_view(self.found, self._findings(True)))
        controls = None
        if isinstance(self.result, BinaryResult) and not self.result.is_hard:
            threshold = settings.threshold if settings else None
            controls = threshold_controls(self.result.scale, threshold, typed)
        if not settings:
            return stack(top, tag("div", controls, class_="part"))
        sections = [self._fold_out(section, settings) for section in self._sections()]
        at = settings.threshold
        main = stack(self._keep("figures", lambda: self._main(at, True), at), sections)
        return stack(top, tag("div", controls, main, class_="part"), self._exports(settings))

    def page(self, settings: Settings) -> Markup:
        """Every section that has figures, unfolded and with no control."""
        is_scored = isinstance(self.result, BinaryResult) and not self.result.is_hard
        heading = f"임계값 {written(settings.threshold)}에서의 성능" if is_scored else "성능"
        parts: list[tuple[str, Child]] = [(heading, self._main(settings.threshold, False))]
        for section in self._progress().over(list(self._sections())):
            body = section.draw(settings)[1]
            if section.key == "picks" and isinstance(self.result, BinaryResult):
                body = picks_view(self.result, settings.aims, with_controls=False)
            parts.append((section.title, body))
        sections = [tag("section", tag("h2", name), stack(body)) for name, body in parts if body]
        top = stack(summary(self.found), self._findings(False))
        return tag("div", join(top, sections), data_lab="own-data")


_reports: WeakKeyDictionary[Analysis, Report] = WeakKeyDictionary()


def report_of(found: Analysis) -> Report | None:
    """None while the lab is asking something."""
    if found.reading and found.result and found not in _reports:
        _reports[found] = Report(found, found.reading, found.result)
    return _reports.get(found)
