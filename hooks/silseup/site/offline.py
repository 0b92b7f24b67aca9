"""How a site that is read from disk differs from one that is served."""

import base64
import hashlib
from pathlib import PurePosixPath

from silseup.site.assets import Asset


def as_script(name: str, asset: Asset) -> Asset:
    """A page on disk may not fetch a file, but it may load a classic script."""
    script = f'silseupAsset("{name}","{base64.b64encode(asset.data).decode()}")'
    return Asset(asset.filename.removesuffix(".bin") + ".js", script.encode())


def base64_in_script(script: str) -> str:
    return script.split('"')[3]


def ascii_path(path: str) -> str:
    """Unzipping tools garble other file names."""

    def renamed(part: str) -> str:
        return hashlib.sha256(part.encode()).hexdigest()[:10] + PurePosixPath(part).suffix

    return "/".join(part if part.isascii() else renamed(part) for part in path.split("/"))
