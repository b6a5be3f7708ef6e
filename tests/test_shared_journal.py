"""One journal, and several workers."""

import subprocess
import sys

from uptake.background.journal import Journal

WORKER = """
import sys
from pathlib import Path
from uptake.background.journal import Journal
journal = Journal(Path(sys.argv[1]))
for number in range(int(sys.argv[2])):
    journal.settle(journal.begin("pay", {"invoice": number}), "finished")
print(journal.begin("ship", {"city": "Lyon"}), flush=True)
sys.stdin.read()
"""


def worker(path, writes=0):
    command = [sys.executable, "-c", WORKER, path, str(writes)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_another_workers_write_is_unknown_only_once_that_worker_has_died(tmp_path):
    journal = Journal(tmp_path / "journal")
    with worker(journal.path) as other:
        key = other.stdout.readline().strip()
        assert journal.unknown() == []
        assert journal.begin("ship", {"city": "Lyon"}) != key  # Another caller's order is no second try.
        other.kill()
    assert [write.key for write in journal.unknown()] == [key]
    assert journal.begin("ship", {"city": "Lyon"}) == key


def test_workers_that_begin_together_lose_no_write_and_leave_no_file(tmp_path):
    with worker(tmp_path / "journal", 10) as one, worker(tmp_path / "journal", 10) as two:
        assert one.stdout.readline() != two.stdout.readline()
    states = sorted(write.state for write in Journal(tmp_path / "journal").writes())
    assert states == ["finished"] * 20 + ["unknown"] * 2
    assert [file.name for file in tmp_path.iterdir()] == ["journal"]
