"""Whatever the layout, the lab gives the right counts or asks."""

import io
import random
import re
import zipfile

import pytest
from own_files import (
    CASES,
    CLEAN,
    LAYOUTS,
    TABLE,
    TOOLS,
    analysed,
    answered,
    assert_is_the_sample,
    rows,
    upload,
    view,
    workbook,
)

from labs.curves import Ranking
from labs.multiclass import class_counts
from labs.report import progress
from labs.report.analysis import MulticlassResult
from labs.report.predictions import read_predictions
from labs.report.reading import Choices


def cells(found):
    assert found.result, found.question.text
    counts = found.result.ranking.counts_at(0.5)
    return counts.tp, counts.fp, counts.fn, counts.tn


@pytest.mark.parametrize(
    ("name", "positive", "expected", "auc"),
    [
        ("label-is-the-prediction.csv", "", (2, 1, 1, 2), 0.778),
        ("confidence.csv", "", (2, 1, 1, 2), 0.889),
        ("three-classes-confidence.csv", "0", (1, 1, 1, 3), None),
        ("class-only-predicted.csv", "0", (2, 0, 0, 4), None),
        ("class-named-average.csv", "poor", (1, 1, 1, 3), None),
        ("truth-named-like-an-id.csv", "", (2, 1, 1, 2), 0.889),
        ("row-names.txt", "", (2, 1, 1, 2), 0.889),
        ("aligned-columns.txt", "2:yes", (2, 1, 1, 2), 0.889),
    ],
)
def test_small_files_that_are_easily_misread(name, positive, expected, auc):
    found = analysed((LAYOUTS / name).read_bytes(), positive=positive)
    assert cells(found) == expected
    assert (None if found.result.is_hard else round(found.result.ranking.roc_auc, 3)) == auc


@pytest.mark.parametrize("name", TOOLS)
def test_what_other_tools_write_needs_at_most_the_one_answer(name):
    text, answer = TOOLS[name]
    found, asked = answered(text, answer)
    assert asked == list(answer)
    assert_is_the_sample(found)
    assert found.result.cases.left_out == 0


@pytest.mark.parametrize("name", ["label_id", "true_idx", "정답번호", "No-show", "fold"])
def test_a_truth_may_be_named_like_an_id(name):
    assert_is_the_sample(analysed(rows(f"id,{name},p", "{number},{label},{score}")))


@pytest.mark.parametrize(
    ("control", "lines"),
    [
        ("truth", ("is_male,diagnosis,score", "1,B,0.1", "0,M,0.8", "1,M,0.7", "0,B,0.3")),
        ("truth", ("회원여부,사기,점수", "1,0,0.1", "0,1,0.8", "1,1,0.7", "0,0,0.3")),
        ("truth", ("class,survived,prob", "1,0,0.1", "0,1,0.8", "1,1,0.7", "0,0,0.3")),
        ("truth", ("sick,label,score", "1,0,0.1", "0,1,0.8", "1,1,0.7", "0,0,0.3")),
        ("truth", ("sick,label,score", "0,0,0.1", "1,1,0.8", "1,0,0.4")),
        ("truth", ("label,score", "0,0.1", "1,0.8", "1,0.7", "0,0.3")),
        ("truth", ("Churn,p0,p1", "0,0.9,0.1", "1,0.2,0.8", "1,0.5,0.5", "0,0.5,0.5")),
        ("holds", ("actual,confidence", "1,91.5", "0,80.2", "0,60.7", "1,70.1")),
        ("truth", ("label,score,actual", "0,0.1,", "1,0.8,")),
        ("score", ("y,credit_score,pred", "0,710.5,0.1", "1,580.5,0.8", "1,640.5,0.7", "0,8,0.3")),
        ("holds", ("y,confidence", "1,0.9", "0,0.8", "0,0.6", "1,0.7")),
        ("holds", ("y,y_pred", "1,2", "0,0", "0,1", "1,1")),
        ("direction", ("label,prob_not_spam", "ham,0.9", "spam,0.2", "spam,0.3", "ham,0.7")),
        ("direction", ("label,nonfraud_prob", "0,0.9", "1,0.2", "1,0.3", "0,0.7")),
        ("direction", ("실제,스팸이 아닐 확률", "정상,0.9", "스팸,0.2", "스팸,0.3", "정상,0.7")),
        ("direction", ("y,score", "0,0.9", "1,0.2", "1,0.3", "0,0.7")),
        ("flagged", ("y_true,y_pred", "1,cat", "0,dog", "1,dog", "0,dog")),
        ("header", ("0,1", "1,1", "0,0", "1,0", "0,1")),
    ],
    ids=str,
)
def test_two_plausible_readings_are_one_question_and_no_numbers(control, lines):
    text = "\n".join([lines[0], *lines[1:] * 3])
    assert analysed(text).question.control == control
    shown = view(text)
    assert "data-value" not in shown
    assert re.findall(r'picker asking">.*?<select name="(\w+)"', shown) == [control]


