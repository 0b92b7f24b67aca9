import gc
import io
import pickle
import struct
import weakref
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from own_files import (
    CASES,
    CLEAN,
    EXPECTED,
    FOLDER,
    PLAIN,
    TABLE,
    analysed,
    assert_is_the_sample,
    rows,
    texts_with,
    upload,
    view,
    workbook,
)

from labs.metrics import Counts
from labs.report import text_file
from labs.report.lab import own_data
from labs.report.notes import left_out
from labs.report.predictions import read_predictions
from labs.report.reading import Choices
from silseup.kit.files import Refused


def problems(found):
    return left_out(found.reading.table, found.result)[1]


def counts(found, threshold=0.5):
    return found.result.ranking.counts_at(threshold)


@pytest.mark.parametrize("name", PLAIN)
def test_a_plain_file_needs_no_click(name):
    found = analysed(PLAIN[name])
    assert_is_the_sample(found)
    assert not problems(found)


def test_pasted_cells():
    cells = rows("실제\t점수", "{label}\t{percent}%", ("정상", "스팸"), end="\r\n")
    assert_is_the_sample(read_predictions(upload(cells, None)).analysis(Choices()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
@pytest.mark.parametrize(
    "labels", [("정상", "스팸"), ("음성", "양성"), ("양품", "불량"), ("거짓", "참")]
)
@pytest.mark.parametrize("header", ["", "실제,점수", "y,p"])
def test_even_a_tiny_korean_file_is_decoded(encoding, labels, header):
    found = analysed(f"{header}\n{labels[1]},0.9\n{labels[0]},0.2\n".encode(encoding))
    assert found.reading.class_name(found.reading.positive) == labels[1]


def test_korean_that_comes_only_at_the_end_is_decoded():
    text = "memo,y_true,p\n" + "a,1,0.9\nb,0,0.1\n" * 20_000 + "똠,1,0.2\n"
    assert counts(analysed(text.encode("cp949"))).fn == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16-le", "utf-16-be"])
def test_a_long_file_is_decoded_from_a_sample_and_a_later_change_is_refused(encoding, monkeypatch):
    monkeypatch.setattr(text_file, "SAMPLE_BYTES", 51)
    data = ("\ufeff" * ("16" in encoding) + rows("y,p", labels=("정상", "스팸"))).encode(encoding)
    assert_is_the_sample(analysed(data))
    with pytest.raises(Refused, match="글자를 알아볼"):
        analysed(data + b"\xff")


def test_the_chosen_positive_is_shown():
    assert "양성(‘스팸’)이 8건" in view(PLAIN["excel-cp949.csv"])


@pytest.mark.parametrize("labels", [("1", "2"), ("양성", "악성"), ("-1", "0"), ("고양이", "개")])
def test_unusual_labels_are_asked_about(labels):
    text = rows("실제,점수", labels=labels)
    assert "어느 값이 양성" in view(text)
    assert "data-value" not in view(text)
    assert_is_the_sample(analysed(text, positive=labels[1]))


def test_three_labels_are_asked_about_and_then_pooled():
    text = CLEAN.replace("0,0.88", "2,0.88")
    assert analysed(text).reading.positive is None
    assert_is_the_sample(analysed(text, positive="1"))
    assert "정답이 3가지" in view(text, positive="1")


def test_a_rare_label_in_a_long_sorted_file_is_not_missed():
    text = "y_true,p\n" + "0,0.1\n0,0.2\n" * 10_000 + "1,0.9\n"
    assert counts(analysed(text)) == Counts(tp=1, fp=0, fn=0, tn=20_000)


def test_a_rare_fraction_among_zeros_and_ones_is_a_score():
    found = analysed("y_true,p\n" + "0,0\n1,1\n" * 5000 + "1,0.4\n")
    assert not found.result.is_hard
    assert (counts(found).fn, counts(found, 0.4).fn) == (1, 0)


@pytest.mark.parametrize(
    ("text", "doubt", "choices"),
    [
        (rows("a,b,c", "{verdict},{label},{score}"), "truth", {"truth": "1"}),
        (rows("sex,y_pred,score", "{label},{verdict},{score}"), "truth", {"truth": "0"}),
        (rows("y_pred,score"), "truth", {"truth": "0"}),
        (rows("y,score_a,score_b", "{label},{other},{score}"), "score", {"score": "2"}),
        (rows("y,score_1,score_2", "{label},{other},{score}"), "score", {"score": "2"}),
        (rows("y,proba_0", "{label},{other}"), "direction", {"direction": "low"}),
        (
            rows("실제,정상 확률", "{label},{other}", ("정상", "비정상")),
            "direction",
            {"direction": "low"},
        ),
    ],
)
def test_doubtful_columns_are_asked_about(text, doubt, choices):
    found = analysed(text)
    assert found.result is None
    assert found.question.control == doubt
    assert_is_the_sample(analysed(text, **choices))


@pytest.mark.parametrize("header", ["id,y", ",y", "순번,실제"])
def test_a_row_number_is_never_the_score(header):
    assert analysed(rows(header, "{number},{label}")).reading.score is None


def test_the_probability_follows_the_positive_label():
    assert analysed(PLAIN["two probabilities"], positive="0").reading.score.name == "proba_0"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (rows("y_true,score", "{verdict},{score}"), "학습에 쓴 사례는 아닌지"),
        (rows("y,p,memo", "{label},{score},a").replace("0.88,a", "0.88"), "2행은 칸이 모자라"),
    ],
)
def test_suspicious_files_are_flagged(text, warning):
    assert warning in view(text)
    assert "확인해 주세요" not in view(CLEAN)


