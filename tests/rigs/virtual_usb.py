"""A virtual USB pen, gamepad and switch box that the real hidapi and gilrs accept.

Needs Debian's umockdev, gir1.2-umockdev-1.0 and python3-gi. Run as
    umockdev-wrapper /usr/bin/python3 virtual_usb.py
It prints a folder; a program run with that as UMOCKDEV_DIR, and umockdev's library preloaded, sees
the devices. It then answers "ok" to each of these lines on its standard input, and ends when that does:

    plug NAME | unplug NAME     pen, locked-pen, box, second-box, pad or second-pad; or kept-pen or
                                kept-box, which open and refuse every read
    write NAME HEX              a HID report
    event NAME TYPE CODE VALUE  an evdev event
"""

import errno
import itertools
import os
import struct
import sys
import time

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import GLib, UMockdev

# Usage Light Pen, report 1: tip and in-range bits, then 16-bit X and Y up to 32767.
LIGHT_PEN = bytes.fromhex(
    "050d0903a10185010920a100094209321500250175019502810295068103"
    "05010930093126ff7f751095028102c0c0"
)
# Usage Gamepad with four buttons and no axes, which gilrs ignores.
SWITCH_BOX = bytes.fromhex("05010905a1010509190129041500250175019504810295048103c0")
HID = dict.fromkeys(["pen", "locked-pen", "kept-pen"], LIGHT_PEN)
HID |= dict.fromkeys(["box", "second-box", "kept-box"], SWITCH_BOX)
BTN_SOUTH, STICK_AXES, HAT_AXES = 0x130, [0, 1], [0x10, 0x11]


def bitmap(bits):
    return sum(1 << bit for bit in bits).to_bytes(256, "little")


def hid_reply(descriptor, family, number):
    length = struct.pack("i", len(descriptor))
    return {1: length, 2: length + descriptor}.get(number) if family == "H" else None


def pad_reply(family, number, size):
    if family != "E":
        return None
    if 0x40 <= number < 0x80:  # the range of one axis
        reach = 1 if number - 0x40 in HAT_AXES else 127
        return struct.pack("6i", 0, -reach, reach, 0, 0, 0)
    return {
        0x02: struct.pack("4H", 3, 0x1209, 2, 1),
        0x06: b"Virtual pad\0",
        0x21: bitmap(range(BTN_SOUTH, BTN_SOUTH + 15))[:size],
        0x23: bitmap(STICK_AXES + HAT_AXES)[:size],
    }.get(number, bytes(size))


class Node(UMockdev.IoctlBase):
    """Answers a device node's ioctls, and its reads from what the rig wrote."""

    refuses = False

    def connect_to(self, bed, path, descriptor):
        self.path, self.descriptor, self.reports = path, descriptor, []
        terminal = os.readlink(bed.get_root_dir() + path)
        self.reader = os.open(terminal, os.O_RDWR | os.O_NONBLOCK | os.O_NOCTTY)
        self.writer = bed.get_dev_fd(path)
        bed.attach_ioctl(path, self)

    def write(self, report):
        # A terminal would run reports together, so it carries one byte for each, to wake the reader.
        self.reports.append(report)
        os.write(self.writer, b".")

    def do_handle_ioctl(self, client):
        request = client.get_request()
        family, number = chr(request >> 8 & 0xFF), request & 0xFF
        size = request >> 16 & 0x3FFF
        if self.descriptor:
            reply = hid_reply(self.descriptor, family, number)
        else:
            reply = pad_reply(family, number, size)
        if reply is None:
            client.complete(-1, errno.ENOTTY)
        else:
            client.get_arg().resolve(0, size).update(0, list(reply))
            client.complete(0, 0)
        return True

    def refuse_reads(self):
        self.refuses = True
        os.write(self.writer, b".")

    def do_handle_read(self, client):
        if self.refuses:
            client.complete(-1, errno.EIO)
            return True
        try:
            os.read(self.reader, 1)
            report = self.reports.pop(0)
        except (OSError, IndexError):
            client.complete(-1, errno.EAGAIN)
        else:
            client.get_arg().update(0, list(report))
            client.complete(len(report), 0)
        return True


