"""Reads and works Wordwren through AT-SPI, as a screen reader does, for tests/src/window.

Each line of input is a JSON list, a method of Reader and its arguments. Each line of output is its result.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def walk(node, depth=0):
    yield node, depth
    for child in node:
        if child is not None:
            yield from walk(child, depth + 1)


def optional(query):
    try:
        return query()
    except NotImplementedError:
        return None


def describe(node, depth=0):
    component = optional(node.queryComponent)
    text = optional(node.queryText)
    value = optional(node.queryValue)
    action = optional(node.queryAction)
    return {
        "path": node.path,
        "depth": depth,
        "name": node.name,
        "role": node.getRoleName(),
        "description": node.description,
        "states": [pyatspi.stateToString(s) for s in node.getState().getStates()],
        "bounds": list(component.getExtents(pyatspi.WINDOW_COORDS))
        if component
        else [0, 0, 0, 0],
        "text": text.getText(0, -1) if text else None,
        "caret": text.caretOffset if text else None,
        "value": value.currentValue if value else None,
        "pressable": bool(action and action.nActions),
    }


class Reader:
    def __init__(self):
        self.announced = []
        # An application sends only the events that someone wants, and they keep the cache fresh.
        pyatspi.Registry.registerEventListener(self.hear, "object", "window")

    def hear(self, event):
        if event.type.startswith("object:announcement"):
            self.announced.append(event.any_data)

    def nodes(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.name == "wordwren":
                for window in application:
                    if window is not None:
                        yield from walk(window)

    def at(self, path):
        return next(node for node, _ in self.nodes() if node.path == path)

    def controls(self):
        return [describe(node, depth) for node, depth in self.nodes()]

    def named(self, name):
        return [describe(*found) for found in self.nodes() if found[0].name == name]

    def focused(self):
        return [
            describe(node, depth)
            for node, depth in self.nodes()
            if node.getState().contains(pyatspi.STATE_FOCUSED)
        ]

    def announcements(self):
        return self.announced

    def press(self, path):
        return self.at(path).queryAction().doAction(0)

    def focus(self, path):
        return self.at(path).queryComponent().grabFocus()

    def set_text(self, path, text):
        return self.at(path).queryEditableText().setTextContents(text)

    def set_value(self, path, value):
        self.at(path).queryValue().currentValue = value
        return True


def answer(_source, _condition, reader):
    line = sys.stdin.readline()
    if not line:
        pyatspi.Registry.stop()
        return False
    method, *arguments = json.loads(line)
    try:
        result = getattr(reader, method)(*arguments)
    except (GLib.Error, LookupError, StopIteration, NotImplementedError) as error:
        # The screen may change while it is being read; the caller asks again.
        result = {"error": repr(error)}
    print(json.dumps(result), flush=True)
    return True


if __name__ == "__main__":
    # A low priority lets waiting events reach the cache before a question is answered.
    GLib.io_add_watch(
        sys.stdin, GLib.PRIORITY_LOW, GLib.IO_IN | GLib.IO_HUP, answer, Reader()
    )
    pyatspi.Registry.start(gil=False)
