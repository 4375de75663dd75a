"""The memory and processor time of a program and its helper processes."""

import os
import time
from contextlib import suppress
from pathlib import Path


def threads(process: int) -> list[Path]:
    return list(Path(f"/proc/{process}/task").iterdir())


def family(process: int) -> list[int]:
    found = [process]
    for thread in threads(process):
        with suppress(OSError):
            for child in (thread / "children").read_text().split():
                found += family(int(child))
    return found


def memory_mib(process: int) -> float:
    """PSS: a page that several processes share is divided between them."""
    rollups = (Path(f"/proc/{member}/smaps_rollup") for member in family(process))
    return sum(int(r.read_text().split("\nPss:")[1].split()[0]) for r in rollups) / 1024


def cpu_percent(process: int, seconds: float) -> float:
    """As a share of one core."""
    # Linux numbers a process's CPU clock so; it counts threads that have ended too.
    clocks = [(~member << 3) | 2 for member in family(process)]
    before = sum(map(time.clock_gettime, clocks))
    time.sleep(seconds)
    return (sum(map(time.clock_gettime, clocks)) - before) / seconds * 100


def stolen_ms() -> float:
    """How long a virtual machine's host has kept its cores waiting, in all."""
    ticks = int(Path("/proc/stat").read_text().split()[8])
    return ticks * 1000 / os.sysconf("SC_CLK_TCK")
