"""A column that may be a feature is never taken for the truth or the score without asking."""

import pytest

from labs.own_data.analysis import Choices
from labs.own_data.predictions import read_predictions
from silseup.kit.files import Upload


def analysed(header, *rows):
    text = "\n".join([header, *rows * 3])
    return read_predictions(Upload("scores.csv", text.encode())).analysis(Choices())


@pytest.mark.parametrize(
    "lines",
    [
        ("is_male,diagnosis,score", "1,B,0.1", "0,M,0.8", "1,M,0.7", "0,B,0.3"),
        ("회원여부,사기,점수", "1,0,0.1", "0,1,0.8", "1,1,0.7", "0,0,0.3"),
        ("class,survived,prob", "1,0,0.1", "0,1,0.8", "1,1,0.7", "0,0,0.3"),
        ("label,credit_score,pred", "0,710.5,0.1", "1,580.5,0.8", "1,640.5,0.7", "0,800.5,0.3"),
        ("label,prob_not_spam", "ham,0.9", "spam,0.2", "spam,0.3", "ham,0.7"),
        ("label,nonfraud_prob", "0,0.9", "1,0.2", "1,0.3", "0,0.7"),
        ("실제,스팸이 아닐 확률", "정상,0.9", "스팸,0.2", "스팸,0.3", "정상,0.7"),
    ],
    ids=lambda lines: lines[0],
)
def test_it_asks(lines):
    found = analysed(*lines)
    assert found.question
    assert found.result is None


def test_a_plain_name_needs_no_question_beside_a_feature():
    found = analysed("is_male,label,score", "1,0,0.1", "0,1,0.8", "1,1,0.7", "0,0,0.3")
    assert (found.truth.name, found.result.ranking.roc_auc) == ("label", 1)
