"""Prints the functions that run until the first screen is up, for the linker."""

import re
import sys
import time

from desktop import Desktop
from peers import set_up_class

CALLGRIND = (
    *("valgrind", "--tool=callgrind", "--trace-children=yes"),
    *("--demangle=no", "--compress-strings=no", "--callgrind-out-file=calls.%p"),
)
SECONDS_TO_SETTLE = 45


def without_hash(symbol: str) -> str:
    """So that it still matches once a dependency has changed."""
    return re.sub(r"(?<=17h)[0-9a-f]{16}E.*|\.\d+$", "", symbol)


def main(wordwren: str) -> None:
    with Desktop() as desktop:
        set_up_class(desktop, wordwren)
        # The first start also makes the day's backup.
        for program in ((wordwren,), (*CALLGRIND, wordwren)):
            with desktop.running(*program):
                time.sleep(SECONDS_TO_SETTLE)
        # The speech worker writes its calls as it ends.
        time.sleep(3)
        calls = "".join(file.read_text() for file in desktop.home.glob("calls.*"))
        symbols = desktop.run("nm", "--defined-only", "-j", wordwren).split()
    called = set(re.findall(r"^fn=([^'\n]+)", calls, re.MULTILINE))
    print(*sorted(set(map(without_hash, called.intersection(symbols)))), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1])