class Rig:
    def __init__(self):
        self.bed = UMockdev.Testbed.new()
        self.nodes = {}
        self.retired = []
        self.numbers = {}
        # umockdev cannot make the same node twice.
        self.unused_numbers = itertools.count()

    def plug(self, name):
        number = self.numbers[name] = next(self.unused_numbers)
        if name in HID:
            self.plug_hid(name, number, HID[name])
        else:
            self.plug_pad(name, number)

    def plug_hid(self, name, number, descriptor):
        parent, node = hid_parent(number), f"hidraw{number}"
        self.bed.add_from_string(
            f"P: {parent}\nE: SUBSYSTEM=hid\nE: HID_ID=0003:00001209:00000001\n"
            f"E: HID_NAME=Virtual {name.removeprefix('second-')}\nE: HID_UNIQ=\n"
            f"H: report_descriptor={descriptor.hex().upper()}\n"
        )
        # Permissions do not stop root, so a locked device has no node to open.
        made = "" if name == "locked-pen" else f"N: {node}\n"
        self.bed.add_from_string(
            f"P: {parent}/hidraw/{node}\n{made}E: DEVNAME=/dev/{node}\nE: SUBSYSTEM=hidraw\n"
            f"A: dev=240:{number}\nL: device=../../../{os.path.basename(parent)}\n"
        )
        if made:
            self.attach(name, f"/dev/{node}", descriptor)

    def plug_pad(self, name, number):
        path, node = pad_path(number), f"input/event{number}"
        self.bed.add_from_string(
            f"P: {path}\nN: {node}\nE: DEVNAME=/dev/{node}\nE: SUBSYSTEM=input\n"
            f"A: dev=13:{64 + number}\n"
        )
        self.attach(name, f"/dev/{node}", None)
        self.bed.set_property("/sys" + path, "ID_INPUT_JOYSTICK", "1")
        self.bed.uevent("/sys" + path, "add")

    def attach(self, name, path, descriptor):
        self.nodes[name] = Node()
        self.nodes[name].connect_to(self.bed, path, descriptor)
        if name.startswith("kept-"):
            self.nodes[name].refuse_reads()

    def unplug(self, name):
        node, number = self.nodes.pop(name), self.numbers[name]
        if name not in HID:
            path = "/sys" + pad_path(number)
            self.bed.uevent(path, "remove")
            self.bed.remove_device(path)
        else:
            self.bed.remove_device(f"/sys{hid_parent(number)}/hidraw/hidraw{number}")
            self.bed.remove_device("/sys" + hid_parent(number))
        self.bed.detach_ioctl(node.path)
        self.retired.append(node)

    def write(self, name, report):
        self.nodes[name].write(bytes.fromhex(report))

    def event(self, name, *event):
        stamp = struct.pack("qq", int(time.time()), 0)
        change = stamp + struct.pack("HHi", *map(int, event))
        self.nodes[name].write(change + stamp + bytes(8))


def hid_parent(number):
    return f"/devices/virtual/0003:1209:0001.{number:04X}"


def pad_path(number):
    return f"/devices/virtual/input/input{number}/event{number}"


def main():
    rig, loop = Rig(), GLib.MainLoop()

    def obey(*_):
        words = sys.stdin.readline().split()
        if not words:
            loop.quit()
            return False
        try:
            getattr(rig, words[0])(*words[1:])
            print("ok", flush=True)
        except (GLib.Error, KeyError, OSError) as error:
            print(repr(error), flush=True)
        return True

    GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, obey)
    print(rig.bed.get_root_dir(), flush=True)
    loop.run()


if __name__ == "__main__":
    main()
