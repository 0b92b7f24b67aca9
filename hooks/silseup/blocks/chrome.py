"""Small parts that several blocks share."""

from silseup.kit.language import t
from silseup.kit.markup import Markup, tag


def python_status(needs_python: bool = True) -> Markup:
    """Says whether Python is loading, running or has failed. CSS shows the part that applies."""
    retry = tag("button", t("python.retry"), type="button", class_="link-button", data_retry=True)
    states = [
        tag("span", t("python.loading"), class_="when-loading"),
        tag("span", t("python.live"), class_="when-live"),
        tag("span", t("python.failed"), " ", retry, class_="when-failed"),
    ]
    return tag(
        "span",
        tag("span", t("python.needs_script"), class_="when-off"),
        states if needs_python else None,
        tag("span", t("python.unsupported"), class_="when-unsupported"),
        tag("span", t("python.incomplete"), class_="when-incomplete"),
        class_="python-status",
    )


def eyebrow(text: str) -> Markup:
    """The small label that says what kind of card this is."""
    return tag("span", text, class_="eyebrow")
