"""Puts the course's language into what the browser loads. A file gets only the texts it names."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache

from silseup.kit.language import Language, current_language, t

QUOTED_KEY = re.compile(rb"""["'`]([a-z_]+\.\w+)(?=["'`])""")
LANGUAGE_FILE = "silseup/kit/language.json"
SCRIPT_SLOT = b"SILSEUP_LANGUAGE"
STYLE_SLOT = re.compile(r'"\{\{([\w.]+)\}\}"')


@lru_cache(maxsize=16)
def keys_named_in(source: bytes) -> set[str]:
    return {key.decode() for key in QUOTED_KEY.findall(source)}


def _language_for(source: bytes) -> Language:
    language, named = current_language(), keys_named_in(source)
    return language | {
        "texts": {key: text for key, text in language["texts"].items() if key in named}
    }


def _as_json(value: object) -> bytes:
    # A bundle puts scripts inside its page, where </script> would end them.
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", r"\u003c").encode()


def language_file(python: Mapping[str, bytes]) -> dict[str, bytes]:
    """What `kit/language.py` reads wherever these files are unpacked."""
    return {LANGUAGE_FILE: _as_json(_language_for(b"".join(python.values())))}


def localized_script(script: bytes) -> bytes:
    language = _language_for(script)
    return script.replace(SCRIPT_SLOT, _as_json([language["code"], language["texts"]]))


def localized_styles(styles: str) -> str:
    def string(found: re.Match[str]) -> str:
        escaped = re.sub(r'["\\<\x00-\x1f]', lambda sign: f"\\{ord(sign[0]):x} ", t(found[1]))
        return f'"{escaped}"'

    return STYLE_SLOT.sub(string, styles)
