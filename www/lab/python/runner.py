"""Performs one job of sandbox/protocol.ts, and leaves the interpreter as it found it."""

import ast
import builtins
import gc
import io
import itertools
import os
import random
import signal
import sys
import types
from collections import deque
from json import dumps, loads

import lab_host
from lab_instrument import HOOKS, instrument
from lab_recorder import FILE, Capped, Recorder, fields_of

MOST_VALUES = 100_000


class OutOfTime(BaseException):
    pass


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, recorder):
        self.recorder = recorder
        self.has_room = True

    def write(self, text):
        if self.recorder:
            self.recorder.printed(text)
        if self.has_room:
            self.has_room = lab_host.write(text)
        return len(text)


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


def signature(tree, name):
    """How the program's top level defines `name`, or None if it does not."""
    found = None
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            names = [argument.arg for argument in node.args.posonlyargs + node.args.args]
            found = {} if node.args.vararg else {"names": names, "required": len(names) - len(node.args.defaults)}
        elif isinstance(node, ast.Assign) and any(getattr(target, "id", "") == name for target in node.targets):
            found = {} if isinstance(node.value, (ast.Lambda, ast.Name, ast.Attribute)) else found
    return found


def plain(value, budget, depth=0):
    """A returned value as JSON can hold it."""
    if next(budget) > MOST_VALUES or depth > 4:
        return "…"
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, (int, float)):
        return value if abs(value) < 2**53 else str(value)[:40]
    if isinstance(value, (list, tuple, deque)) or hasattr(value, "__next__"):
        return [plain(part, budget, depth + 1) for part in itertools.islice(value, MOST_VALUES)]
    fields = value if isinstance(value, dict) else fields_of(value)
    if fields:
        return {str(key): plain(part, budget, depth + 1) for key, part in fields.items()}
    return repr(value)[:200]


class Session:
    """The program that is loaded, and the state of the interpreter before any was."""

    def __init__(self):
        self.program = None
        self.modules = dict(sys.modules)
        self.contents = [
            (vars(module), dict(vars(module))) for module in self.modules.values() if isinstance(module, types.ModuleType)
        ]
        self.path = list(sys.path)
        self.recursion_limit = sys.getrecursionlimit()

    def tidy(self):
        self.program = None
        for now, before in self.contents:
            now.update(before)
        for name in vars(builtins).keys() - BUILTINS:
            delattr(builtins, name)
        for name in sys.modules.keys() - self.modules.keys():
            del sys.modules[name]
        sys.modules.update(self.modules)
        sys.path[:] = self.path
        sys.setrecursionlimit(self.recursion_limit)
        sys.settrace(None)
        sys.setprofile(None)
        gc.enable()

    def load(self, job, recorder):
        self.program = None
        tree = ast.parse(job["source"], FILE)
        program = types.ModuleType("__main__" if job["action"] == "script" else "program")
        sys.modules[program.__name__] = program
        if recorder:
            tree = instrument(tree)
            setattr(program, HOOKS, recorder)
        sys.stdin = io.TextIOWrapper(io.BytesIO(job["input"].encode()), encoding="utf-8")
        exec(compile(tree, FILE, "exec"), vars(program))
        self.program = program

    def act(self, job, recorder):
        if job["action"] == "inspect":
            compile(job["source"], FILE, "exec")
            return signature(ast.parse(job["source"], FILE), job["name"])
        # The same case takes the same random turns when it is run again to be recorded.
        random.seed(1)
        is_call = job["action"] == "call"
        if recorder:
            recorder.is_on = not is_call
        if job["fresh"] or not self.program:
            self.load(job, recorder)
        if not is_call:
            return None
        if recorder:
            recorder.is_on = True
        random.seed(1)
        args = [tuple(arg) if isinstance(arg, list) else arg for arg in job["args"]]
        return plain(getattr(self.program, job["name"])(*args), itertools.count())


def ending(error, job):
    if isinstance(error, SystemExit) and job["action"] == "script":
        return {"end": "returned"}
    kinds = {Capped: "capped", OutOfTime: "timeout", RecursionError: "recursion", MemoryError: "memory"}
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    if isinstance(error, EOFError):
        text = "the program asked for more input than the Input box holds"
    elif isinstance(error, ModuleNotFoundError):
        text = f"there is no module {error.name!r} here; the lab has Python's standard library only"
    message = f"{type(error).__name__}: {text[:300]}".removesuffix(": ")
    return {"end": kinds.get(type(error), "error"), "error": message, "line": line_of(error)}


def perform(text):
    job = loads(text)
    # Every run begins by inspecting its program.
    if job["action"] == "inspect":
        session.tidy()
    recorder = Recorder(job["cap"], lab_host.written) if job["cap"] else None
    sys.stdout = sys.stderr = Output(recorder)
    interrupted_at = []

    def interrupt(_signal, frame):
        interrupted_at.append(program_line(frame))
        raise OutOfTime

    signal.signal(signal.SIGINT, interrupt)
    try:
        lab_host.set_alarm(job["limitMs"])
        try:
            outcome = {"end": "returned", "value": session.act(job, recorder)}
        finally:
            lab_host.set_alarm()
    except BaseException as error:
        outcome = ending(error, job)
    # A program may have caught what was meant to stop it; its answer is then not its own.
    if interrupted_at:
        outcome = {"end": "timeout", "line": interrupted_at[0]}
    outcome["isLoading"] = session.program is None
    if recorder:
        session.program = None
        outcome["trace"] = {"operations": recorder.operations, "containers": recorder.shapes}
        if recorder.is_full():
            outcome["end"] = "capped"
    # What a program has done to the worker or to its files cannot be tidied.
    outcome["spent"] = "js" in sys.modules and "js" not in session.modules or os.listdir(HOME) != FILES
    return dumps(outcome)


sys.dont_write_bytecode = True
HOME = os.getcwd()
FILES = os.listdir(HOME)
BUILTINS = set(vars(builtins))
session = Session()
