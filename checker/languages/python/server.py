"""Answers the jobs of command/server.ts with the lab's runner. Its arguments are the limits, the project and its entry."""

import _thread
import json
import os
import sys
import time
from pathlib import Path

# The program gets streams of its own, and nothing that it does to the real ones can reach these copies.
jobs, messages = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
limits, root, entry = sys.argv[1], Path(sys.argv[2]), Path(*sys.argv[2:])
sys.argv[:] = [entry.name]
sleep, cpu_seconds = time.sleep, time.process_time

# After an interruption, the time in which the program may unwind before the next.
UNWIND_SECONDS = 0.2


class Host:
    deadline = None

    def clock(self):
        return cpu_seconds() * 1000

    def set_alarm(self, ms=None):
        self.deadline = ms and self.clock() + ms

    def send(self, reply, ms):
        print(f'{{"reply":{reply},"ms":{ms}}}', file=messages, flush=True)

    def prepare(self, program):
        """Starts the program as a new process would: its own modules are not loaded yet, and hide any of their names."""
        program.__file__, program.__package__ = str(entry), entry.parent.name
        sys.path[:] = search_path
        for name in [name for name in sys.modules if name.partition(".")[0] in own_modules]:
            del sys.modules[name]

    def watch(self):
        while True:
            sleep(UNWIND_SECONDS)
            deadline = self.deadline
            if deadline and self.clock() > deadline:
                _thread.interrupt_main()


if sys.platform == "linux":
    import resource

    # The interpreter and its libraries take address space too.
    resource.setrlimit(resource.RLIMIT_AS, (2 * json.loads(limits)["heapBytes"],) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

os.chdir(entry.parent)

from lab_runner import perform

# As for a script, its folder comes first. An editor adds the folders above it, for imports from the project's root.
folders = [folder for folder in entry.parents if folder.is_relative_to(root.parent)]
search_path = [str(folders[0]), *sys.path[1:], *map(str, folders[1:])]
own_modules = {path.stem for folder in folders for path in folder.iterdir() if path.suffix in (".py", "")}
own_modules -= {"__main__", *sys.builtin_module_names}
host = Host()
_thread.start_new_thread(host.watch, ())
print('{"started":true}', file=messages, flush=True)
for job in jobs:
    perform(job, host, limits)
    print('{"done":true}', file=messages, flush=True)