def test_a_flawless_model_gets_its_numbers_once_the_truth_is_confirmed():
    assert cells(analysed(rows("label,score", "{verdict},{score}"), truth="0")) == (9, 0, 0, 11)
    assert cells(analysed(rows("y_true,score", "{verdict},{score}"))) == (9, 0, 0, 11)


def test_the_header_row_can_be_chosen():
    text = rows("0,1", "{label},{verdict}")
    assert cells(analysed(text, header="1", truth="0")) == (6, 3, 2, 9)
    assert cells(analysed(text, header="0", truth="0")) == (6, 4, 2, 9)
    assert cells(analysed(CLEAN, header="2")) == (6, 2, 2, 9)


def test_a_row_that_could_be_a_case_or_a_mean_is_asked_about():
    text = rows("실제,점수", labels=("정상", "스팸")) + "평균,0.48\n"
    assert analysed(text).question.control == "totals"
    assert_is_the_sample(analysed(text, totals="drop"))
    assert cells(analysed(text, totals="keep", positive="스팸")) == (6, 3, 2, 10)


def test_a_class_named_like_a_total_keeps_its_rows():
    text = "y_true,p\n" + "poor,0.9\naverage,0.6\ngood,0.1\n" * 2
    assert cells(analysed(text, positive="poor")) == (2, 2, 0, 2)


@pytest.mark.parametrize("classes", [26, 100])
def test_many_classes(classes):
    pairs = [(at, (at + wrong) % classes) for wrong in (0, 0, 1) for at in range(classes)]
    text = "y_true,y_pred\n" + "".join(f"c{truth},c{guess}\n" for truth, guess in pairs)
    assert cells(analysed(text, positive="c7")) == (2, 1, 1, 3 * classes - 4)


def test_a_first_case_is_not_taken_for_the_header():
    assert cells(analysed("y_pred,target\nLABEL_0,0\nLABEL_1,1\nLABEL_1,0\n")) == (1, 1, 0, 1)


def test_a_word_that_is_only_predicted_is_a_negative():
    found = analysed("y_true,y_pred\na,a\na,d\nb,b\nc,d\n", positive="a")
    assert cells(found) == (1, 0, 1, 2)


def test_a_probability_picked_by_hand_follows_the_positive_class():
    text = "y,prob_A,prob_B,prob_C\nA,0.7,0.2,0.1\nB,0.1,0.6,0.3\nC,0.2,0.2,0.6\nA,0.3,0.6,0.1\n"
    assert analysed(text, positive="b", score="1").reading.score.name == "prob_B"
    unrelated = text.replace("0.7", "0.9")
    assert analysed(unrelated, positive="b", score="1").question.control == "direction"


