"""course.zip: the whole site, opened by its index.html."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ONLINE_ONLY = frozenset({"404.html", "sitemap.xml", "sitemap.xml.gz"})

READ_ME = """{title}

1. 이 압축 파일을 먼저 풀어 주세요. (Windows: 마우스 오른쪽 버튼 > 압축 풀기)
2. 풀린 폴더에서 index.html을 더블클릭하면 강의가 열립니다.

인터넷 연결이나 설치는 필요 없습니다. 최신 Chrome, Edge, Firefox, Safari에서 열어 주세요.
다른 곳에 복사할 때는 폴더를 통째로 복사해야 합니다.

학습 기록은 이 컴퓨터의 브라우저에만 저장됩니다.
"""


def zip_of(files: dict[str, bytes]) -> bytes:
    """The same files give the same bytes, on any day and any system."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return buffer.getvalue()


def zipped(site: Path, title: str) -> bytes:
    paths = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    files = {name: path.read_bytes() for name, path in paths.items() if name not in ONLINE_ONLY}
    # As Notepad expects it.
    files["README.txt"] = READ_ME.format(title=title).replace("\n", "\r\n").encode("utf-8-sig")
    return zip_of(files)
