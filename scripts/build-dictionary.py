#!/usr/bin/env python3
"""Build lessons/content/dictionary from Debian's `scowl` package and the lists kept beside it.

words.txt is searched where it lies, so it is sorted, and front-coded to keep it small. A line holds up to
32 entries. An entry is a capital for the number of bytes it shares with the entry before (A is none), the
rest of the word in lower case, a tier from 1 to 4, and then any of these marks:

    <  British only     >  American only     ^  takes a capital     .  an abbreviation

blocked.txt has a word a line: `word` is blocked, `word?` avoided, `word*` a root and `word=` innocent.
"""

import argparse
import os
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

CONTENT = Path(__file__).resolve().parent.parent / "lessons/content/dictionary"
SCOWL = Path("/usr/share/dict/scowl")
LICENCE = Path("/usr/share/doc/scowl/copyright")
ENTRIES_PER_LINE = 32

EVERYDAY, COMMON, UNCOMMON, RARE = 1, 2, 3, 4
TIER_OF_SIZE = {10: 1, 20: 1, 35: 2, 40: 3, 50: 3, 55: 4, 60: 4, 70: 4}
MARK_OF_CATEGORY = {
    "words": "",
    "contractions": "",
    "upper": "^",
    "proper-names": "^",
    "abbreviations": ".",
}
# SCOWL's spelling lists: the varieties each serves, and the commonest tier its words may have.
# Second spellings count for a child, but the computer should not teach them.
SPELLINGS = {
    "english": ("<>", EVERYDAY),
    "british": ("<", EVERYDAY),
    "american": (">", EVERYDAY),
    "british_z": ("<", RARE),
    "british_variant_1": ("<", RARE),
    "variant_1": (">", RARE),
}


def sections(path: Path) -> dict[str, list[str]]:
    """The words under each [heading] of a file."""
    found: dict[str, list[str]] = defaultdict(list)
    heading = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif not line.startswith("#"):
            found[heading] += line.split()
    return found


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")


def with_ending(word: str, ending: str) -> str:
    """Add an ending that starts with a vowel."""
    if re.fullmatch("[^aeiou]+[aeiouy][^aeiouwxy]", word):
        return word + word[-1] + ending
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + "i" + ending
    if word.endswith("ee") and ending == "ing":
        return word + ending
    return word.removesuffix("e") + ending


def inflections(word: str, part: str) -> list[str]:
    stem = re.sub("y$", "i", word)
    return {
        "exact": [word],
        "nouns": [word, plural(word)],
        "verbs": [word, plural(word), *(with_ending(word, e) for e in ("ed", "ing"))],
        "adjectives": [
            word,
            *(with_ending(word, e) for e in ("er", "est")),
            *(stem + e for e in ("ly", "ness")),
        ],
    }[part]


def block_list() -> dict[str, str]:
    """Each listed form, with its mark."""
    stems = sections(CONTENT / "blocked-stems.txt")
    marks = {}
    for level, mark in (("avoided", "?"), ("blocked", "")):
        for part in ("exact", "nouns", "verbs", "adjectives"):
            for stem in stems[f"{level} {part}"]:
                marks.update(dict.fromkeys(inflections(stem, part), mark))
    marks.update(dict.fromkeys(stems["roots"], "*"))
    marks.update(dict.fromkeys(stems["innocent"], "="))
    return marks


def without_accents(word: str) -> str:
    return unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()


def scowl_words() -> Iterator[tuple[str, str, str, int]]:
    """Each word in lower case, with its mark, a variety that has it, and its tier there."""
    for path in sorted(SCOWL.iterdir()):
        spelling, _, category = path.stem.partition("-")
        tier = TIER_OF_SIZE.get(int(path.suffix[1:]))
        if tier is None or spelling not in SPELLINGS:
            continue
        varieties, commonest = SPELLINGS[spelling]
        for word in path.read_text(encoding="utf-8").split():
            # A possessive is looked up by its owner, which saves a third of the file.
            if word.endswith("'s") or not word.replace("'", "").isalpha():
                continue
            mark = MARK_OF_CATEGORY[category]
            unit = tier == RARE and not re.search("[aeiouy]|^[hs].[hm]$|psst", word)
            letter = len(word) == 1 and word not in "aI"
            if category == "words" and (unit or letter or not word.islower()):
                mark = "."
            for form in {word.lower(), without_accents(word.lower())}:
                for variety in varieties:
                    yield form, mark, variety, max(tier, commonest)


def entries(blocked: dict[str, str]) -> list[tuple[str, str]]:
    """Each word with its tier and marks, in the order of its bytes."""
    roots = re.compile("|".join(word for word, mark in blocked.items() if mark == "*"))
    corrections = sections(CONTENT / "tiers.txt")
    corrected = dict.fromkeys(corrections["everyday"], EVERYDAY)
    corrected.update(dict.fromkeys(corrections["common"], COMMON))
    corrected.update(dict.fromkeys(corrections["uncommon"], UNCOMMON))
    tiers: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    for word, mark, variety, tier in scowl_words():
        plain = without_accents(word)
        if blocked.get(plain) == "" or (
            roots.search(plain) and blocked.get(plain) != "="
        ):
            continue
        if not mark and word in corrected and tier != RARE:
            tier = corrected[word]
        tiers[word, mark][variety] = min(tier, tiers[word, mark].get(variety, RARE))
    found = []
    for (word, mark), by_variety in sorted(tiers.items()):
        if by_variety.get("<") == by_variety.get(">"):
            found.append((word, f"{by_variety['<']}{mark}"))
        else:
            found += [(word, f"{t}{v}{mark}") for v, t in sorted(by_variety.items())]
    return found


def front_coded(tagged: list[tuple[str, str]]) -> Iterator[str]:
    for start in range(0, len(tagged), ENTRIES_PER_LINE):
        line, before = "", ""
        for word, tag in tagged[start : start + ENTRIES_PER_LINE]:
            shared = os.path.commonprefix([before, word])[:20]
            line += chr(ord("A") + len(shared.encode())) + word[len(shared) :] + tag
            before = word
        yield line + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the embedded dictionary.")
    parser.add_argument(
        "--check", action="store_true", help="fail if the files are out of date"
    )
    check = parser.parse_args().check
    if not SCOWL.is_dir():
        sys.exit(f"{SCOWL} is missing. Install it with: sudo apt-get install scowl")
    blocked = block_list()
    outputs = {
        "words.txt": "".join(front_coded(entries(blocked))),
        "blocked.txt": "".join(f"{w}{mark}\n" for w, mark in sorted(blocked.items())),
        "LICENSE-SCOWL": LICENCE.read_text(encoding="utf-8"),
    }
    for name, text in outputs.items():
        if not check:
            (CONTENT / name).write_bytes(text.encode())
        elif (CONTENT / name).read_bytes() != text.encode():
            sys.exit(f"{name} is out of date. Run scripts/build-dictionary.py.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
