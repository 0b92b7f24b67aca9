"""A small course that is deployed twice, and a server whose link can be cut."""

import hashlib
import json
import shutil

from courses import CONFIG, ROOT, SQUARE_LAB, TinyCourse
from server import PagesHandler, PagesServer

FILES = {
    "mkdocs.yml": CONFIG + "extra_css: [extra.css]\n",
    "labs/sums.py": (ROOT / "tests/sum_drills.py").read_text("utf-8"),
    # It does not compress, so it counts as large.
    "labs/data/large.txt": hashlib.shake_128().hexdigest(1_000_000),
    "docs/소리.mp3": "0123456789",
    "docs/web.config": "A host keeps this to itself.",
    "docs/extra.css": "h1 { order: 1 }",
    "docs/index.md": "# 처음\n\n사과\n\n[받기](소리.mp3){download}",
    "docs/lessons/adding.md": """
        # 덧셈

        /// lab | square
        ///

        /// quiz | sum
            answer: 2 + 3
        2 + 3은?
        ///

        /// drill | two-terms
        ///

        /// cell
        ```python
        import statistics
        print(statistics.mean([40, 44]))
        ```
        ///
        """,
    "docs/lessons/times.md": "# 곱셈\n\n/// drill | product\n///",
    "docs/큰 자료.md": """
        # 큰 자료

        /// cell
        ```python
        print(len(open("labs/data/large.txt").read()))
        ```
        ///
        """,
    "docs/exam.md": "# 시험\n\n/// exam\n///",
    "docs/record.md": "# 기록\n\n/// progress\n///",
}
SECOND_DEPLOY = {
    "labs/prose.py": SQUARE_LAB.replace("POWER = 2", "POWER = 3"),
    "labs/sums.py": FILES["labs/sums.py"] + "\nREVISED = True\n",
    "docs/extra.css": "h1 { order: 2 }",
    "docs/index.md": "# 처음\n\n바나나",
}


def build_deploys(folder):
    """Leaves the two sites in `1` and `2`."""
    course = TinyCourse(folder / "source")
    for number, files in (("1", FILES), ("2", SECOND_DEPLOY)):
        for name, text in files.items():
            course.write(name, text)
        shutil.copytree(course.built().site, folder / number)


def file_list(site):
    return json.loads((site / "silseup-files.json").read_bytes())


class CuttableHandler(PagesHandler):
    def do_GET(self):
        if self.server.connection == "up":
            return super().do_GET()
        if self.server.connection == "silent":
            self.server.closing.wait()
        self.close_connection = True


class CuttableServer(PagesServer):
    """`connection` is "up", "down" or "silent". To deploy, set `root`."""

    def __init__(self, root, **options):
        super().__init__(root, **options)
        self.RequestHandlerClass = CuttableHandler
        self.connection = "up"
