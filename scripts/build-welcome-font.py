#!/usr/bin/env python3
"""Build app/web/fonts: Andika cut down to ASCII, for the browser's first screen. It needs fonttools.

Andika's licence reserves its name for the whole typeface, so these have another.
"""

from pathlib import Path

from fontTools import subset, ttLib  # type: ignore[import-not-found]

ROOT = Path(__file__).resolve().parent.parent
COPYRIGHT, FAMILY, STYLE, POSTSCRIPT_NAME, LICENCE = 0, 1, 2, 6, 13
WINDOWS_ENGLISH = (3, 1, 0x409)


def build(style: str) -> None:
    font = ttLib.TTFont(ROOT / f"app/ui/assets/fonts/Andika-{style}.ttf")
    options = subset.Options(hinting=False, name_IDs=[COPYRIGHT, STYLE, LICENCE])
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[*range(0x20, 0x7F), 0x200C])
    cutter.subset(font)
    font["name"].setName("Wordwren Welcome", FAMILY, *WINDOWS_ENGLISH)
    font["name"].setName(f"WordwrenWelcome-{style}", POSTSCRIPT_NAME, *WINDOWS_ENGLISH)
    font.save(ROOT / f"app/web/fonts/welcome-{style.lower()}.ttf")


if __name__ == "__main__":
    build("Regular")
    build("Bold")
