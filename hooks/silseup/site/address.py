"""Where `mkdocs gh-deploy` will publish, which the sitemap and the 404 page must know."""

import re
import subprocess
from pathlib import Path

GITHUB_REMOTE = re.compile(r"github\.com[:/]([^/]+)/(.+?)(?:\.git)?/?$")


def pages_address(root: Path, remote: str) -> str | None:
    command = ["git", "config", "--get", f"remote.{remote}.url"]
    url = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8").stdout
    found = GITHUB_REMOTE.search(url.strip())
    if not found:
        return None
    host = f"{found[1].lower()}.github.io"
    return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"
