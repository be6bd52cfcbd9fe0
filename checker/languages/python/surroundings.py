"""The input, output, threads and clock that a program written for a terminal expects to find."""

import builtins
import io
import os
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor

STREAM_NAMES = {0: "stdin", "/dev/stdin": "stdin", 1: "stdout", "/dev/stdout": "stdout", 2: "stderr"}
real_open, real_read, real_write, real_input = open, os.read, os.write, input


class Input(io.RawIOBase):
    def __init__(self, text):
        self.rest, self.has_read = text.encode(), False

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        given, self.rest, self.has_read = self.rest[: len(buffer)], self.rest[len(buffer) :], True
        buffer[: len(given)] = given
        return len(given)


class Output(io.RawIOBase):
    """Keeps the beginning and the end of a flood, as judge/output.ts does."""

    def __init__(self, number, limits):
        self.number, self.limits = number, limits
        self.clear()

    def clear(self):
        self.kept, self.is_cut = bytearray(), False

    def writable(self):
        return True

    def fileno(self):
        return self.number

    def close(self):
        pass

    def write(self, data):
        self.kept += data
        head, tail = self.limits["outputHead"], self.limits["outputTail"]
        if len(self.kept) > head + 2 * tail:
            del self.kept[head:-tail]
            self.is_cut = True
        return len(data)

    def text(self):
        kept, head = self.kept, self.limits["outputHead"]
        if self.is_cut:
            cut = self.limits["cut"].encode()
            kept = kept[: kept.rfind(b"\n", 0, head) + 1] + cut + kept[max(head, kept.find(b"\n", head)) :]
        return kept.decode(errors="replace")


class Streams:
    def __init__(self, text, limits):
        self.input, self.output, self.errors = Input(text), Output(1, limits), Output(2, limits)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self.input), "utf-8")
        sys.stdout = io.TextIOWrapper(self.output, "utf-8", "replace", "\n", write_through=True)
        sys.stderr = io.TextIOWrapper(self.errors, "utf-8", "replace", "\n", write_through=True)

    def flush(self):
        # A program may have put a buffered stream of its own around ours.
        try:
            sys.stdout.flush()
        except (AttributeError, ValueError):
            pass


def open_stream(file, mode="r", *args, **named):
    if not isinstance(file, (int, str)) or file not in STREAM_NAMES:
        return real_open(file, mode, *args, **named)
    stream = getattr(sys, STREAM_NAMES[file])
    return stream.buffer if "b" in mode else stream


def ask(prompt=""):
    """At a terminal, the user's Enter ends the line of a prompt."""
    if prompt:
        print(prompt)
    return real_input()


def submit_at_once(_pool, function, /, *args, **named):
    future = Future()
    try:
        future.set_result(function(*args, **named))
    except Exception as error:
        future.set_exception(error)
    return future


def install():
    builtins.open = io.open = open_stream
    builtins.input = ask
    builtins.exit = builtins.quit = sys.exit
    os.read = lambda file, size: sys.stdin.buffer.read(size or -1) if file == 0 else real_read(file, size)
    os.write = lambda file, data: open_stream(file, "wb").write(data) if file in (1, 2) else real_write(file, data)
    # Programs call the shell only to clear the screen.
    os.system = lambda command: 0
    time.sleep = lambda seconds: None
    # Programs start a thread for its larger stack, and a browser has no threads, so it runs at once.
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    ThreadPoolExecutor.submit = submit_at_once
    threading.stack_size = lambda size=0: 0
