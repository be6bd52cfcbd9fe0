"""Performs the jobs of judge/protocol.ts for one program. The next program has a new interpreter."""

import ast
import builtins
import functools
import itertools
import os
import random
import signal
import sys
import types
from collections import deque
from json import dumps, loads

from lab_instrument import HOOKS, instrument
from lab_outline import definitions, without_own_calls
from lab_recorder import FILE, Capped, Recorder, fields_of
from lab_surroundings import Streams, install

# The functions below keep working if the program replaces a built-in.
__builtins__ = dict(vars(builtins))

MOST_VALUES = 200_000
# A function under `lru_cache` takes two frames a call here, and ours lie beneath the program's.
RECURSION_LIMIT = 3000
PYTHON_2_NAMES = {"xrange", "raw_input", "unicode", "long", "Queue", "maxint", "has_key", "iteritems"}
seed_random = random.seed
WORKING_FOLDER = os.getcwd()


class OutOfTime(BaseException):
    pass


class Pair(tuple):
    """A square for a program that has not said whether it wants a tuple or a list. Changing it asks for a list."""

    was_changed = False
    __hash__ = tuple.__hash__

    def __eq__(self, other):
        return tuple(self) == (tuple(other) if isinstance(other, (list, tuple)) else other)

    def __ne__(self, other):
        return not self == other

    def __add__(self, other):
        return list(self) + other if isinstance(other, list) else tuple(self) + other

    def copy(self):
        return list(self)

    def change(self, *_args):
        Pair.was_changed = True
        raise TypeError("a tuple cannot be changed")

    __setitem__ = __delitem__ = append = extend = insert = pop = reverse = sort = change


# Python's messages name a value's type.
Pair.__name__ = "tuple"


def program_line(frame):
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame and frame.f_lineno


def line_of(error):
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    return line


def plain(value, budget, depth=0):
    """A returned value as JSON can hold it."""
    if next(budget) > MOST_VALUES or depth > 4:
        return "…"
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, (int, float)):
        return value if abs(value) < 2**53 else "infinity"
    if isinstance(value, (list, tuple, deque)) or hasattr(value, "__next__"):
        return [plain(part, budget, depth + 1) for part in itertools.islice(value, MOST_VALUES)]
    fields = value if isinstance(value, dict) else fields_of(value)
    if fields:
        return {str(key): plain(part, budget, depth + 1) for key, part in fields.items()}
    return repr(value)[:200]


def is_python_2(error):
    if isinstance(error, SyntaxError):
        words = (error.text or "").split()
        return any(word == "print" and not after.startswith("(") for word, after in zip(words, words[1:]))
    return isinstance(error, (NameError, AttributeError, ImportError)) and getattr(error, "name", "") in PYTHON_2_NAMES


def ending(error):
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    message = f"{type(error).__name__}: {text[:300]}".removesuffix(": ")
    kinds = {Capped: "timeout", OutOfTime: "timeout", RecursionError: "recursion", MemoryError: "memory"}
    end = "out-of-input" if isinstance(error, EOFError) else kinds.get(type(error), "error")
    if is_python_2(error):
        end, message = "cannot-run", f"This looks like Python 2, and only Python 3 runs here ({message})"
    elif isinstance(error, ModuleNotFoundError):
        end, message = "cannot-run", f"It needs the module `{error.name}`, which is not here"
    return {"end": end, "error": message, "line": line_of(error)}


@functools.lru_cache(maxsize=8)
def compiled(source, name_under_test, is_recorded):
    tree = ast.parse(source, FILE)
    if name_under_test:
        tree = without_own_calls(tree, name_under_test)
    return compile(instrument(tree) if is_recorded else tree, FILE, "exec")


