"""A private X desktop with speech and a sound server, whose pixels can be timed."""

import ctypes
import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1280, 800
EVERY_EIGHTH_ROW = range(0, HEIGHT, 8)
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application class="*"><decor>no</decor><focus>yes</focus></application>
</applications></openbox_config>"""
PULSEAUDIO = (
    *("pulseaudio", "-n", "--exit-idle-time=-1"),
    *("--load=module-native-protocol-unix", "--load=module-null-sink"),
)

Process = subprocess.Popen[bytes]


def wait_for(what: str, is_so: Callable[[], bool], patience: float = 30) -> float:
    """Gives the time at which it was first seen to be so."""
    limit = time.perf_counter() + patience
    while (now := time.perf_counter()) < limit:
        if is_so():
            return now
        time.sleep(0.0002)
    raise TimeoutError(f"gave up waiting for {what}")


class Desktop(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.env = {
            "PATH": os.environ["PATH"] + ":/usr/games",
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.home}/bus",
            "LANG": "C.UTF-8",
        }
        screen = ("-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", ".")
        server = self.serve("Xvfb", "-displayfd", "1", "-noreset", *screen)
        assert server.stdout
        self.env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        address = self.env["DBUS_SESSION_BUS_ADDRESS"]
        self.serve("dbus-daemon", "--session", "--nofork", f"--address={address}")
        self.write("openbox.xml", OPENBOX)
        self.serve("openbox", "--config-file", "openbox.xml")
        self.serve(*PULSEAUDIO)
        wait_for("sound", (self.home / "pulse/native").exists)
        self.write(".asoundrc", "pcm.!default pulse\n")
        self.serve("speech-dispatcher", "--run-single", "--timeout=0")
        wait_for("speech", (self.home / "speech-dispatcher/speechd.sock").exists)

        with (self.home / "Xvfb_screen0").open("rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", self.pixels[:100])
        self.origin: int = header[0] + 12 * header[19]
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        name = self.env["DISPLAY"].encode()
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(name))
        self.callback(self.x11.XCloseDisplay, self.display)

    def write(self, name: str, text: str) -> None:
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text)

    def run(self, *command: str) -> str:
        return subprocess.check_output(command, env=self.env, cwd=self.home, text=True)

    def serve(self, *command: str) -> Process:
        return self.enter_context(self.running(*command))

    @contextmanager
    def running(self, *command: str) -> Iterator[Process]:
        process = subprocess.Popen(
            command,
            env=self.env,
            cwd=self.home,
            stdout=subprocess.PIPE if command[0] == "Xvfb" else subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            yield process
        finally:
            process.terminate()
            process.wait()

    def look(self, rows: range = EVERY_EIGHTH_ROW) -> bytes:
        starts = (self.origin + row * WIDTH * 4 for row in rows)
        return b"".join(self.pixels[start : start + WIDTH * 4] for start in starts)

    def next_change(
        self, before: bytes, rows: range = EVERY_EIGHTH_ROW, patience: float = 30
    ) -> float:
        return wait_for(
            "a pixel to change", lambda: self.look(rows) != before, patience
        )

    def still_picture(self) -> bytes:
        """Waits out any animation, whose next frame would pass for an answer."""
        while True:
            before = self.look()
            time.sleep(0.1)
            if self.look() == before:
                return before

    def first_picture(self, before: bytes) -> float:
        """An empty window has a colour or two; anything drawn has dozens."""
        while True:
            changed = self.next_change(before)
            before = self.look()
            if len(set(memoryview(before).cast("I"))) > 16:
                return changed

    def press(self, key: str) -> float:
        """Presses and releases a key, named as X names it, and gives the time."""
        symbol = self.x11.XStringToKeysym(key.encode())
        code = self.x11.XKeysymToKeycode(self.display, symbol) & 0xFF
        for down in (1, 0):
            self.xtest.XTestFakeKeyEvent(self.display, code, down, 0)
        now = time.perf_counter()
        self.x11.XFlush(self.display)
        return now