def test_blanks_between_spaces_never_shift_a_score():
    text = "y  flag  p\n" + "1        0.9\n0  a     0.2\n" * 3
    with pytest.raises(Exception, match="띄어쓰기"):
        analysed(text)


def test_a_workbook_whose_styles_are_wrapped_in_alternate_content():
    def wrapped(found):
        namespace = "http://schemas.openxmlformats.org/markup-compatibility/2006"
        return (
            f'<mc:AlternateContent xmlns:mc="{namespace}"><mc:Choice Requires="hs">{found[0]}'
            f"</mc:Choice><mc:Fallback>{found[0]}</mc:Fallback></mc:AlternateContent>"
        )

    saved = io.BytesIO()
    plain = zipfile.ZipFile(io.BytesIO(workbook(결과=TABLE)))
    with zipfile.ZipFile(saved, "w") as package:
        for name in plain.namelist():
            content = plain.read(name).decode()
            if name == "xl/styles.xml":
                content, count = re.subn(r"<font>.*?</font>|<xf [^>]*/>", wrapped, content)
                assert count
            package.writestr(name, content)
    assert_is_the_sample(analysed(saved.getvalue()))


@pytest.mark.parametrize("choice", [{"direction": "low"}, {"header": "2"}, {"holds": "score"}])
def test_changing_the_reading_of_a_long_file_reports_its_progress(choice, monkeypatch):
    lines = [f"{label},{score}\n" for label, score in CASES]
    file = read_predictions(upload("y,p\n" + "".join(lines) * 2000))
    shares = []
    monkeypatch.setattr(progress, "report", shares.append)
    assert file.analysis(Choices(**choice)).result
    assert shares == sorted(shares)
    assert max(b - a for a, b in zip([0, *shares], [*shares, 1], strict=True)) < 0.15


def test_a_typed_threshold_is_exact_and_a_typing_error_shows_no_numbers():
    text = "y,p\n1,0.327\n1,0.3269\n0,0.1\n"
    for typed in ("0.327", " .327", "0,327", "32.7%", "3.27e-1", "０．３２７"):
        assert 'data-value="tp">1<' in view(text, typed=typed)
    for typed in ("abc", "nan", "0.3.2", "1,234"):
        assert "data-value" not in view(text, typed=typed)
    assert "범위를 벗어납니다" in view(text, typed="32.7")


def test_the_scores_of_a_rare_event_get_a_logarithmic_slider():
    dice = random.Random(0)
    cases = [(int(at < 20), 10 ** dice.gauss(-2.5 if at < 20 else -4, 0.4)) for at in range(2000)]
    text = "y,p\n" + "".join(f"{label},{score}\n" for label, score in cases)
    result = analysed(text).result
    ranking, scale = result.ranking, result.scale
    stops = range(round(scale.low / scale.step), round(scale.high / scale.step) + 1)
    assert len({ranking.counts_at(scale.score_at(at * scale.step)).tp for at in stops}) > 15
    shown = view(text, exponent="-3")
    assert f'data-value="fp">{ranking.counts_at(0.001).fp}<' in shown
    assert ">0.001</span>" in shown
    assert ">0.0001</text>" in shown


VOCABULARIES = [("0", "1"), ("False", "True"), ("정상", "스팸"), ("1", "2"), ("cat", "dog")]
NAMES = {
    "truth": ["y_true", "실제", "label", "target", "class", "label_id", "output", "Churn", "v1"],
    "predicted": ["y_pred", "예측", "prediction_label", "label", "Label", "model", "v2"],
    "score": ["score", "확률", "confidence", "prediction", "y_hat", "risk", "v3"],
    "flag": ["is_male", "class", "answer", "actual_member", "target_group", "v4"],
    "share": ["ratio", "credit_score", "p_value", "v5"],
}


