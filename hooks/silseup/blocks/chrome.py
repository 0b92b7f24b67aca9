"""Small parts that several blocks share."""

from silseup.kit.markup import Markup, tag


def python_status() -> Markup:
    """Says whether Python is loading, running or has failed. CSS shows the part that applies."""
    retry = tag("button", "다시 시도", type="button", class_="link-button", data_retry=True)
    return tag(
        "span",
        tag("span", "자바스크립트를 켜면 움직입니다", class_="when-off"),
        tag("span", "파이썬 준비 중", class_="when-loading"),
        tag("span", "파이썬 실행 중", class_="when-live"),
        tag("span", "파이썬 실행 실패 ", retry, class_="when-failed"),
        class_="python-status",
    )


def eyebrow(text: str) -> Markup:
    """The small label that says what kind of card this is."""
    return tag("span", text, class_="eyebrow")