def test_a_comma_that_could_be_either_is_asked_about():
    text = "y;score\n1;1,234\n0;2,500\n1;900\n"
    assert "쉼표" in analysed(text).question.text
    assert list(analysed(text, comma="decimal", direction="high").result.ranking.positives) == [
        1.234,
        900,
    ]
    assert list(analysed(text, comma="thousands", direction="high").result.ranking.positives) == [
        900,
        1234,
    ]
    assert list(analysed(text + "0;0,5\n", direction="high").result.ranking.negatives) == [0.5, 2.5]
    assert list(analysed(text + "0;1,000.5\n", direction="high").result.ranking.negatives) == [
        1000.5,
        2500,
    ]


def test_every_percentage_is_exactly_its_decimal():
    text = "y,p\n" + "".join(f"1,{tenths / 10}%\n" for tenths in range(1001))
    assert list(analysed(text).result.ranking.positives) == [n / 1000 for n in range(1001)]


@pytest.mark.parametrize(
    "row",
    [
        *(f"0,{cell}" for cell in ("", " ", "#N/A", "#DIV/0!", "nan", "inf", "-inf", "1e999")),
        *(
            "0,1_0",
            "0,약 0.4",
            "0,-",
            "0",
            ",0.4",
            "NA,0.4",
            "-,-",
            "소계,3.2",
            "0,0,4",
            "y_true,y_score",
        ),
    ],
)
@pytest.mark.parametrize("number", [2, 5, 22])
def test_a_bad_row_is_named_and_not_counted(row, number):
    lines = CLEAN.splitlines()
    lines.insert(number - 1, row)
    found = analysed("\n".join(lines))
    assert_is_the_sample(found)
    assert f"{number}행" in view("\n".join(lines))


def test_a_bare_number_among_percentages_is_not_read_as_one():
    found = analysed(rows("y,p", "{label},{percent}%") + "1,74\n")
    assert_is_the_sample(found)
    assert problems(found) == ["22행: 점수 ‘74’의 표기가 다른 행과 다릅니다."]


def test_row_numbers_count_titles_and_empty_rows_and_give_the_line_too():
    text = '제목\n\nmemo,y_true,p\n"a\nb",1,0.9\n\nc,0,\n' + "d,0,0.1\n" * 3000 + "e,1,#N/A\n"
    assert problems(analysed(text)) == [
        "6행(파일의 7번째 줄): 점수가 비어 있습니다.",
        "3,007행(파일의 3,008번째 줄): 점수 ‘#N/A’의 값을 읽을 수 없습니다.",
    ]


def test_many_bad_rows_are_all_counted():
    shown = view(CLEAN + "1,\n" * 500)
    assert "500개 행을 빼고" in shown
    assert "그 밖에 490개" in shown


def test_a_workbooks_percent_error_and_formula_cells():
    def as_percent(book):
        for (cell,) in book["결과"]["B2:B21"]:
            cell.number_format = "0%"

    found = analysed(workbook(as_percent, 결과=[*TABLE, [], (1, "#N/A"), (0, "=B2/2")]))
    assert_is_the_sample(found)
    error, formula, advice = problems(found)
    assert ("23행" in error, "24행" in formula, "수식" in advice) == (True, True, True)


