"""`/// downloads`: links to the offline bundles, where they are published with the site."""

from silseup.blocks.block import Block, block_kind
from silseup.blocks.lesson import Lesson
from silseup.kit.markup import Markup, tag

DOWNLOAD_FOLDER = "downloads"
BUNDLES = {"course.html": "파일 하나로 받기 (HTML)", "course.zip": "폴더로 받기 (ZIP)"}


@block_kind("downloads")
def downloads_block(block: Block, lesson: Lesson) -> Markup:
    block.allow()
    block.sections()
    if lesson.course.offline:
        words = "지금 보고 있는 것이 오프라인 강의입니다. 파일을 그대로 복사해 나눠 주세요."
        return tag("p", words, class_="card")
    if not lesson.course.has_downloads:
        command = tag("code", "silseup bundle")
        words = " 명령으로 dist 폴더에 만들 수 있고, 사이트를 게시하면 여기에 링크가 생깁니다."
        return tag(
            "p", "이 미리 보기에는 내려받을 파일이 없습니다. ", command, words, class_="card"
        )
    folder = "../" * lesson.url.count("/") + DOWNLOAD_FOLDER
    links = [
        tag("a", label, href=f"{folder}/{name}", download=name, class_="button primary")
        for name, label in BUNDLES.items()
    ]
    return tag("p", links, class_="actions")
