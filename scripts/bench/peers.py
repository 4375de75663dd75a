"""Measures Wordwren in turn with Tanglet and GCompris. See docs/performance.md."""

import argparse
import itertools
import json
import re
import shutil
import statistics
import time
from contextlib import suppress

from desktop import HEIGHT, Desktop
from usage import cpu_percent, memory_mib, stolen_ms
from voice import word_delays

STARTS = 15
TANGLET = ("tanglet",)
GCOMPRIS = ("gcompris-qt", "--software-renderer", "--window")
GCOMPRIS_SETTINGS = "[%General]\nenableAutomaticDownloads=false\nfullscreen=false\n"
WORDS = (
    *("strawberry", "playground", "caterpillar", "watermelon", "lighthouse"),
    *("rain", "boat", "ship", "tree", "moon"),
)
LONG_WORD = "abcdefghijklmnopqrstuvwxyz"
INTERVAL = 0.2
WITH_VOICE_MIB = 100
FIRST_KEYS = range(HEIGHT * 9 // 16, HEIGHT * 3 // 5, 8)
BOARD_ROWS = range(HEIGHT * 5 // 8, HEIGHT, 16)


def report(what: str, value: float, unit: str) -> None:
    print(f"{what:58}{value:8.2f} {unit}", flush=True)


def set_up_class(desktop: Desktop, wordwren: str) -> None:
    desktop.run(wordwren, "sample", "--students", "28")
    scanning = ("access.method=scan", "access.scan.loops=0")
    for name, words, settings in (
        ("Typist", WORDS, ("spelling.loop=on",)),
        ("Scanner", (LONG_WORD,), ("spelling.loop=on", *scanning)),
    ):
        desktop.write(f"{name}.txt", "\n".join(words))
        desktop.run(wordwren, "list", "import", f"{name}.txt", "--name", name)
        desktop.run(wordwren, "student", "add", name)
        desktop.run(wordwren, "student", "assign", name, name)
        desktop.run(wordwren, "student", "set", name, "spelling.mode=copy", *settings)
    shutil.copytree(desktop.home / ".local/share/wordwren", desktop.home / "class")


def start_afresh(desktop: Desktop) -> None:
    """Wordwren would otherwise resume its last sitting."""
    shutil.rmtree(desktop.home / ".local/share/wordwren")
    shutil.copytree(desktop.home / "class", desktop.home / ".local/share/wordwren")


def starts(desktop: Desktop, programs: dict[str, tuple[str, ...]]) -> None:
    times: dict[str, list[float]] = {name: [] for name in programs}
    for turn, name in itertools.product(range(STARTS + 1), programs):
        before, began = desktop.look(), time.perf_counter()
        with desktop.running(*programs[name]) as program:
            times[name].append(desktop.first_picture(before) - began)
            # The first turn only fills caches, and the last stays for its memory.
            time.sleep(6 if turn in (0, STARTS) else 0.5)
            if turn == STARTS:
                memory = memory_mib(program.pid)
                report(f"{name}: memory at its first screen", memory, "MiB")
        time.sleep(0.4)
    for name, seconds in times.items():
        report(f"{name}: first frame", statistics.median(seconds[1:]) * 1000, "ms")


def key_to_pixel(desktop: Desktop, key: str) -> float:
    before = desktop.still_picture()
    pressed = desktop.press(key)
    return desktop.next_change(before) - pressed


def type_word(desktop: Desktop, word: str) -> list[float]:
    delays = []
    for letter in word:
        delays.append(key_to_pixel(desktop, letter))
        time.sleep(0.4)
    time.sleep(4)
    return delays


def play_tanglet(desktop: Desktop) -> None:
    # Its first game builds a dictionary. It resumes that game at its next start.
    with desktop.running(*TANGLET):
        time.sleep(2)
        desktop.press("Return")
        time.sleep(4)
    with desktop.running(*TANGLET) as program:
        time.sleep(3)
        delays = []
        for letter in "".join(WORDS)[:40]:
            delays.append(key_to_pixel(desktop, letter))
            time.sleep(0.25)
            desktop.press("BackSpace")
            time.sleep(0.15)
        report("Tanglet: key to changed pixel", statistics.median(delays) * 1000, "ms")
        report("Tanglet: memory in play", memory_mib(program.pid), "MiB")


def open_spelling(desktop: Desktop) -> None:
    time.sleep(2)
    desktop.press("s")
    time.sleep(3)


def settled_cpu_percent(process: int) -> float:
    """Once the voice has made the sitting's words, and its worker has ended."""
    time.sleep(10)
    with suppress(OSError):
        while memory_mib(process) > WITH_VOICE_MIB:
            time.sleep(1)
    time.sleep(1)
    return cpu_percent(process, 30)


def play_wordwren(desktop: Desktop, wordwren: str) -> None:
    with desktop.running(wordwren, "--student", "Typist") as program:
        open_spelling(desktop)
        words = [type_word(desktop, word) for word in WORDS[:-1]]
        keys = statistics.median(itertools.chain(*words))
        report("Wordwren: key to changed pixel", keys * 1000, "ms")
        last_keys = statistics.median(delays[-1] for delays in words)
        report("Wordwren: a key that ends a word", last_keys * 1000, "ms")
        report("Wordwren: memory in play", memory_mib(program.pid), "MiB")
        report("Wordwren: idle CPU", settled_cpu_percent(program.pid), "%")
    with desktop.running(wordwren, "--student", "Scanner") as program:
        open_spelling(desktop)
        report("Wordwren: CPU while scanning", settled_cpu_percent(program.pid), "%")


def report_steps(kind: str, lateness: list[float]) -> None:
    steps = sorted(lateness)
    report(f"Wordwren: {kind} steps seen", len(steps), "")
    report(f"Wordwren: {kind} lateness, median", statistics.median(steps), "ms")
    report(f"Wordwren: {kind} lateness, p99", steps[len(steps) * 99 // 100], "ms")


def scan_lateness(desktop: Desktop, wordwren: str) -> None:
    """A word's last key starts the scan afresh, so every step has a known time."""
    settings = (f"interval={INTERVAL}", "first-delay=0", "pattern=linear")
    settings_in_full = (f"access.scan.{setting}" for setting in settings)
    desktop.run(wordwren, "student", "set", "Scanner", *settings_in_full)
    runs = []
    with desktop.running(wordwren, "--student", "Scanner"):
        open_spelling(desktop)
        for letter in LONG_WORD[:-1]:
            desktop.press(letter)
            time.sleep(0.05)
        for _ in range(4):
            letters = iter(LONG_WORD)
            time.sleep(1)
            pressed = desktop.press(LONG_WORD[-1])
            lateness = []
            for step in range(3, 103):
                due = pressed + step * INTERVAL
                time.sleep(max(0, due - 0.04 - time.perf_counter()))
                before = desktop.look(BOARD_ROWS)
                if step % 4 == 0:
                    # A letter is spoken and saved while the step falls due.
                    desktop.press(next(letters))
                # The scan also visits controls above the board, which are not seen.
                with suppress(TimeoutError):
                    changed = desktop.next_change(before, BOARD_ROWS, INTERVAL * 0.7)
                    lateness.append(changed - due)
            runs.append(lateness)
    report_steps("scan", [abs(late) * 1000 for run in runs for late in run])
    drifts = (statistics.median(r[-20:]) - statistics.median(r[:20]) for r in runs)
    report("Wordwren: drift over 100 steps", statistics.mean(drifts) * 1000, "ms")


def plain_words(desktop: Desktop, wordwren: str) -> list[str]:
    lists = json.loads(desktop.run(wordwren, "list", "show", "--json"))["lists"]
    entries = (entry["word"] for found in lists for entry in found["words"])
    return sorted({word for word in entries if re.fullmatch("[a-z]+", word)})[::4]


def scan_lateness_when_busy(desktop: Desktop, wordwren: str) -> None:
    """Steps in the second of confetti after each word, while the voice makes more."""
    words = plain_words(desktop, wordwren)[:80]
    desktop.write("Busy.txt", "\n".join(words))
    desktop.run(wordwren, "list", "import", "Busy.txt")
    desktop.run(wordwren, "student", "assign", "Scanner", "Busy")
    desktop.run(wordwren, "student", "set", "Scanner", "spelling.words=80")
    steps, with_voice, stolen = [], 0, stolen_ms()
    with desktop.running(wordwren, "--student", "Scanner") as program:
        open_spelling(desktop)
        for word in words[:50]:
            for letter in word:
                time.sleep(0.05)
                pressed = desktop.press(letter)
            for step in (2, 3, 4):
                due = pressed + step * INTERVAL
                time.sleep(max(0, due - 0.04 - time.perf_counter()))
                before = desktop.look(FIRST_KEYS)
                changed = desktop.next_change(before, FIRST_KEYS)
                steps.append(abs(changed - due) * 1000)
                # The natural voice's worker is there only while it has words to make.
                # Counting its pages holds a core for some milliseconds, so that is
                # never done while a key is on its way.
                with_voice += memory_mib(program.pid) > WITH_VOICE_MIB
    report_steps("busy scan", steps)
    report("Wordwren: busy scan lateness, latest", max(steps), "ms")
    # Those include any wait of the word's last key for a frame, which delays all three.
    words_steps = (steps[first : first + 3] for first in range(0, len(steps), 3))
    unevenness = max(max(three) - min(three) for three in words_steps)
    report("Wordwren: busy scan, most from its neighbours", unevenness, "ms")
    report("Wordwren: busy scan steps with the voice at work", with_voice, "")
    report("The host held the cores, during those", stolen_ms() - stolen, "ms")


def voice(desktop: Desktop, wordwren: str) -> None:
    for name, delays in zip(
        ("first", "cached"), word_delays(desktop, wordwren), strict=True
    ):
        report(f"Wordwren: {name} word, median", statistics.median(delays) * 1000, "ms")
        report(f"Wordwren: {name} word, slowest", max(delays) * 1000, "ms")


def soak(desktop: Desktop, wordwren: str) -> None:
    """An hour's words, at one every ten seconds, with the pauses left out."""
    chosen = plain_words(desktop, wordwren)
    desktop.write("hour.txt", "\n".join(chosen))
    desktop.run(wordwren, "list", "import", "hour.txt", "--name", "Hour")
    desktop.run(wordwren, "student", "assign", "Typist", "Hour")
    desktop.run(wordwren, "student", "set", "Typist", f"spelling.words={len(chosen)}")
    with desktop.running(wordwren, "--student", "Typist") as program:
        open_spelling(desktop)
        for count, word in enumerate(chosen[:360], 1):
            for letter in word:
                desktop.press(letter)
                time.sleep(0.04)
            time.sleep(0.7)
            if count % 60 == 0:
                memory = memory_mib(program.pid)
                report(f"Wordwren: memory after {count} words", memory, "MiB")
    done = json.loads(desktop.run(wordwren, "report", "Typist", "--format", "json"))
    right = sum(attempt["correct"] for attempt in done["students"][0]["attempts"])
    report("Wordwren: words recorded as right", right, "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordwren", help="the full path of a release build")
    parser.add_argument("--soak", action="store_true", help="only play and play")
    arguments = parser.parse_args()
    wordwren: str = arguments.wordwren
    with Desktop() as desktop:
        set_up_class(desktop, wordwren)
        if arguments.soak:
            soak(desktop, wordwren)
            return
        desktop.write(".config/gcompris/gcompris-qt.conf", GCOMPRIS_SETTINGS)
        programs = {"Wordwren": (wordwren,), "Tanglet": TANGLET, "GCompris": GCOMPRIS}
        starts(desktop, programs)
        play_tanglet(desktop)
        play_wordwren(desktop, wordwren)
        start_afresh(desktop)
        scan_lateness(desktop, wordwren)
        scan_lateness_when_busy(desktop, wordwren)
        voice(desktop, wordwren)


if __name__ == "__main__":
    main()