def test_two_likely_sheets_are_asked_about_and_a_hidden_one_is_not():
    sheets = {"검증": TABLE[:9], "시험": TABLE}
    assert "시트가 여럿" in view(workbook(**sheets))
    assert_is_the_sample(analysed(workbook(**sheets), sheet="1"))
    hidden = workbook(lambda book: setattr(book["검증"], "sheet_state", "hidden"), **sheets)
    assert_is_the_sample(analysed(hidden))


@pytest.mark.parametrize(
    ("label", "expected", "explained"),
    [
        (0, Counts(tp=0, fp=1, fn=0, tn=1), "양성이 없어"),
        (1, Counts(tp=1, fp=0, fn=1, tn=0), "음성이 없어"),
    ],
)
def test_one_class(label, expected, explained):
    text = f"y,p\n{label},0.2\n{label},0.7\n"
    assert counts(analysed(text)) == expected
    assert explained in view(text)
    assert 'data-value="roc_auc">정의되지 않음' in view(text)


def test_scores_outside_0_to_1_move_the_slider():
    text = rows("y,logit", "{label},{logit}")
    assert counts(analysed(text), 0) == EXPECTED
    assert 'min="-4.8" max="4.8" step="0.1" value="0"' in view(text)
    assert 'value="50"' in view(rows("y,점수", "{label},{percent}"))


@pytest.mark.parametrize(
    "text",
    [
        rows("y_true,y_pred", "{label},{verdict}"),
        rows("예측,실제", "{verdict},{label}", ("정상", "스팸")),
        rows("실제,예측", "{label},{verdict}").replace("\n0", "\n정상").replace("\n1", "\n스팸"),
    ],
)
def test_hard_predictions_give_the_matrix_and_explain_the_rest(text):
    assert counts(analysed(text)) == EXPECTED
    shown = view(text, threshold="0")
    assert 'data-value="tn">9<' in shown
    assert "점수가 필요합니다" in shown
    assert "roc_auc" not in shown


