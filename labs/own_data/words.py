"""What people call their labels and their columns."""

import re
from collections.abc import Collection
from typing import Literal
from unicodedata import normalize

Role = Literal["id", "score", "prediction", "truth", "label"]

NO_POSITIVE = "\N{EMPTY SET}"  # chosen as the positive label when every case is negative


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


POSITIVE = _words(
    "1 + true t yes y o positive pos spam fraud malignant abnormal anomaly defect churn "
    "양성 스팸 악성 불량 사기 이상 비정상 이탈 부도 감염 예 네 참"
)
NEGATIVE = _words(
    "0 -1 - false f no n x negative neg ham benign normal legit "
    "음성 정상 양품 유지 아니오 아니요 거짓"
) | {"not spam"}
MISSING = _words("na n/a nan <na> null ? 결측") | {""}
TOTALS = _words("합계 총계 소계 총합 계 평균 전체 요약 total totals sum mean average") | {
    "grand total",
    "총합계",
    "합 계",
}
PLAIN_LABEL_NAMES = _words("y label labels target 라벨 레이블 타깃 타겟")
NEGATORS = _words("not non 아님 아닌 아닐")
# The first role that fits wins, so `predicted_label` is a prediction and `label_score` a score.
ROLES: dict[Role, frozenset[str]] = {
    "id": _words("id idx index no unnamed row fold 번호 순번 연번 학번 아이디"),
    "score": _words(
        "score scores p prob probs proba probas probability probabilities logit logits decision "
        "confidence conf 점수 확률 스코어 신뢰도"
    ),
    "prediction": _words(
        "pred preds predict predicted prediction predictions hat yhat ypred output 예측 판정 추정"
    ),
    "truth": _words("true truth ytrue actual gt gold answer observed 실제 정답 참값"),
    "label": PLAIN_LABEL_NAMES | _words("class outcome 클래스 여부"),
}

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"))
_WHOLE = re.compile(r"\+?(-?\d+)(?:[.,]0+(?:e\+0+)?)?")
_EXCEL_ERROR = re.compile(r"#(n/a|[a-z/0]+[!?])")


def key_of(cell: str) -> str:
    """One spelling for ` Spam` and `SPAM`, and for `1`, `1.0` and `１`."""
    key = " ".join(normalize("NFKC", cell).translate(_INVISIBLE).casefold().split())
    key = key.replace("−", "-")
    number = _WHOLE.fullmatch(key)
    return number[1] if number else key


def is_missing(key: str) -> bool:
    return key in MISSING or _EXCEL_ERROR.fullmatch(key) is not None


def polarity(key: str) -> bool | None:
    """True for a word that usually means positive, False for negative, None for any other."""
    return True if key in POSITIVE else False if key in NEGATIVE else None


def usual_positive(keys: Collection[str]) -> str | None:
    """None where only the learner can know: 1 and 2, or 양성 (benign) and 악성."""
    sides = {polarity(key): key for key in keys}
    if None in sides or len(sides) != len(keys) or not keys:
        return None
    return sides.get(True, NO_POSITIVE)


def mentioned(name: str, words: Collection[str]) -> list[str]:
    """The words in a column's name. Korean runs words together, so there any part counts."""
    spaced = key_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    tokens = re.findall(r"non(?=[a-z]{3})|[a-z]+|\d+", spaced)
    return [word for word in words if word in (tokens if word.isascii() else spaced)]


def role_of(name: str) -> Role | None:
    fitting = [role for role, words in ROLES.items() if mentioned(name, words)]
    # `prob_no` is the score of the class "no", not a number.
    return "score" if "score" in fitting else next(iter(fitting), None)


def speaks_for(name: str, labels: Collection[str], positive: str) -> bool | None:
    """Whether a name such as `proba_1` or `정상 확률` is of the positive class, if it says."""

    def longest(words: Collection[str]) -> str | None:
        found = mentioned(name, [word for word in words if len(word) > 1 or word.isdigit()])
        return max(sorted(found), key=len, default=None)

    is_negated = bool(mentioned(name, NEGATORS))
    if label := longest(labels):
        return (label == positive) != (is_negated and not mentioned(label, NEGATORS))
    word = longest(POSITIVE | NEGATIVE)
    if word is None or polarity(positive) is None:
        return None
    return (polarity(word) == polarity(positive)) != is_negated
