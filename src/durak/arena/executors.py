"""Where a match's games are played. Both give a standard `concurrent.futures` executor."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from multiprocessing import resource_tracker

CONNECT_S = 10


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "win32":
        return min(os.cpu_count() or 1, 61)  # The most that its process pools allow.
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_processes(workers: int | None = None) -> Iterator[Executor]:
    """Start processes on this machine for `play_match`, by default one for each core.

    Use it as `with local_processes() as pool: play_match(match, pool)`. In a script, put that under
    `if __name__ == "__main__":`, as usual with processes. Leaving the block ends the processes at
    once.
    """
    others = set(multiprocessing.active_children())
    spawn = multiprocessing.get_context("spawn")  # Forking is not safe beside threads.
    count = workers or cores()
    with ProcessPoolExecutor(count, spawn, initializer=_set_up_worker) as pool:
        try:
            with _ctrl_c_blocked():
                for _ in range(count):
                    pool.submit(int)  # A pool starts a worker only when there is work for it.
            yield pool
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                if worker.name.startswith("SpawnProcess"):
                    worker.terminate()


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Block SIGINT, so that processes started meanwhile never get it. This one gets it after."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it would unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def dask_cluster(address: str = "local", workers: int | None = None) -> Iterator[Executor]:
    """Connect to a Dask scheduler for `play_match`, or with `"local"` start a cluster on loopback.

    Use it in a `with` block, like `local_processes`. It needs the extra `dask`. Every worker needs
    the same version of open-durak, and your bot's file or program at the same path.
    """
    from distributed import Client, LocalCluster
    from distributed.comm.addressing import get_address_host_port

    with ExitStack() as stack:
        if address == "local":
            with _ctrl_c_blocked():
                cluster = LocalCluster(
                    n_workers=workers or cores(),
                    threads_per_worker=1,
                    host="127.0.0.1",
                    dashboard_address=None,
                    scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                    silence_logs=logging.CRITICAL,
                )
            address = stack.enter_context(cluster).scheduler_address
        get_address_host_port(address)  # Refuses a malformed one, on which a Client would stall.
        client = stack.enter_context(Client(address, timeout=CONNECT_S, set_as_default=False))
        yield client.get_executor(pure=False)
