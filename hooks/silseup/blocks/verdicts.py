"""A choice question graded ahead, by the grader that the browser runs, so that nobody waits."""

import base64
from collections.abc import Iterator
from itertools import chain, combinations, islice

from silseup.blocks.packing import packed
from silseup.browser.quizzes import graded
from silseup.kit.questions import Answer, Choices

MOST_RESPONSES = 256  # all that eight options allow


def note_marks(count: int) -> list[str]:
    """Stand-ins for the feedback of written options, which is still Markdown. The page has it."""
    return [f"<!--note {index}-->" for index in range(count)]


def _picks(answer: Choices) -> Iterator[tuple[int, ...]]:
    """The likeliest first: none, one option, and then those nearest to the right answer."""
    options, right = range(len(answer.options)), set(answer.right)
    yield from chain([()], combinations(options, 1))
    if len(right) > 1:
        for count in range(len(options) + 1):
            picks = (sorted(right ^ set(wrong)) for wrong in combinations(options, count))
            yield from (tuple(pick) for pick in picks if len(pick) > 1)


def has_every_verdict(answer: Answer) -> bool:
    return isinstance(answer, Choices) and not any(islice(_picks(answer), MOST_RESPONSES, None))


def verdicts(answer: Answer) -> str:
    """Packed and in base64. A typed number has none, and a response left out waits for Python."""
    if not isinstance(answer, Choices):
        return ""
    responses = (list(map(str, pick)) for pick in islice(_picks(answer), MOST_RESPONSES))
    results = ((response, graded(answer, response)) for response in responses)
    return base64.b64encode(packed(results)).decode()
