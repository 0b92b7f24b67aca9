import pytest
from learner import answer, follow_contents, live_lab
from playwright.sync_api import expect


@pytest.mark.warm
def test_a_wrong_number_is_diagnosed_and_its_denominator_lit(visit):
    page = visit("lessons/precision-recall/")
    quiz = answer(page, "recall-basic", "0.67")
    expect(quiz).to_have_attribute("data-verdict", "wrong")
    feedback = quiz.locator("[role=status]")
    expect(feedback).to_contain_text("정밀도를 계산했습니다")
    expect(feedback.locator(".lit .term")).to_have_text(["TP", "FN"])
    expect(answer(page, "recall-basic", "abc")).to_have_attribute("data-verdict", "invalid")
    expect(answer(page, "recall-basic", "80 %")).to_have_attribute("data-verdict", "correct")
    expect(answer(page, "precision-basic", "2/3")).to_have_attribute("data-verdict", "correct")


@pytest.mark.warm
def test_each_option_has_its_own_feedback(visit):
    quiz = visit("lessons/threshold/").locator("[data-quiz=threshold-raising]")

    def submit(verdict, words):
        quiz.locator("[type=submit]").click()
        expect(quiz).to_have_attribute("data-verdict", verdict)
        expect(quiz.locator("[role=status]")).to_contain_text(words)

    submit("invalid", "보기를 먼저")
    quiz.get_by_label("FP는 늘지 않습니다").check()
    submit("wrong", "아직 고르지 않은 정답")
    quiz.get_by_label("재현율은 오르지 않습니다").check()
    submit("correct", "실제 스팸의 수는 그대로")
    quiz.get_by_label("정확도는 오릅니다").check()
    submit("wrong", "정확도는 내려갑니다")


def test_an_early_answer_is_graded_when_python_is_ready_even_after_a_reload(page, server):
    server.faults["python-wasm"] = "stalled"
    page.goto(server.url + "lessons/precision-recall/")
    quiz = answer(page, "recall-basic", "0.8")
    expect(quiz.locator("[role=status]")).to_contain_text("준비되면")
    server.faults.clear()
    page.reload()
    expect(quiz).to_have_attribute("data-verdict", "correct")


@pytest.mark.warm
def test_one_click_grades_once_after_going_away_and_back(page, server):
    page.add_init_script("""
        window.verdicts = [];
        window.Worker = class extends Worker {
            constructor(...settings) {
                super(...settings);
                this.addEventListener("message", ({data}) => verdicts.push(data.value?.verdict));
            }
        };
    """)
    page.goto(server.url + "lessons/precision-recall/")
    for _ in range(3):
        follow_contents(page, "용어 사전")
        follow_contents(page, "정밀도와 재현율")
    live_lab(page, "precision-recall")
    expect(answer(page, "recall-basic", "0.8")).to_have_attribute("data-verdict", "correct")
    # Calls run in order, so a second grading would come before this one's verdict.
    expect(answer(page, "precision-basic", "0.1")).to_have_attribute("data-verdict", "wrong")
    assert page.evaluate("verdicts.filter(Boolean)") == ["correct", "wrong"]
