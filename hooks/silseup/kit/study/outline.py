"""What the build tells the browser's Python about the course."""

from collections.abc import Collection, Sequence
from typing import TypedDict

from silseup.kit.markup import Markup, tag


class Topic(TypedDict):
    """One lesson. `tasks` holds (kind, id, stamp), and `drills` maps names to references."""

    name: str
    title: str
    href: str
    tasks: Sequence[Sequence[str]]
    drills: dict[str, str]


Outline = Sequence[Topic]


class Refusal(Exception):
    """A request that cannot be met. The message tells the user why, in Korean."""


def chosen(outline: Outline, names: Collection[str]) -> list[Topic]:
    """The named topics that have drills, in the course's order."""
    topics = [topic for topic in outline if topic["name"] in names and topic["drills"]]
    if not topics:
        raise Refusal("주제를 하나 이상 골라 주세요.")
    return topics


def lesson_link(topic: Topic) -> Markup:
    return tag("a", topic["title"], href=topic["href"])
