"""Steps a second of the single environment and of the batched one. docs/library.md has the figures.

Both take the first legal action, and the time to find it is counted.
"""

import time

import durak.rl

SECONDS = 5


def rate(step, steps_a_call):
    step()  # Compiles, or loads from the cache.
    began, calls = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        step()
        calls += 1
    return calls * steps_a_call / spent


def single(preset):
    def step():
        seen, _, over, _, _ = env.last()
        env.reset() if over else env.step(seen["action_mask"].argmax())

    env = durak.rl.env(preset)
    env.reset(seed=1)
    return rate(step, 1)


def batched(preset, opponent, count=1024):
    def step():
        nonlocal batch
        batch = games.step(batch.action_mask.argmax(1))

    games = durak.rl.vector(preset, count, seed=1, opponent=opponent)
    batch = games.reset()
    return rate(step, count)


for preset in ("duel", "table"):
    alone = single(preset)
    print(f"{preset}, single: {alone:,.0f} steps a second")
    for opponent, count in ((None, 1024), ("normal", 1024), ("master", 16)):
        many = batched(preset, opponent, count)
        print(
            f"{preset}, {count} games, opponent {opponent}: {many:,.0f}, {many / alone:.3g} times"
        )