def random_layout(dice):
    """A file, the right answer to every question, and the truth, labels and scores in it."""
    size = dice.choice([120, 300])
    words = dice.choice([*VOCABULARIES, ("a", "b", "c"), ("0", "1", "2")])
    truth = [dice.randrange(len(words)) for _ in range(size)]
    weights = [[2 ** dice.gauss(2.5 * (at == one), 1) for at in range(len(words))] for one in truth]
    shares = [[round(each / sum(row), 6) for each in row] for row in weights]
    guesses = [row.index(max(row)) for row in shares]
    spoken = words
    if words in VOCABULARIES[:3] and dice.random() < 0.3:
        spoken = dice.choice([("LABEL_0", "LABEL_1"), ("NEGATIVE", "POSITIVE")])
    columns = {"truth": [words[each] for each in truth]}
    holds = dice.choice(["labels", "score", "confidence", "probabilities"])
    direction = "high"
    if holds in ("labels", "confidence") or dice.random() < 0.5:
        columns["predicted"] = [spoken[each] for each in guesses]
    if holds == "score":
        direction = dice.choice(["high", "high", "low"])
        columns["score"] = [
            row[1] if direction == "high" else round(1 - row[1], 6) for row in shares
        ]
    elif holds == "confidence":
        columns["score"] = list(map(max, shares))
    extras = {
        "flag": [dice.randrange(2) for _ in truth],
        "share": [round(dice.random(), 3) for _ in truth],
        "id": list(range(size)),
        "age": [dice.randrange(18, 80) for _ in truth],
        "city": [dice.choice(["서울", "부산", "average"]) for _ in truth],
    }
    columns |= dict(dice.sample(list(extras.items()), dice.randrange(4)))
    order = dice.sample(list(columns), len(columns))
    names = {key: dice.choice(NAMES.get(key, [key])) for key in order}
    if holds == "probabilities":
        pattern = dice.choice(["prob_{word}", "{word}", "Tree ({word})", "col{letter}"])
        for at in dice.sample(range(len(words)), len(words)):
            key = "score" if at == 1 else f"class {at}"
            columns[key] = [row[at] for row in shares]
            names[key] = pattern.format(word=words[at], letter="xyz"[at])
            order.append(key)
    separator = dice.choice(",;\t")
    lines = [[names[key] for key in order], *zip(*(columns[key] for key in order), strict=True)]
    text = "".join(separator.join(map(str, line)) + "\n" for line in lines)
    place = {key: str(at) for at, key in enumerate(order)}
    answers = {
        "header": "1",
        "totals": "keep",
        "truth": place["truth"],
        "score": place.get("score", place.get("predicted")),
        "predicted": place.get("predicted"),
        "positive": words[1].lower(),
        "flagged": spoken[1].lower(),
        "holds": "score" if holds == "probabilities" else holds,
        "direction": direction,
    }
    y_true = [each == 1 for each in truth]
    by_label = Ranking.of(y_true, [float(each == 1) for each in guesses])
    has_scores = holds != "labels" and (holds != "confidence" or len(words) == 2)
    by_score = Ranking.of(y_true, [row[1] for row in shares]) if has_scores else None
    return text, answers, by_label, by_score


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.sample("0", "1")
def test_any_layout_gives_the_right_counts_after_true_answers(seed):
    at_once = 0
    for number in range(50):
        text, answers, by_label, by_score = random_layout(random.Random(f"{seed} {number}"))
        found, asked = answered(text, answers)
        if isinstance(found.result, MulticlassResult):
            counts = class_counts(found.result.table, found.result.keys.index(answers["positive"]))
            assert counts == by_label.counts_at(0.5), (asked, text[:120])
            found, asked = answered(text, answers, positive=answers["positive"])
        right = by_label if found.result.is_hard else by_score
        assert right, text[:200]
        assert found.result.ranking.counts_at(0.5) == right.counts_at(0.5), (asked, text[:120])
        assert found.result.ranking.roc_auc == pytest.approx(right.roc_auc), text[:200]
        at_once += set(asked) <= {"positive"}
    assert at_once >= 10
