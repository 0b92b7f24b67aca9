"""What a plot can hold. Positions are in the axes' own units, and what lies outside is cut."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal

from silseup.kit.charts.axes import Canvas, Layer, Stroke
from silseup.kit.marks import Mark, Tone, tone_class
from silseup.kit.markup import tag

Point = tuple[float, float]
"""A pair of numbers, usually (x, y)."""
Anchor = Literal["start", "middle", "end"]

GOLDEN_STEP = 0.6180339887


def _checked(mark: Mark) -> Mark:
    """A line takes a tone, so a tone is easily given for a mark too."""
    if not isinstance(mark, Mark):
        raise TypeError(f'expected a Mark, such as Mark("orange"), not {mark!r}')
    return mark


def _group(shapes: Iterable[str]) -> str:
    """When their number changes, the page parses only this element again."""
    return f"<g>{''.join(shapes)}</g>"


@lru_cache(maxsize=16)
def _placer(canvas: Canvas) -> Callable[[float, float], tuple[str, bool]]:
    """Gives a point's place in a path, and whether that is on the canvas. Most points stay put."""

    @lru_cache(maxsize=1024)
    def place(x: float, y: float) -> tuple[str, bool]:
        # Adding 0.0 turns -0.0 into 0.0, which the cache cannot tell apart.
        across, down = canvas.across(x) + 0.0, canvas.down(y) + 0.0
        return f"{across:g} {down:g}", 0 <= across <= 100 and 0 <= down <= canvas.height

    return place


def _path(canvas: Canvas, points: Iterable[tuple[float, float | None]], classes: str) -> str:
    """Paths cannot hold percentages, so they go in an inner picture that is 100 units wide."""
    steps, pen, clipped, place = [], "M", "", _placer(canvas)
    for x, y in points:
        if y is not None:
            step, is_inside = place(x, y)
            steps.append(pen + step)
            # Only when it must be, since clipping halves a line that runs along an edge.
            if not is_inside:
                clipped = ' class="clipped"'
        pen = "M" if y is None else "L"
    return (
        f'<svg viewBox="0 0 100 {canvas.height}" preserveAspectRatio="none"{clipped}>'
        f'<path class="{classes}" d="{"".join(steps)}"/></svg>'
    )


def line(
    points: Sequence[tuple[float, float | None]], tone: Tone, stroke: Stroke = "solid"
) -> Layer:
    """A line through the points, broken where a value is undefined."""
    if not isinstance(tone, str):
        raise TypeError('expected (x, y) pairs and a tone, as in line(list(zip(xs, ys)), "blue")')
    return lambda canvas: _path(canvas, points, f"line {tone_class(tone)} {stroke}")


def area(points: Sequence[Point], tone: Tone, solid: bool = False) -> Layer:
    """The region between the points and the bottom axis."""

    def draw(canvas: Canvas) -> str:
        corners = [(points[-1][0], canvas.y.low), (points[0][0], canvas.y.low)] if points else []
        fill = "mark" if solid else "wash"
        return _path(canvas, [*points, *corners], f"{fill} {tone_class(tone)}")

    return draw


def box(xs: Point, ys: Point, tone: Tone, solid: bool = False) -> Layer:
    """A rectangle, cut off at the axes' ends: a bar if solid, else a tinted region."""

    def draw(canvas: Canvas) -> str:
        left, right = sorted(min(max(canvas.across(x), 0), 100) for x in xs)
        top, bottom = sorted(min(max(canvas.down(y), 0), canvas.height) for y in ys)
        fill = "mark" if solid else "wash"
        return (
            f'<rect class="{fill} {tone_class(tone)}" x="{left:g}%" y="{top:g}" '
            f'width="{right - left:.2f}%" height="{bottom - top:.1f}"/>'
        )

    return draw


def rule(
    *, x: float | None = None, y: float | None = None, tone: Tone = "ink", stroke: Stroke = "solid"
) -> Layer:
    """A thin line right across the plot, at one x or at one y."""

    def draw(canvas: Canvas) -> str:
        if not canvas.holds(x, y):
            return ""
        left, right = (0, 100) if x is None else (canvas.across(x),) * 2
        top, bottom = (0, canvas.height) if y is None else (canvas.down(y),) * 2
        ends = f'x1="{left:g}%" x2="{right:g}%" y1="{top:g}" y2="{bottom:g}"'
        return f'<line class="rule {tone_class(tone)} {stroke}" {ends}/>'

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
        if not canvas.holds(x, y):
            return ""
        across = canvas.across(x)
        side = anchor or ("start" if across < 15 else "end" if across > 85 else "middle")
        place = {"x": f"{across:g}%", "dx": f"{nudge[0]:g}", "y": f"{canvas.down(y) + nudge[1]:g}"}
        return tag("text", words, **place, dy=4, class_=f"note {tone_class(tone)} {side}")

    return draw


def point(x: float, y: float | None, mark: Mark, size: float = 10) -> Layer:
    """One mark with a rim, to stand out on a line. Nothing is drawn for an undefined value."""
    _checked(mark)

    def draw(canvas: Canvas) -> str:
        centres = [(0, canvas.down(y))] if y is not None and canvas.holds(x, y) else []
        return f'<svg class="rimmed" x="{canvas.across(x):g}%">{mark.path(centres, size)}</svg>'

    return draw


class _Column(dict[Mark, str]):
    """The cases that share an x, drawn once with each mark that is asked for."""

    def __init__(self, canvas: Canvas, points: Sequence[Point], size: float) -> None:
        self.x, self.size = points[0][0], size
        self.across = canvas.across(self.x)
        self.centres = [(0, canvas.down(y)) for x, y in points if canvas.holds(x, y)]

    def __missing__(self, mark: Mark) -> str:
        path = _checked(mark).path(self.centres, self.size)
        self[mark] = drawn = f'<svg x="{self.across:g}%">{path}</svg>'
        return drawn


@lru_cache(maxsize=32)
def _columns(canvas: Canvas, points: tuple[Point, ...], size: float) -> list[_Column]:
    return [_Column(canvas, list(run), size) for _, run in groupby(points, itemgetter(0))]


def marks(points: Sequence[Point], mark_at: Callable[[float], Mark], size: float = 9) -> Layer:
    """One mark per case, for points sorted by x. Cases that share an x share an element."""
    if not callable(mark_at):
        raise TypeError(f'expected a function, such as lambda x: Mark("blue"), not {mark_at!r}')
    return lambda canvas: _group(
        [column[mark_at(column.x)] for column in _columns(canvas, tuple(points), size)]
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
        if not canvas.holds(x, None):
            return ""
        grip = '<rect x="-13" y="-9" width="26" height="18" rx="9"/>'
        arrows = '<path d="M-3-4l-5 4 5 4zM3-4l5 4-5 4z"/>'
        return (
            f'<svg class="handle" x="{canvas.across(x):g}%"><line y1="-2" y2="{canvas.height}"/>'
            f'<g transform="translate(0 {canvas.height / 2:g})">{grip}{arrows}</g></svg>'
        )

    return draw


def fixed(*layers: Layer) -> Layer:
    """Layers drawn once and then reused. Keep the result, under `functools.cache` for instance."""
    return lru_cache(maxsize=4)(lambda canvas: _group([layer(canvas) for layer in layers]))
