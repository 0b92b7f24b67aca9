"""Every exercise that the course defines, by name."""

import pkgutil
from importlib import import_module

import labs.exercises
from silseup.kit.exercises import Exercise

EXERCISES = {
    found.name: found
    for module in pkgutil.iter_modules(labs.exercises.__path__)
    for found in vars(import_module(f"labs.exercises.{module.name}")).values()
    if isinstance(found, Exercise)
}
