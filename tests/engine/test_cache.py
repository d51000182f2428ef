"""Each `start` is what a new process would do, with a function that compiles in a moment."""

import errno
import os
import subprocess
import sys

import pytest
from numba.core.caching import IndexDataCacheFile

from durak.engine import cache
from durak.engine.compiling import entry

PROGRAM = """
from durak.engine.compiling import entry
print(entry(lambda: 42)())
"""


def answer():
    return 42


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def start(folder, monkeypatch):
    def start():
        monkeypatch.setattr(cache, "_saved", [])
        function = entry(answer)
        assert function() == 42
        how = "loaded" if function.stats.cache_hits else "compiled"
        return how, cache.restart_would_help()

    return start


@pytest.fixture
def refuse_writes(monkeypatch):
    """As the system would. Permissions don't bind root, as whom CI runs."""

    def refuse_writes(code):
        def refuse(*_, **__):
            raise OSError(code, os.strerror(code))

        monkeypatch.setattr(IndexDataCacheFile, "_open_for_write", refuse)
        monkeypatch.setattr("tempfile.TemporaryFile", refuse)

    return refuse_writes


def test_the_second_start_loads_what_the_first_compiled(start):
    assert [start(), start()] == [("compiled", True), ("loaded", False)]


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"], ids=["index", "code"])
@pytest.mark.parametrize("share", [0, 0.5])
def test_a_truncated_file_is_rebuilt(start, folder, pattern, share, caplog):
    start()
    (file,) = folder.glob(pattern)
    os.truncate(file, int(share * file.stat().st_size))
    assert [start(), start()] == [("compiled", True), ("loaded", False)]
    assert not caplog.records


def test_a_read_only_cache_is_used(start, refuse_writes):
    start()
    refuse_writes(errno.EROFS)
    assert start() == ("loaded", False)


def test_a_damaged_cache_that_cannot_be_replaced_is_done_without(start, folder, refuse_writes):
    start()
    os.truncate(next(folder.glob("*.nbi")), 5)
    refuse_writes(errno.EROFS)
    assert start() == ("compiled", False)


def test_a_full_disk_is_named_once_and_done_without(start, folder, refuse_writes, caplog):
    refuse_writes(errno.ENOSPC)
    assert start() == ("compiled", False)
    assert entry(answer)() == 42
    (message,) = caplog.messages
    assert str(folder) in message and os.strerror(errno.ENOSPC) in message


def test_the_kernel_runs_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    env = os.environ | {"DURAK_CACHE": str(tmp_path / "file" / "cache")}
    program = tmp_path / "program.py"
    program.write_text(PROGRAM)
    done = subprocess.run([sys.executable, program], env=env, capture_output=True, check=True)
    assert done.stdout.strip() == b"42"
    assert b"can't be saved" in done.stderr and b"Traceback" not in done.stderr