def zipped(name, content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr(name, content)
    return saved.getvalue()


REFUSED = {
    ".xls": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "PDF": lambda: b"%PDF-1.7\n",
    "그림": lambda: b"\x89PNG\r\n",
    "JSON": lambda: '{"y": [1, 0]}',
    "통합 문서": lambda: zipped("word/document.xml", ""),
    "손상": lambda: workbook(결과=TABLE)[:900],
    "멀리 떨어진": lambda: workbook(lambda book: book["표"].cell(2**20, 2**14, 1), 표=TABLE),
    "50 MB": lambda: zipped("xl/workbook.xml", bytes(51 * 2**20)),
    ".pkl": lambda: pickle.dumps(CASES),
    ".npy": lambda: b"\x93NUMPY\x01\x00",
    ".npz": lambda: zipped("arr_0.npy", ""),
    "글자를 알아볼": lambda: bytes(range(128, 256)),
    "표가 아닌": lambda: CLEAN.encode("utf-16-le"),
    "행이 없습니다": lambda: "y,p\n",
    "데이터가 든": lambda: "",
    "열이 하나": lambda: rows("p", "{score}"),
    "정답으로 쓸 열": lambda: rows("a,b", "{other},{score}"),
    "3행에서 큰따옴표": lambda: CLEAN.replace("1,0.74", '1,"0.74'),
    "2행부터": lambda: rows("y,p", "{label},{comma}"),
    "2,000,000행": lambda: "1,1\n" * 2_000_002,
    "200개": lambda: "1," * 200 + "1",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(Refused, match=cause):
        read_predictions(upload(REFUSED[cause]()))


@pytest.mark.parametrize("cell", ["E1048576", "Z200000", "GR26000", "XFD400"])
def test_a_stray_value_is_refused_before_the_sheet_is_loaded(cell, monkeypatch):
    data = workbook(lambda book: book["표"].__setitem__(cell, 1), 표=TABLE)
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(Refused, match="멀리 떨어진"):
        read_predictions(upload(data))


def ods_with(row, column, cell):
    """The sample, with a cell that many rows and columns beyond the start of its empty rest."""
    gap = f"""<table:table-row table:number-rows-repeated="{row}"><table:table-cell/>
        </table:table-row><table:table-row table:style-name="ro1">
        <table:table-cell table:number-columns-repeated="{column}"/>{cell}</table:table-row>"""
    rest = b'<table:table-row table:number-rows-repeated="1048555">'
    saved = io.BytesIO()
    with zipfile.ZipFile(FOLDER / "open-document.ods") as old, zipfile.ZipFile(saved, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(rest, gap.encode() + b"<table:table-row>"))
    return saved.getvalue()


def xls_with(row, column, is_value):
    """The sample, with its last row moved far away, or else only declared to reach that far."""
    data = bytearray((FOLDER / "excel-97.xls").read_bytes())
    struct.pack_into(
        "<IIHH", data, data.index(b"\0\2\x0e\0\0\0\0\0") + 4, 0, row + 1, 0, column + 1
    )
    if is_value:
        last = data.rindex(b"\xbd\0\x12\0")  # a record of two numbers side by side
        struct.pack_into("<HH", data, last + 4, row, column - 1)
        struct.pack_into("<H", data, last + 20, column)
    return bytes(data)


ODS_VALUE = '<table:table-cell office:value-type="float" office:value="1"/>'
STRAY = {
    "ods, far down": lambda: ods_with(1_000_000, 90, ODS_VALUE),
    "ods, far right": lambda: ods_with(400, 16_000, ODS_VALUE),
    "xls, last cell": lambda: xls_with(65_535, 255, is_value=True),
    "xls, far down": lambda: xls_with(60_000, 100, is_value=True),
}


@pytest.mark.parametrize("where", STRAY)
def test_a_stray_value_is_refused_as_early_in_other_formats(where, monkeypatch):
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(Refused, match="멀리 떨어진"):
        read_predictions(upload(STRAY[where]()))


def test_a_stray_value_that_costs_little_memory_gets_the_same_message():
    with pytest.raises(Refused, match="멀리 떨어진"):
        read_predictions(upload(xls_with(30, 255, is_value=True)))


def test_a_far_cell_with_only_a_format_is_no_stray_value():
    def format_cell(book):
        book["표"]["XFD1048576"].number_format = "0.00"

    assert analysed(workbook(format_cell, 표=TABLE)).result
    assert analysed(ods_with(1_000_000, 900, '<table:table-cell table:style-name="ce1"/>')).result
    assert analysed(xls_with(65_535, 255, is_value=False)).result


def test_an_empty_score_column_is_explained_and_nothing_stands_in_for_it():
    formulas = workbook(결과=[("y", "점수", "비율"), *((y, "=C2", p) for y, p in CASES)])
    assert "수식" in analysed(formulas, score="1").question.text
    assert analysed(formulas).question.control == "score"
    assert "2행은 점수가 비어" in analysed(rows("y,p", "{label},")).question.text


def test_only_the_latest_file_stays_in_memory():
    texts = texts_with(CLEAN)
    own_data.frame(texts)
    found = own_data.values(texts)["file"].analysis(Choices())
    remains = [weakref.ref(found.reading.table), weakref.ref(found.result.ranking.positives)]
    del found
    texts_with(CLEAN)
    gc.collect()
    assert [each() for each in remains] == [None, None]


CELLS = st.sampled_from(
    [
        *[
            "0",
            "1",
            "2",
            "0.5",
            "-3.5",
            "1e-30",
            "1e14",
            "85%",
            "1,234",
            "y",
            "p",
            "실제",
            "예측",
            "스팸",
            "합계",
            "nan",
            "<b>",
            "-",
        ],
        "",
        '"',
        "²",
    ]
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(CELLS, max_size=4), max_size=7),
    st.sampled_from(",\t"),
    st.fixed_dictionaries(
        {},
        optional={
            "truth": st.sampled_from("012"),
            "score": st.sampled_from("012"),
            "positive": st.sampled_from("01"),
            "direction": st.just("low"),
            "header": st.sampled_from("012"),
            "totals": st.sampled_from(["keep", "drop"]),
            "holds": st.sampled_from(["labels", "score", "confidence", "probabilities"]),
            "predicted": st.sampled_from("012"),
            "flagged": st.sampled_from("01"),
            "threshold": st.sampled_from(["nan", "1e300", "x"]),
        },
    ),
)
def test_any_table_is_refused_or_drawn(table, separator, choices):
    text = "\n".join(map(separator.join, table))
    if refusal := own_data.controls["file"].load("1", upload(text)):
        assert refusal["refused"].endswith(".")
    else:
        assert "<select" in view(text, **choices)