class Job:
    def __init__(self, job, host, limits):
        self.source, self.batch, self.cap = job["source"], job["batch"], job["cap"]
        self.callee = self.batch.get("callee")
        self.host, self.limits = host, limits
        self.program = self.recorder = self.streams = None
        self.square_type = Pair

    def load(self):
        callee = self.callee
        program = types.ModuleType("program" if callee else "__main__")
        program.__file__ = "program.py"
        os.chdir(WORKING_FOLDER)
        if hasattr(self.host, "prepare"):
            self.host.prepare(program)
        # Left alone, exec would hand on this module's own copy, which lacks our open and input.
        program.__builtins__ = builtins
        sys.modules[program.__name__] = program
        setattr(program, HOOKS, self.recorder)
        code = compiled(self.source, callee and callee["name"], bool(self.recorder))
        try:
            exec(code, vars(program))
        except SystemExit:
            pass
        return program

    def argument(self, value):
        if not isinstance(value, list):
            return value
        is_maze = isinstance(value[0], str)
        return list(value) if is_maze else self.square_type(value)

    def act(self, run):
        callee = self.callee
        # The same case takes the same random turns when it is run again to be recorded.
        seed_random(1)
        if self.recorder:
            self.recorder.is_on = not callee
        if not callee:
            self.load()
            return None
        if not self.program:
            self.program = self.load()
            self.streams.output.clear()
        if self.recorder:
            self.recorder.is_on = True

        owner = getattr(self.program, callee["class"]) if "class" in callee else self.program
        if "constructorArgs" in run:
            owner = owner(*map(self.argument, run["constructorArgs"]))
        try:
            return plain(getattr(owner, callee["name"])(*map(self.argument, run["args"])), itertools.count())
        except SystemExit:
            return None

    def perform(self, run):
        Pair.was_changed = False
        reply = self.attempt(run)
        if not Pair.was_changed:
            return reply
        self.square_type, self.program = list, None
        return self.attempt(run)

    def attempt(self, run):
        if self.batch["reloads"] or not self.program:
            self.program = None
            self.recorder = Recorder(self.cap) if self.cap else None
            self.streams = Streams(run["input"], self.limits)
        streams, interrupted_at = self.streams, []
        streams.output.clear()
        streams.errors.clear()

        def interrupt(_signal, frame):
            interrupted_at.append(program_line(frame))
            raise OutOfTime

        signal.signal(signal.SIGINT, interrupt)
        try:
            self.host.set_alarm(self.batch["limitMs"])
            try:
                reply = {"end": "returned", "value": self.act(run)}
                streams.flush()
            finally:
                self.host.set_alarm()
        except BaseException as error:
            reply = ending(error)
        # A program may have caught what was meant to stop it; its answer is then not its own.
        if interrupted_at:
            reply = {"end": "timeout", "line": interrupted_at[0]}
        if recorder := self.recorder:
            reply["trace"] = dict(operations=recorder.operations, containers=recorder.shapes, isCapped=recorder.is_full())
        output, errors = streams.output, streams.errors
        reply.update(output=output.text(), errorOutput=errors.text(), isCut=output.is_cut or errors.is_cut)
        return {**reply, "hasRead": streams.input.has_read, "isSpent": reply["end"] == "memory"}


def outline(source):
    try:
        compile(source, FILE, "exec")
        return {"end": "returned", "value": definitions(ast.parse(source, FILE)), "output": ""}
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {**ending(error), "output": ""}


def perform(text, host, limits_text):
    """`host` has `clock()` in ms, `set_alarm(ms)`, which raises SIGINT after that long, and `send(reply, ms)`.

    It may have `prepare(module)`, which is called before each loading of the program.
    """
    request = loads(text)
    if "batch" not in request:
        host.send(dumps(outline(request["source"])), 0)
        return
    job = Job(request, host, loads(limits_text))
    deadline = host.clock() + job.batch["budgetMs"]
    for run in job.batch["runs"]:
        began = host.clock()
        reply = job.perform(run)
        ms = host.clock() - began
        # One long call into C cannot be interrupted.
        if ms > job.batch["limitMs"] and reply["end"] == "returned":
            reply["end"] = "timeout"
        host.send(dumps(reply), ms)
        if reply["end"] in ("timeout", "memory", "cannot-run") or host.clock() > deadline:
            return


sys.dont_write_bytecode = True
sys.setrecursionlimit(RECURSION_LIMIT)
install()
