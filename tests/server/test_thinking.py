"""Bots think in other processes, and the game goes on whatever happens to those."""

import asyncio
import os
import sys
import time
from functools import partial

import psutil
import pytest

from durak.server.workers.pool import Pool, WorkerLost
from durak.service.errors import Refusal
from durak.service.rooms.opponents import choose
from tests.support.games import FIRST_VIEW
from tests.support.serving import PATIENCE, Server, wait_for


def with_pool(scenario, size=1, **options):
    """Run a scenario on a pool whose warm-up compiles nothing."""

    async def run():
        pool = Pool(size, **{"warm_up": int} | options)
        try:
            return await asyncio.wait_for(scenario(pool), PATIENCE)
        finally:
            await pool.close()

    return asyncio.run(run())


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_live_tables_go_before_background_work_and_errors_come_back():
    async def scenario(pool):
        order = []

        async def note(name, call):
            await call
            order.append(name)

        await asyncio.gather(
            *(note(f"review {n}", pool.run(print, "a stray print")) for n in range(2)),
            note("live", pool.run_live(lambda: (abs, (-1,)))),
        )
        assert order == ["live", "review 0", "review 1"]
        with pytest.raises(ZeroDivisionError):
            await pool.run(divmod, 1, 0)
        assert await pool.run(choose, "baseline", FIRST_VIEW, 0) in FIRST_VIEW.legal_moves()

    with_pool(scenario)


@pytest.mark.parametrize(("restart_helps", "starts"), [(False, 1), (True, 2)])
def test_a_worker_is_restarted_once_and_only_if_that_helps(restart_helps, starts, caplog):
    caplog.set_level("INFO")
    with_pool(lambda pool: pool.run(int), warm_up=partial(bool, restart_helps))
    assert caplog.text.count("has the engine") == starts


def test_a_worker_that_dies_or_hangs_is_replaced():
    async def scenario(pool):
        processes = [await pool.run(os.getpid)]
        for accident in [(os._exit, 1), (time.sleep, 600)]:
            with pytest.raises(WorkerLost):
                await pool.run(*accident)
            processes.append(await pool.run(os.getpid))
        assert len(set(processes)) == 3
        return processes

    assert not any(map(psutil.pid_exists, with_pool(scenario, hung_seconds=2)))


def test_a_worker_killed_while_idle_is_noticed_and_replaced_unasked(caplog):
    async def scenario(pool):
        first, states = await pool.run(os.getpid), asyncio.Queue()
        pool.on_change = lambda: states.put_nowait(pool.state)
        psutil.Process(first).kill()
        assert [await states.get(), await states.get()] == ["warming", "ready"]
        assert await pool.run(os.getpid) != first

    with_pool(scenario)
    assert "it ended with code" in caplog.text


def test_the_pool_grows_only_under_load_and_only_to_its_size():
    async def scenario(pool):
        assert len({await pool.run(os.getpid) for _ in range(5)}) == pool.ready == 1
        processes = set()
        while len(processes) < 2:
            processes |= set(await asyncio.gather(*(pool.run(os.getpid) for _ in range(20))))
        await asyncio.gather(*(pool.run(os.getpid) for _ in range(20)))
        assert len(pool._supervisors) == pool.ready == 2

    with_pool(scenario, size=2)


def test_an_engine_that_cannot_start_is_reported_not_waited_for(monkeypatch, caplog):
    async def scenario(pool):
        with pytest.raises(Refusal, match="without the engine"):
            await pool.run(os.getpid)
        assert pool.state == "failed"

    monkeypatch.setattr("durak.server.workers.pool._FAILED_STARTS", 1)
    with_pool(scenario, warm_up=partial(divmod, 1, 0))
    assert "ZeroDivisionError" in caplog.text


def test_master_plays_in_a_worker_that_is_replaced_and_ends_with_the_server(tmp_path):
    with Server(tmp_path, "--workers", 1, "--think-ms", 10) as server:
        table = server.create("human", "master")
        ann = server.join(table, server.sit(table))
        # The answer waits for the engine, which may have to compile.
        assert server.post("/api/puzzles/1/solution", timeout=5 * PATIENCE)["move"]
        assert not ann.sync()["warming_up"]
        serving = psutil.Process(server.process.pid)
        first = max(serving.children(), key=lambda child: child.memory_info().rss)
        before = serving.children()
        used = sum(first.cpu_times()[:2])
        assert ann.finish()["outcome"]
        assert sum(first.cpu_times()[:2]) > used
        if sys.platform == "linux":
            assert not any("llvmlite" in area.path for area in serving.memory_maps())

        first.kill()
        ann.send("rematch")
        ann.until(lambda view: view["game"] == 2)
        assert ann.finish()["outcome"]
        (second,) = wait_for(lambda: [child for child in serving.children() if child not in before])
        assert "a thinking process failed" in server.log
        server.kill()
        wait_for(lambda: has_ended(second), "the worker to end")


def test_custom_bots_take_seats_and_a_broken_one_spoils_nothing(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Taker:\n    def choose(self, view): return view.legal_moves()[-1]\n"
        "class Broken:\n    def choose(self, view): return 1 / 0\n"
    )
    options = [f"--bot={tmp_path / 'mine.py'}:{name}" for name in ("Taker", "Broken")]
    with Server(tmp_path, *options) as server:
        assert server.get("/api/info")["guests"] == ["Taker", "Broken"]
        views = {}
        for name in ("Taker", "Broken"):
            table = server.create("human", name)
            ann = server.join(table, server.sit(table))
            assert ann.finish()["seats"][1]["name"] == name
            views[name] = ann.seen
        steps = [view["steps"][-1] for view in views["Taker"][1:]]
        assert not any("/" in step["move"] for step in steps if step["seat"] == 1)
        assert "Broken failed" in server.log and "ZeroDivisionError" in server.log
        assert "Taker failed" not in server.log
        children = psutil.Process(server.process.pid).children()
        server.kill()
        wait_for(lambda: all(map(has_ended, children)), "the bots to end")
