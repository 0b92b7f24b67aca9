"""The one grader. The build holds an exercise's own answers to it, as the browser a learner's."""

import ast
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from silseup.browser.errors import explanation, line_number
from silseup.browser.sandbox import Execution, Sandbox
from silseup.browser.values import mismatch_hint, same, written
from silseup.kit.exercises.definition import Case, Exercise
from silseup.kit.language import t

LONGEST_CODE = 20_000
# Not all, so that code with a second, rarer mistake is still recognised.
LIKENESS = 2 / 3


@dataclass(frozen=True)
class Assessment:
    """`case` is the first that went wrong, and `result` what the code did there."""

    verdict: Literal["passed", "failed", "error"]
    hint: str | None = None
    case: Case | None = None
    result: Execution | None = None


def call_text(exercise: Exercise, case: Case) -> str:
    return f"{exercise.function.__name__}({', '.join(map(written, case.arguments))})"


def grade(exercise: Exercise, code: str, sandbox: Sandbox) -> Assessment:
    if len(code) > LONGEST_CODE:
        return Assessment("error", t("exercise.too_long", most=LONGEST_CODE))
    # The expected values are settled before the learner's code can touch what computes them.
    cases, name = exercise.cases, exercise.function.__name__
    sandbox.listener({"timed": True})
    loaded = sandbox.load(code)
    if loaded.error is not None:
        return Assessment("error", explanation(loaded.error), result=loaded)
    if not callable(sandbox.names.get(name)):
        return Assessment(
            "error", t("exercise.no_function", name=name, advice=_keep_header(exercise))
        )
    results = []
    for case in cases:
        results.append(result := _run(exercise, sandbox, case))
        if not _alike(result, Execution(case.expected)):
            verdict: Literal["failed", "error"] = "failed" if result.error is None else "error"
            hint = _typical_hint(exercise, code, sandbox, results)
            # The search for a hint ran later cases, and the page shows the last one's output.
            sandbox.listener({"call": call_text(exercise, case), "printed": result.printed})
            return Assessment(verdict, hint or _plain_hint(exercise, case, result), case, result)
    return Assessment("passed")


def _keep_header(exercise: Exercise) -> str:
    return t("exercise.keep_header", header=exercise.header)


def _alike(one: Execution, other: Execution) -> bool:
    return type(one.error) is type(other.error) and same(one.value, other.value)


def _run(exercise: Exercise, sandbox: Sandbox, case: Case) -> Execution:
    sandbox.listener({"call": call_text(exercise, case)})
    return sandbox.call(exercise.function.__name__, case.arguments)


def _operators(code: str) -> set[type]:
    return {type(node) for node in ast.walk(ast.parse(code)) if isinstance(node, ast.operator)}


def _could_be(code: str, wrong_code: str, results: Sequence[Execution]) -> bool:
    """Results that are mostly one value, as `//` gives 0, say little: the code must agree too."""
    counted = Counter((type(result.error), written(result.value)) for result in results)
    return max(counted.values()) <= len(results) / 2 or _operators(wrong_code) <= _operators(code)


def _typical_hint(
    exercise: Exercise, code: str, sandbox: Sandbox, so_far: list[Execution]
) -> str | None:
    """The hint of the listed wrong answer that fails here in the same way, and mostly elsewhere."""
    cases, failing = exercise.cases, len(so_far) - 1
    suspects = []
    sandbox.listener({"timed": False})  # the author's code is not the learner's to answer for
    for wrong in exercise.wrong:
        theirs, wrong_code = Sandbox(), exercise.code(wrong.body)
        theirs.load(wrong_code)
        run = partial(theirs.call, exercise.function.__name__)
        results = [run(case.arguments) for case in cases[: failing + 1]]
        if _alike(results[failing], so_far[failing]):
            results += [run(case.arguments) for case in cases[failing + 1 :]]
            if _could_be(code, wrong_code, results):
                suspects.append((wrong.hint, results))
    sandbox.listener({"timed": True})
    if not suspects:
        return None
    learners = so_far + [_run(exercise, sandbox, case) for case in cases[failing + 1 :]]
    likeness = {hint: _likeness(learners, results, cases) for hint, results in suspects}
    nearest = max(likeness, key=likeness.__getitem__)
    return nearest if likeness[nearest] >= LIKENESS else None


def _likeness(ones: list[Execution], others: list[Execution], cases: Sequence[Case]) -> float:
    """The share of agreement, among the cases that at least one of the two gets wrong."""
    agreements = [
        _alike(one, other)
        for one, other, case in zip(ones, others, cases, strict=True)
        if not (_alike(one, Execution(case.expected)) and _alike(one, other))
    ]
    return sum(agreements) / len(agreements)


def _plain_hint(exercise: Exercise, case: Case, result: Execution) -> str:
    if isinstance(result.error, TypeError) and line_number(result.error) is None:
        return t("exercise.other_parameters", advice=_keep_header(exercise))
    if result.error is not None:
        return explanation(result.error)
    if result.value is None and result.printed:
        return t("exercise.printed")
    return mismatch_hint(result.value, case.expected) or t("exercise.trace_it")
