#!/usr/bin/env python3
"""A Wordwren plug-in for switches on a serial line, such as an Arduino's or a micro:bit's.

    python3 serial_switch.py /dev/ttyACM0 [BAUD]

The board sends A when its first switch closes and a when it opens, B and b for its second, and so on.
Copy this file to start a plug-in of your own: only `main` knows about the hardware.
"""

import json
import os
import sys
import termios
import threading
import tty


def send(**event: object) -> None:
    # Without the flush, Python would keep presses back until it had a few thousand bytes.
    print(json.dumps(event), flush=True)


def leave_with_wordwren() -> None:
    """Standard input ends when Wordwren does, even if it was killed."""
    while os.read(0, 1):
        pass
    os._exit(0)


def main(port: str, baud: str = "9600") -> None:
    line = os.open(port, os.O_RDONLY | os.O_NOCTTY)
    if os.isatty(line):
        tty.setraw(line)
        settings = termios.tcgetattr(line)
        settings[4] = settings[5] = getattr(termios, f"B{baud}")
        termios.tcsetattr(line, termios.TCSANOW, settings)
    send(type="hello", version=1, name="Serial switch")
    while letter := os.read(line, 1):
        if letter.isalpha():
            number = letter.lower()[0] - ord("a") + 1
            send(type="button", id=str(number), down=letter.isupper())
    sys.exit(f"{port} was unplugged")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit("name the serial port, as in: serial_switch.py /dev/ttyACM0 9600")
    threading.Thread(target=leave_with_wordwren, daemon=True).start()
    main(*sys.argv[1:])
