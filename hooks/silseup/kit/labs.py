"""A lab is one pure function: control values in, markup out."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypedDict

from silseup.kit.controls import Control, Slider
from silseup.kit.markup import Markup, join
from silseup.kit.references import Named, resolve

Goal = Callable[..., bool]


class Frame(TypedDict):
    """All that the page shows for one setting of the controls."""

    view: str
    readings: dict[str, str]
    goals: list[str]


def _parameters(function: Callable[..., object]) -> Sequence[str]:
    code = function.__code__
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]


class Lab(Named):
    def __init__(
        self, function: Callable[..., Markup], title: str, controls: Mapping[str, Control]
    ) -> None:
        super().__init__(function)
        if set(controls) != set(_parameters(function)):
            raise TypeError(
                f"lab '{self.name}' has the controls {sorted(controls)} "
                f"but the parameters {sorted(_parameters(function))}"
            )
        self.function, self.title, self.controls = function, title, controls
        self.goals: dict[str, Goal] = {}

    @property
    def main_control(self) -> str | None:
        """The control whose stops the build renders ahead: the first slider, or else the first."""
        sliders = [name for name, control in self.controls.items() if isinstance(control, Slider)]
        return next(iter(sliders or self.controls), None)

    def goal(self, check: Goal) -> Goal:
        """Declare a mission's goal: a function of any of the lab's parameters."""
        self.goals[Named(check).name] = check
        return check

    def frame(self, texts: Mapping[str, str]) -> Frame:
        values = {name: control.parse(texts[name]) for name, control in self.controls.items()}
        readings = {name: self.controls[name].reading(value) for name, value in values.items()}
        return {
            "view": str(join(self.function(**values))),
            "readings": {name: text for name, text in readings.items() if text is not None},
            "goals": [
                name
                for name, check in self.goals.items()
                if check(**{parameter: values[parameter] for parameter in _parameters(check)})
            ],
        }


def lab(title: str, /, **controls: Control) -> Callable[[Callable[..., Markup]], Lab]:
    """Make a function a lab, with one control for each of its parameters."""
    return lambda function: Lab(function, title, controls)


def render(reference: str, texts: Mapping[str, str]) -> Frame:
    """The browser's entry point."""
    found: Lab = resolve(reference)
    return found.frame(texts)
