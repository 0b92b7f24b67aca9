"""What a plot can hold. Positions are in the axes' own units."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal

from silseup.kit.charts.axes import Canvas, Layer, Stroke
from silseup.kit.marks import Mark, Tone
from silseup.kit.markup import tag

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

GOLDEN_STEP = 0.6180339887


def _stretched(canvas: Canvas, paths: str) -> str:
    """Paths cannot hold percentages, so they go in an inner picture that is 100 units wide."""
    return f'<svg viewBox="0 0 100 {canvas.height}" preserveAspectRatio="none">{paths}</svg>'


def _route(canvas: Canvas, points: Iterable[tuple[float, float | None]]) -> str:
    steps, pen = [], "M"
    for x, y in points:
        if y is not None:
            steps.append(f"{pen}{canvas.across(x):g} {canvas.down(y):g}")
        pen = "M" if y is None else "L"
    return "".join(steps)


def line(
    points: Sequence[tuple[float, float | None]], tone: Tone, stroke: Stroke = "solid"
) -> Layer:
    """A line through the points, broken where a value is undefined."""
    return lambda canvas: _stretched(
        canvas, f'<path class="line tone-{tone} {stroke}" d="{_route(canvas, points)}"/>'
    )


def area(points: Sequence[Point], tone: Tone, solid: bool = False) -> Layer:
    """The region between the points and the bottom axis."""

    def draw(canvas: Canvas) -> str:
        corners = [(points[-1][0], canvas.y.low), (points[0][0], canvas.y.low)] if points else []
        route = _route(canvas, [*points, *corners])
        fill = "mark" if solid else "wash"
        return _stretched(canvas, f'<path class="{fill} tone-{tone}" d="{route}"/>')

    return draw


def box(xs: Point, ys: Point, tone: Tone, solid: bool = False) -> Layer:
    """A rectangle, each side given from low to high: a bar if solid, else a tinted region."""

    def draw(canvas: Canvas) -> str:
        left, right = map(canvas.across, xs)
        bottom, top = map(canvas.down, ys)
        return (
            f'<rect class="{"mark" if solid else "wash"} tone-{tone}" x="{left:g}%" y="{top:g}" '
            f'width="{right - left:.2f}%" height="{bottom - top:.1f}"/>'
        )

    return draw


def rule(
    *, x: float | None = None, y: float | None = None, tone: Tone = "ink", stroke: Stroke = "solid"
) -> Layer:
    """A thin line right across the plot, at one x or at one y."""

    def draw(canvas: Canvas) -> str:
        left, right = (0, 100) if x is None else (canvas.across(x),) * 2
        top, bottom = (0, canvas.height) if y is None else (canvas.down(y),) * 2
        ends = f'x1="{left:g}%" x2="{right:g}%" y1="{top:g}" y2="{bottom:g}"'
        return f'<line class="rule tone-{tone} {stroke}" {ends}/>'

    return draw


def text(
    x: float,
    y: float,
    words: str,
    tone: Tone = "ink",
    anchor: Anchor | None = None,
    nudge: Point = (0, 0),
) -> Layer:
    """Words at a place, moved by `nudge` pixels. Near an edge they turn inward unless anchored."""

    def draw(canvas: Canvas) -> str:
        across = canvas.across(x)
        side = anchor or ("start" if across < 15 else "end" if across > 85 else "middle")
        place = {"x": f"{across:g}%", "dx": f"{nudge[0]:g}", "y": f"{canvas.down(y) + nudge[1]:g}"}
        return tag("text", words, **place, dy=4, class_=f"note tone-{tone} {side}")

    return draw


def point(x: float, y: float | None, mark: Mark, size: float = 10) -> Layer:
    """One mark with a rim, to stand out on a line. Nothing is drawn for an undefined value."""

    def draw(canvas: Canvas) -> str:
        centres = [] if y is None else [(0, canvas.down(y))]
        return f'<svg class="rimmed" x="{canvas.across(x):g}%">{mark.path(centres, size)}</svg>'

    return draw


@lru_cache(maxsize=2048)
def _column(canvas: Canvas, points: tuple[Point, ...], mark: Mark, size: float) -> str:
    centres = [(0, canvas.down(y)) for _, y in points]
    return f'<svg x="{canvas.across(points[0][0]):g}%">{mark.path(centres, size)}</svg>'


def marks(points: Sequence[Point], mark_at: Callable[[float], Mark], size: float = 9) -> Layer:
    """One mark per case, for points sorted by x. Cases that share an x share an element."""
    return lambda canvas: "".join(
        [_column(canvas, tuple(run), mark_at(x), size) for x, run in groupby(points, itemgetter(0))]
    )


def scatter_lane(xs: Iterable[float], low: float, high: float) -> list[Point]:
    """Sorted values spread between two heights, so that neighbours never hide each other."""
    return [
        (x, low + (high - low) * ((index * GOLDEN_STEP + 0.5) % 1))
        for index, x in enumerate(sorted(xs))
    ]


def handle(x: float) -> Layer:
    """The line that a learner drags, with a grip at its middle."""

    def draw(canvas: Canvas) -> str:
        grip = '<rect x="-13" y="-9" width="26" height="18" rx="9"/>'
        arrows = '<path d="M-3-4l-5 4 5 4zM3-4l5 4-5 4z"/>'
        return (
            f'<svg class="handle" x="{canvas.across(x):g}%"><line y1="-2" y2="{canvas.height}"/>'
            f'<g transform="translate(0 {canvas.height / 2:g})">{grip}{arrows}</g></svg>'
        )

    return draw


def fixed(*layers: Layer) -> Layer:
    """Layers drawn once and then reused. Keep the result, under `functools.cache` for instance."""
    return lru_cache(maxsize=4)(lambda canvas: "".join([layer(canvas) for layer in layers]))
