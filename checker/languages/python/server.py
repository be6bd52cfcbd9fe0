"""Answers the jobs of server.ts with the lab's runner. Its arguments are the limits, and the student's folder."""

import _thread
import json
import os
import sys
import time

# The program gets streams of its own, and nothing that it does to the real ones can reach these copies.
jobs, messages = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
limits, folder = sys.argv[1:]
del sys.argv[1:]
sleep, now = time.sleep, time.monotonic

# After an interruption, the time in which the program may unwind before the next.
UNWIND_SECONDS = 0.2


class Host:
    deadline = None

    def set_alarm(self, ms=None):
        self.deadline = ms and now() + ms / 1000

    def send(self, reply):
        print(f'{{"reply":{reply}}}', file=messages, flush=True)

    def watch(self):
        while True:
            sleep(UNWIND_SECONDS)
            deadline = self.deadline
            if deadline and now() > deadline:
                _thread.interrupt_main()


if sys.platform == "linux":
    import resource

    # The interpreter and its libraries take address space too.
    resource.setrlimit(resource.RLIMIT_AS, (2 * json.loads(limits)["heapBytes"],) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

from lab_runner import perform

sys.path.append(folder)
host = Host()
_thread.start_new_thread(host.watch, ())
print('{"started":{}}', file=messages, flush=True)
for job in jobs:
    perform(job, host, limits)
    print('{"done":true}', file=messages, flush=True)
