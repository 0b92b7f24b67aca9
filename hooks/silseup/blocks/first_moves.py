"""The settings that one move of a control, a button or a chart can give a lab."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from html.parser import HTMLParser
from itertools import product

from silseup.blocks.frames import MOST_STOPS
from silseup.kit.controls import NumberBox, Slider
from silseup.kit.labs import Lab

NUMBER = re.compile(r"-?\d{1,15}(?:\.\d{1,9})?")
GRID_STEPS = 20  # along each axis of a drag that has two

Stops = Mapping[str, Sequence[str]]


def likely_numbers(start: str) -> list[str]:
    """For a box that starts at 0.35: nothing, 0 to 1 by hundredths, and 0.35's neighbours."""
    number = Decimal(start)
    places = len(start.partition(".")[2])
    step = Decimal(10) ** (number.adjusted() - 1)
    step = (step if places else max(step, Decimal(1))).copy_sign(number)
    numbers = [step * count for count in range(101)]
    numbers += (number + Decimal(count).scaleb(-places) for count in range(-5, 6))
    return ["", *(f"{form:f}" for each in numbers for form in (each, each.normalize()))]


class FirstMoves(HTMLParser):
    """Reads a lab's markup, since the view decides what a `Drawn` control or a button can set."""

    def __init__(self, lab: Lab, texts: Mapping[str, str], view: str) -> None:
        super().__init__()
        self._controls = lab.controls
        self._drawn_stops: dict[str, list[str]] = {}
        self._setters: list[dict[str, str]] = []
        self._drags: list[tuple[str, str]] = []
        self._select = ""
        self.feed("".join(each.draw(name, texts[name]) for name, each in lab.controls.items()))
        self.feed(view)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "select":
            self._select = given.get("name", "")
        elif tag == "option" and "value" in given:
            self._drawn_stops.setdefault(self._select, []).append(given["value"])
        elif tag == "input" and "hidden" not in given and given.get("name") in self._controls:
            with suppress(KeyError, ValueError, OverflowError):  # an input of the author's own
                self._drawn_stops.setdefault(given["name"], []).extend(self._input_stops(given))
        if "data-set" in given:
            self._setters.append(json.loads(given["data-set"]))
        if "data-drag-x" in given and "data-drag-y" in given:
            x, y = (given[f"data-drag-{axis}"].partition(" ")[0] for axis in "xy")
            self._drags.append((x, y))

    def _input_stops(self, given: Mapping[str, str]) -> Sequence[str]:
        kind, value = given.get("type", "text"), given.get("value", "")
        if kind == "range":
            low, high, step = float(given["min"]), float(given["max"]), float(given.get("step", 1))
            slider = Slider("", low, high, step=step, value=low)
            return slider.stops if (high - low) / step < MOST_STOPS else ()
        if kind in ("radio", "checkbox"):
            return value, given.get("data-unchecked", value)
        starts = [value, *given.get("placeholder", "").split()[-1:]]
        starts += ["0"] * isinstance(self._controls[given["name"]], NumberBox)
        start = next(filter(NUMBER.fullmatch, starts), None)
        return likely_numbers(start) if start else ()

    def _stops(self, name: str) -> Sequence[str]:
        control = self._controls.get(name)
        return (control.stops or self._drawn_stops.get(name, ())) if control else ()

    def _as_held(self, name: str, text: str) -> str:
        """A button may give a slider 5.0, which the slider holds as 5."""
        with suppress(ValueError):
            if isinstance(control := self._controls.get(name), Slider):
                return control.spelled(text)
        return text

    @property
    def grids(self) -> list[Stops]:
        """For each drag along two axes, stops few enough that every pair can have a frame."""
        pairs = ({name: self._stops(name) for name in drag} for drag in dict.fromkeys(self._drags))
        return [
            {name: _thinned(stops) for name, stops in pair.items()}
            for pair in pairs
            if len(pair) == 2 and all(pair.values())
        ]

    def __iter__(self) -> Iterator[Mapping[str, str]]:
        for name in self._controls:
            if len(stops := self._stops(name)) <= MOST_STOPS:
                yield from ({name: stop} for stop in stops)
        for setter in self._setters:
            yield {name: self._as_held(name, text) for name, text in setter.items()}
        for grid in self.grids:
            yield from (dict(zip(grid, pair, strict=True)) for pair in product(*grid.values()))


def _thinned(stops: Sequence[str]) -> list[str]:
    places = (round(step * (len(stops) - 1) / GRID_STEPS) for step in range(GRID_STEPS + 1))
    return [stops[place] for place in dict.fromkeys(places)]
