"""The progress page: a learner's record, to read and to hand in."""

from collections.abc import Iterator, Mapping, Sequence
from time import gmtime

from silseup.kit.markup import Child, Markup, join, table, tag
from silseup.kit.numbers import whole
from silseup.kit.study.mastery import (
    CLEARING_RUN,
    ENOUGH,
    Attempt,
    Habit,
    attempts_in,
    habits,
    mastery,
)
from silseup.kit.study.outline import Outline, Topic, lesson_link
from silseup.kit.study.records import Records, of_kind, readable

LEVELS = {
    "new": ("시작 전", "muted"),
    "review": ("복습 필요", "orange"),
    "learning": ("연습 중", "blue"),
    "mastered": ("익숙함", "green"),
}
TASK_NAMES = {"quiz": "확인 문제", "mission": "미션", "exercise": "코드"}
EXAMS_SHOWN = 10


def _date(local_ms: int) -> str:
    year, month, day = gmtime(max(local_ms, 0) // 1000)[:3]
    return f"{year}년 {month}월 {day}일"


def _done(topic: Topic, records: Records, *kinds: str) -> list[bool]:
    """For each task of these kinds, whether its present version is done."""
    return [
        record.get("done", False) and record.get("stamp") == stamp
        for kind, name, stamp in topic["tasks"]
        if kind in kinds
        for record in [records.get(f"{kind}:{name}", {})]
    ]


def _totals(outline: Outline, records: Records, drilled: Sequence[Attempt]) -> Markup:
    lessons = [done for topic in outline if (done := _done(topic, records, "quiz", "mission"))]
    tasks = [done for lesson in lessons for done in lesson]
    figures = {
        "마친 단원": (sum(map(all, lessons)), len(lessons)),
        "확인 문제와 미션": (sum(tasks), len(tasks)),
        "한 번에 맞힌 연습": (sum(attempt.solved for attempt in drilled), len(drilled)),
    }
    tiles = [
        tag("div", tag("small", label), tag("span", tag("b", whole(part)), f" / {whole(total)}"))
        for label, (part, total) in figures.items()
    ]
    return tag("div", tiles, class_="totals")


def _practise(href: str | None, about: str, **choice: str) -> Markup | None:
    label = f"{about} 연습하기"
    link = tag("a", "연습하기", href=href, class_="practise", aria_label=label, **choice)
    return link if href else None


def _entry(title: Child, detail: Child, state: Child, action: Child, **attributes: str) -> Markup:
    return tag(
        "li",
        tag("div", tag("b", title), tag("small", detail)),
        tag("div", state, action, class_="standing"),
        **attributes,
    )


def _topic(
    topic: Topic, records: Records, attempts: Sequence[Attempt], practice: str | None
) -> Markup:
    counts = [
        f"{label} {sum(done)}/{len(done)}"
        for kind, label in TASK_NAMES.items()
        if (done := _done(topic, records, kind))
    ]
    if not topic["drills"]:
        return _entry(lesson_link(topic), " · ".join(counts), None, None, data_topic=topic["name"])
    level, right, recent = mastery(topic, attempts)
    name, tone = LEVELS[level]
    counts += [f"최근 연습 {right}/{recent}"] * bool(recent)
    state = [
        tag("progress", value=right, max=max(recent, ENOUGH), aria_hidden="true"),
        tag("span", name, class_="chip"),
    ]
    action = _practise(practice, topic["title"], data_practise_topic=topic["name"])
    marks = {"class_": f"tone-{tone}", "data_topic": topic["name"], "data_level": level}
    return _entry(lesson_link(topic), " · ".join(counts), state, action, **marks)


def _habit(habit: Habit, practice: str | None) -> Markup:
    detail = f"지금까지 {habit.made}회."
    if habit.is_gone:
        state, tone, action = "고침", "green", None
    else:
        detail += f" 같은 실수 없이 {CLEARING_RUN - habit.avoided}문제를 더 맞히면 됩니다."
        state, tone = "고치는 중", "orange"
        action = _practise(practice, habit.slip.name, data_practise_slip=habit.slip.id)
    chip = tag("span", state, class_="chip")
    return _entry(
        habit.slip.name, detail, chip, action, class_=f"tone-{tone}", data_slip=habit.slip.id
    )


def _written(outline: Outline, records: Records, kind: str, field: str) -> Iterator[Markup]:
    """In the course's order, and then those whose task the course no longer has."""
    titles = {
        name: topic["title"]
        for topic in outline
        for task_kind, name, _ in topic["tasks"]
        if task_kind == kind
    }
    saved = of_kind(records, kind)
    element = "pre" if field == "code" else "p"
    for name in dict.fromkeys([*titles, *saved]):
        record = saved.get(name, {})
        text = record.get(field, "").strip()
        earlier = [
            [tag("small", "기록을 합칠 때 따로 보관한 글"), tag(element, one)]
            for one in record.get("earlier", [])
        ]
        if text or earlier:
            heading = tag("b", titles.get(name, name))
            yield tag("div", heading, tag(element, text), earlier, class_="written")


def _exams(records: Records, offset_ms: int) -> Markup | None:
    rows = [
        [
            _date(result["at"] + offset_ms),
            f"{result['right']} / {result['asked']}",
            f"{whole(100 * result['right'] / result['asked'])}점",
        ]
        for result in list(of_kind(records, "result").values())[::-1][:EXAMS_SHOWN]
        if result["asked"]
    ]
    return table(["날짜", "맞힌 문항", "점수"], rows) if rows else None


def _section(title: str, content: Child, otherwise: str | None = None) -> Markup | None:
    if not content and not otherwise:
        return None
    return join(tag("h2", title), content or tag("p", otherwise, class_="nothing-yet"))


def draw(
    outline: Outline,
    records: Mapping[str, object],
    practice: str | None,
    now: int,
    offset_ms: int,
) -> dict[str, str]:
    """`practice` is the practice page's address, and `offset_ms` the time zone's lead on UTC."""
    saved = readable(records)
    attempts = attempts_in(saved)
    drills = {name for topic in outline for name in topic["drills"]}
    topics = [
        _topic(topic, saved, attempts, practice)
        for topic in outline
        if topic["tasks"] or topic["drills"]
    ]
    slips = [_habit(habit, practice) for habit in habits(attempts)]
    view = join(
        tag("p", tag("small", _date(now + offset_ms), " 기준")),
        _totals(outline, saved, [attempt for attempt in attempts if attempt.drill in drills]),
        _section("주제별 숙달도", tag("ul", topics, class_="standings")),
        _section(
            "자주 하는 실수",
            tag("ul", slips, class_="standings") if slips else None,
            "아직 찾은 실수가 없습니다. 문제를 풀면 어떤 실수를 했는지 여기에 모입니다.",
        ),
        _section("최근 모의시험", _exams(saved, offset_ms)),
        _section(
            "내가 쓴 문장",
            list(_written(outline, saved, "mission", "sentence")),
            "미션에서 적은 문장이 여기에 모입니다.",
        ),
        _section("내가 쓴 코드", list(_written(outline, saved, "exercise", "code"))),
    )
    return {"view": view}
