"""Cuts Noto Sans Math into hooks/silseup/static/fonts/, for devices that have no maths font.

`common` serves most formulas, and `rare` is fetched only for a character that `common` lacks.
Browsers stretch a sign with the first font of a formula alone, so a formula with an unusual
bracket or operator starts with `stretchy` instead, which is `common` and all that stretches.
"""

import hashlib
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from packer.runtime import ROOT

PACKAGE = ROOT / "node_modules/@fontsource/noto-sans-math"
SOURCE = PACKAGE / "files/noto-sans-math-latin-400-normal.woff2"
OUTPUT = ROOT / "hooks/silseup/static/fonts"

COMMON_BLOCKS = (
    "20-7E",  # ASCII
    "2C6-2DC,300-30C,332,338,20D6-20D7,20DB-20DC",  # accents
    "391-3C9",  # Greek
    "2190-2195,21A6,21D0-21D4,27F5-27FA",  # arrows
    "FE00-FE01",  # the selectors of script letters
    "210E,1D434-1D467,1D6FC-1D71B",  # italic Latin and Greek
)
COMMON_SIGNS = "\xa0¬¯°±·×÷′″…⋯⋮⋱ℓℕℝℤ∀∂∃∅∇∈∉−∗∘∝∞∣∧∨∩∪∼≈≠≡≤≥⊂⊆⊤⋅‖⁄√∑∏∫"
# Formulas use the spacing accents, but the font has only the combining ones.
ACCENTS = {"´": 0x301, "˜": 0x303, "¯": 0x304, "˘": 0x306, "˙": 0x307, "¨": 0x308, "ˇ": 0x30C}
# Exotic integrals and brackets would double the size of `stretchy`, so they keep their plain size.
UNSTRETCHED = "2230-2233,2983-29FF,2A07-2A0B,2A0D-2AFF"
# Arabic mathematics needs shaping rules, which the source package has left out.
LEFT_OUT = "600-6FF,1EE00-1EEFF"


def pack_math_font() -> None:
    """Does nothing when the output was made from the same inputs."""
    stamp = OUTPUT / "inputs.sha256"
    fingerprint = hashlib.sha256(Path(__file__).read_bytes() + SOURCE.read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text("ascii") == fingerprint:
        return
    font = source_font()
    glyphs = font.getBestCmap()
    everything = set(glyphs) - set(subset.parse_unicodes(LEFT_OUT))
    variants = font["MATH"].table.MathVariants
    stretchy = {*variants.VertGlyphCoverage.glyphs, *variants.HorizGlyphCoverage.glyphs}
    common = {
        *subset.parse_unicodes(",".join(COMMON_BLOCKS)),
        *map(ord, [*COMMON_SIGNS, *ACCENTS]),
    }
    stretched = {character for character in everything if glyphs[character] in stretchy}
    stretched -= set(subset.parse_unicodes(UNSTRETCHED))
    selectors = set(subset.parse_unicodes("FE00-FE01"))
    OUTPUT.mkdir(parents=True, exist_ok=True)
    # Where ranges overlap, the later face is tried first.
    faces = [
        write_face("rare", "Silseup Math", (everything - common) | selectors),
        write_face("common", "Silseup Math", common),
        write_face("stretchy", "Silseup Stretchy", common | stretched),
    ]
    (OUTPUT / "faces.css").write_bytes("".join(faces).encode())
    (OUTPUT / "notice.txt").write_bytes(b"Noto Sans Math\n\n" + (PACKAGE / "LICENSE").read_bytes())
    stamp.write_text(fingerprint, "ascii")


def source_font() -> TTFont:
    font = TTFont(SOURCE, recalcTimestamp=False)
    font.ensureDecompiled()
    outlines = font["glyf"]
    for accent, combining in ACCENTS.items():
        name, mark = f"{combining:X}.spacing", font.getBestCmap()[combining]
        pen = TTGlyphPen(outlines)
        pen.addComponent(mark, (1, 0, 0, 1, -outlines[mark].xMin, 0))
        outlines[name] = pen.glyph()
        font["hmtx"][name] = (outlines[mark].xMax - outlines[mark].xMin, 0)
        for table in font["cmap"].tables:
            table.cmap[ord(accent)] = name
    font.setGlyphOrder(outlines.glyphOrder)
    return font


def write_face(name: str, family: str, characters: set[int]) -> str:
    """Writes the font file, and returns the CSS that declares it."""
    font = source_font()
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=["*"]))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(OUTPUT / f"math-{name}.woff2")
    return (
        f'@font-face{{font-family:"{family}";src:url(math-{name}.woff2);'
        f"font-display:swap;unicode-range:{unicode_range(characters)}}}"
    )


def unicode_range(characters: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(characters)), key=lambda pair: pair[1] - pair[0])
    spans = ([character for _, character in run] for _, run in runs)
    return ",".join(f"U+{span[0]:X}-{span[-1]:X}" for span in spans)
