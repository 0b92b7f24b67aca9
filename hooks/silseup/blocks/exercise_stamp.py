"""The text that an exercise's stamp is made from, which must be the same in every build."""

import re
from collections.abc import Iterator

from silseup.blocks.catalogue import Catalogue
from silseup.blocks.problems import AuthorError
from silseup.blocks.separate_process import background, run_apart
from silseup.browser.references import resolve
from silseup.kit.exercises import Exercise


def _described(exercise: Exercise) -> str:
    # An object with no repr of its own shows its address.
    return re.sub(r" at 0x[0-9a-fA-F]+>", ">", repr((exercise.header, exercise.cases)))


def right_answers(exercise: Exercise, catalogue: Catalogue) -> str:
    """The signature and every case.

    A set of strings, and a dict made from one, has another order in each process. Sorting them
    would change the stamps that learners hold, so a process with a fixed hash seed writes them.
    """
    if "{" not in (described := _described(exercise)):
        return described
    files = catalogue.sources.copy_for([exercise.reference])
    written, ending = background().submit(run_apart, __name__, exercise.reference, files).result()
    if not written:
        raise AuthorError(f"the exercise '{exercise.name}' {ending}")
    return str(written[0])


def results(reference: str) -> Iterator[str]:
    yield _described(resolve(reference))
