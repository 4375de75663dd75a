#!/usr/bin/env python3
"""Prints the licence of everything that is built into Wordwren for one Rust target.

The browser app's are included, since every package holds it.
"""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOTICES = ROOT / "packaging/notices"
BROWSER = "wasm32-unknown-unknown"
NAMES = ("licen", "copying", "copyright", "notice", "unlicense")


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def licence_files(folder: Path) -> list[Path]:
    named = [path for path in folder.iterdir() if path.name.lower().startswith(NAMES)]
    found = [file for path in named for file in (path, *path.rglob("*"))]
    return sorted(file for file in found if file.is_file())


def standard_text(crate: str, licences: str) -> Path:
    """For a crate that names its licence and ships no copy of it."""
    for licence in licences.replace("/", " OR ").split(" OR "):
        if (file := NOTICES / "standard" / f"{licence}.txt").is_file():
            return file
    sys.exit(f"{crate} ships no licence. Add the text of {licences} to {NOTICES}.")


def crates_in(package: str, target: str) -> set[tuple[str, ...]]:
    tree = cargo(
        *("tree", f"--package={package}", "--edges=normal,no-proc-macro"),
        *("--prefix=none", f"--target={target}"),
    )
    return {tuple(line.split()[:2]) for line in tree.splitlines()}


def main(target: str) -> None:
    built_in = crates_in("wordwren-web", BROWSER)
    if target != BROWSER:
        built_in |= crates_in("wordwren", target)
    platforms = [f"--filter-platform={each}" for each in (target, BROWSER)]
    metadata = cargo("metadata", "--format-version=1", *platforms)
    users: dict[str, list[str]] = {}
    lines = [(ROOT / "docs/credits.md").read_text("utf-8"), "Rust crates\n"]
    for crate in json.loads(metadata)["packages"]:
        name, version = crate["name"], crate["version"]
        if crate["source"] and (name, f"v{version}") in built_in:
            makers = crate["repository"] or ", ".join(crate["authors"])
            lines.append(f"{name} {version}: {crate['license']}; {makers}")
            files = licence_files(Path(crate["manifest_path"]).parent)
            user = name
            if not files:
                authors = ", ".join(crate["authors"]) or f"the {name} authors"
                user = f"{name} (copyright {authors})"
                files = [standard_text(name, crate["license"])]
            for file in files:
                users.setdefault(file.read_text("utf-8", "replace"), []).append(user)
    assets = [
        *(ROOT / "app/ui/assets/fonts").glob("*.copyright"),
        *licence_files(ROOT / "lessons/content/dictionary"),
        *licence_files(ROOT / "lessons/content/sounds"),
        *NOTICES.glob("*.txt"),
        ROOT / "packaging/voice.copyright",
    ]
    for file in sorted(assets):
        users[file.read_text("utf-8", "replace")] = [str(file.relative_to(ROOT))]
    for text, names in users.items():
        lines.append(f"\n{'=' * 78}\n{', '.join(names)}\n\n{text}")
    sys.stdout.buffer.write("\n".join(lines).encode())


if __name__ == "__main__":
    main(sys.argv[1])
