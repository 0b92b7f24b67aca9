"""A small course with notebooks as pages, and a page whose cells use the course's own modules."""

import base64

import nbformat
from courses import CONFIG, TinyCourse
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell

DOT = b'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="18" fill="teal"/></svg>'  # noqa: E501
SAVED_ERROR = new_output("error", ename="ZeroDivisionError", evalue="", traceback=[])
FIRST = [
    new_raw_cell("---\ndescription: 첫 노트북\n---"),
    new_markdown_cell(
        "# 첫 노트북\n평균 $ \\bar x $를 구합니다. $$\\bar x = \\frac{1}{n}\\sum x_i$$\n"
        "- 목록\n  - 안쪽 목록\n\n![점](attachment:점%201.svg) <img src='dot.svg' alt='점'>\n\n"
        "[다음](둘째.ipynb#Next-Steps), [원본](plain.ipynb)",
        attachments={"점 1.svg": {"image/svg+xml": base64.b64encode(DOT).decode()}},
    ),
    new_code_cell("%matplotlib inline"),
    new_code_cell("x = 3\nprint('$$', x**2, len('\t'), '''\n```\n///\n'''.split())"),
    new_code_cell("x + 1;"),
    new_code_cell("x / 0", outputs=[SAVED_ERROR]),
    new_code_cell("!ls", metadata={"tags": ["skip-execution"]}),
    new_code_cell("숨긴 셀", metadata={"tags": ["remove-cell"]}),
    new_raw_cell("<b>그대로</b>"),
    new_raw_cell("\\newpage", metadata={"raw_mimetype": "text/latex"}),
    new_code_cell("import yaml\nyaml.safe_load('[1]')", metadata={"tags": ["build-only"]}),
    new_code_cell("x * 2"),
]
SECOND = [new_markdown_cell("# 둘째"), new_markdown_cell("## Next Steps"), new_code_cell("1 + 1")]
WITH_LABS = """\
# 모듈

지수는 **`#!calc POWER`**이고 $x^{\\calc{POWER}}$입니다. ![점](dot.svg) [처음](index.md)

/// lab | square
///

/// details | 코드
//// cell
```python
from labs.prose import POWER
print(3**POWER, open("labs/data/n.txt").read())
```
////
///

/// cell
```python
from silseup.kit.charts import Axis, line, plot
plot(Axis("가로"), Axis("세로"), line([(0, 0), (1, 1)], "blue"), label="직선")
```
///
"""


def write_notebook(course, name, cells, version=4, **metadata):
    notebook = new_notebook(cells=cells, metadata=metadata)
    course.write(f"docs/{name}", nbformat.writes(notebook, version=version).encode())


def notebook_course(folder):
    course = TinyCourse(folder)
    nav = "nav: [index.md, {단원: [first.ipynb, {둘째: 둘째.ipynb}]}, modules.md]"
    course.write("mkdocs.yml", CONFIG + nav)
    write_notebook(course, "first.ipynb", FIRST)
    write_notebook(course, "둘째.ipynb", SECOND, version=3)
    write_notebook(course, "plain.ipynb", [new_code_cell("!ls")])
    course.write("docs/dot.svg", DOT)
    course.write("docs/modules.md", WITH_LABS)
    course.write("labs/data/n.txt", "자료")
    return course.built(SILSEUP_DOWNLOADS="1")
