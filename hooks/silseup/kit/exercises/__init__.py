"""Code exercises: how a course defines one, and the grader for the build and the browser."""

from silseup.kit.exercises.definition import Arguments, Exercise, Wrong, exercise

__all__ = ["Arguments", "Exercise", "Wrong", "exercise"]
