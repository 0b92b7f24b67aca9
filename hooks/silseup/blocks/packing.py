"""Packs results that the build works out ahead. `web/widgets/packing.ts` unpacks them."""

import gzip
import json
import re
from collections.abc import Iterable, Sequence

BEFORE_TAG = re.compile("(?=<[^/])")
SHORTEST_WORTH_A_SEEK = 13

# Text takes the place of the next piece, a number copies that many, and [n] skips n, or goes back.
Edit = str | int | list[int]


def _edits(old: Sequence[str], new: Sequence[str]) -> list[Edit]:
    places = dict(zip(reversed(old), range(len(old) - 1, -1, -1), strict=True))
    edits: list[Edit] = []
    at, end = 0, len(old)
    for piece in new:
        if at < end and old[at] == piece:
            if edits and isinstance(copied := edits[-1], int):
                edits[-1] = copied + 1
            else:
                edits.append(1)
        elif len(piece) >= SHORTEST_WORTH_A_SEEK and piece in places:
            edits += [places[piece] - at], 1
            at = places[piece]
        else:
            edits.append(piece)
        at += 1
    return edits


def packed(results: Iterable[tuple[object, object]]) -> bytes:
    """Keys and their results, as gzipped JSON.

    A result is mostly markup like the one before it, so its JSON is cut before each tag and stored
    as edits of those pieces.
    """
    entries = []
    old: list[str] = []
    for key, result in results:
        new = BEFORE_TAG.split(json.dumps(result, ensure_ascii=False))
        entries.append((key, _edits(old, new)))
        old = new
    text = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
    return gzip.compress(text.encode(), mtime=0)
