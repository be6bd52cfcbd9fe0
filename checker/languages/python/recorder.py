"""Notes what a program does to its containers, as the operations of judge/protocol.ts.

It calls no method that the program defines, except the one that the program itself asked for.
"""

import re
import sys
from collections import deque

FILE = "<program>"
ADDING = {"append", "appendleft", "add", "insert", "put", "put_nowait", "enqueue"}
TAKING = {"pop", "popleft", "get", "get_nowait", "dequeue"}
REMOVING = {"remove", "discard"}
METHODS = ADDING | TAKING | REMOVING | {"extend"}
SEQUENCES = (list, tuple, deque)
CONTAINERS = (list, deque, set, dict, bytearray)
MOST_NUMBERS = 8
MOST_HELD = 4


class Capped(BaseException):
    pass


def fields_of(value):
    kind = type(value)
    if kind.__module__ not in ("program", "__main__"):
        return {}
    if slots := vars(kind).get("__slots__"):
        return {name: getattr(value, name, None) for name in slots}
    return getattr(value, "__dict__", {})


def numbers(value, depth=0):
    if type(value) is int:
        return [value] if abs(value) < 2**53 else []
    if type(value) is str:
        if name := re.fullmatch(r"([a-z])(\d+)", value):
            return [ord(name[1]) - 96, int(name[2])]
        return [int(digits) for digits in re.findall(r"-?\d{1,9}", value[:80])]
    if type(value) is complex:
        return [int(value.real), int(value.imag)] if abs(value) < 2**53 else []
    if depth > 2:
        return []
    if not isinstance(value, SEQUENCES):
        parts = list((value if type(value) is dict and len(value) <= MOST_NUMBERS else fields_of(value)).values())
    elif len(value) > MOST_HELD and type(value[0]) is int:
        parts = [value[0], value[1], value[2], value[-1]]
    elif len(value) > MOST_HELD or value and type(value[0]) is not int and is_uniform(value):
        parts = [value[0], value[-1]]
    else:
        parts = value
    return [number for part in parts for number in numbers(part, depth + 1)][:MOST_NUMBERS]


def is_uniform(parts):
    """Sequences are alike by their length, since the squares that we give are of a class of their own."""
    return len({len(part) if isinstance(part, SEQUENCES) else type(part) for part in parts}) == 1


def brief(value):
    if value is None:
        return None
    if type(value) in (int, bool) and abs(value) < 2**53:
        return int(value)
    return str(value)[:20] if type(value) in (str, float) else type(value).__name__


def held(container, key):
    """What is at `key`, without making a default entry or calling the program."""
    if isinstance(container, dict):
        return dict.get(container, key)
    if type(container) in (list, deque, bytearray) and type(key) is int and -len(container) <= key < len(container):
        return container[key]
    return None


class Subscripts:
    """Stands in for a container until the last of `depth` subscripts."""

    __slots__ = ("recorder", "root", "name", "line", "depth", "inner", "keys")

    def __init__(self, recorder, root, name, line, depth):
        self.recorder, self.name, self.line, self.depth = recorder, name, line, depth
        self.root = self.inner = root
        self.keys = ()

    def __getitem__(self, key):
        value = self.inner[key]
        if not self.keys and type(key) is int and self.recorder.is_listed(self.root, self.name):
            self.recorder.note("read", self.root, self.name, self.line, key, value)
        if len(self.keys) + 1 == self.depth:
            return value
        self.inner, self.keys = value, (*self.keys, key)
        return self

    def __setitem__(self, key, value):
        recorder, was = self.recorder, brief(held(self.inner, key))
        recorder.meet(self.root, self.name, self.line)
        self.inner[key] = value
        recorder.note("set", self.root, self.name, self.line, (*self.keys, key), value, now=brief(value), was=was)

    def __delitem__(self, key):
        item = key if isinstance(self.inner, dict) else held(self.inner, key)
        self.recorder.meet(self.root, self.name, self.line)
        del self.inner[key]
        self.recorder.note("take", self.root, self.name, self.line, None, item)


class Recorder:
    def __init__(self, cap):
        self.cap = cap
        self.is_on = False
        self.operations, self.shapes = [], []
        # Holding each container keeps its id from being used again.
        self.known = {}
        # The ids and names of lists that have been added to. Only their reads are noted, as they may be queues.
        self.lists = set()

    def is_full(self):
        return len(self.operations) >= self.cap

    def is_listed(self, container, name):
        return id(container) in self.lists or name in self.lists

    def append(self, kind, name, line, number, key, item, **values):
        if not self.is_on:
            return
        if self.is_full():
            raise Capped
        depth, frame = 0, sys._getframe()
        while frame := frame.f_back:
            depth += frame.f_code.co_filename == FILE
        self.operations.append(
            dict(kind=kind, name=name, line=line, container=number, depth=depth, key=key, item=item, **values)
        )

    def meet(self, container, name, line):
        if not self.is_on:
            return 0
        if id(container) not in self.known:
            self.known[id(container)] = (len(self.shapes), container)
            length = len(container) if type(container) in CONTAINERS else 0
            self.shapes.append({"isOrdered": not isinstance(container, (set, dict))})
            for item in list(container) if 0 < length <= MOST_HELD else ():
                self.append("had", name, line, len(self.shapes) - 1, [], numbers(item))
        return self.known[id(container)][0]

    def note(self, kind, container, name, line, key, item, **values):
        self.append(kind, name, line, self.meet(container, name, line), numbers(key), numbers(item), **values)

    def at(self, container, name, line, depth):
        return Subscripts(self, container, name, line, depth) if self.is_on else container

    def reading(self, container, name, line, depth):
        is_first_layer = type(container) in (list, deque) and len(container) == 1
        if is_first_layer and self.is_on:
            self.lists.add(id(container))
        return self.at(container, name, line, depth) if self.is_listed(container, name) else container

    def each(self, container, name, line):
        if type(container) not in (list, deque) or not (len(container) == 1 or self.is_listed(container, name)):
            return container
        return self.items(container, name, line)

    def items(self, container, name, line):
        for index, item in enumerate(container):
            self.note("read", container, name, line, index, item)
            yield item

    def method(self, container, name, line, verb):
        method = getattr(container, verb)
        is_map = isinstance(container, dict)
        is_queue = verb in ("enqueue", "dequeue") or type(container).__module__ in ("queue", "_queue")
        if not (is_queue or type(container) in CONTAINERS) or is_map and verb != "pop":
            return method

        def call(*args, **named):
            self.meet(container, name, line)
            before = len(container) if type(container) in CONTAINERS else None
            result = method(*args, **named)
            if before is not None and before == len(container):
                return result
            if verb in TAKING or verb in REMOVING:
                self.note("take", container, name, line, None, args[0] if is_map or verb in REMOVING else result)
                return result
            if type(container) in (list, deque) and self.is_on:
                self.lists.update((id(container), name))
            # `insert` takes its item last; a queue of the program's own may take a row and a column.
            given = args[-1] if len(args) == 1 or verb == "insert" else args
            for item in list(container)[before:] if verb == "extend" else [given]:
                self.note("add", container, name, line, None, item)
            return result

        return call
