"""Steps a second of the environments, by CPU time. docs/figures/bots.md has the figures.

Each takes the first legal action, and the time to find it is counted. With --strength, the match's
`master,iterations=0` plays so many games against its namesake in the kernel instead.
"""

import argparse
import time

import gymnasium
import numpy as np

import durak.bots
import durak.rl

SECONDS = 2
NETWORK = "master,iterations=0"


def rate(step, steps_a_call):
    step()  # Compiles, or loads from the cache.
    began, calls = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        step()
        calls += 1
    return calls * steps_a_call / spent


def pettingzoo(preset):
    def step():
        seen, _, over, _, _ = env.last()
        env.reset() if over else env.step(seen["action_mask"].argmax())

    env = durak.rl.env(preset)
    env.reset(seed=1)
    return rate(step, 1)


def one_seat(preset, opponent):
    def step():
        if env.step(env.action_masks().argmax())[2]:
            env.reset()

    env = gymnasium.make("Durak-v0", rules=preset, opponent=opponent)
    env.reset(seed=1)
    return rate(step, 1)


def many_seats(preset, opponent, count):
    def step():
        nonlocal info
        *_, info = envs.step(info["action_mask"].argmax(1))

    envs = gymnasium.make_vec("Durak-v0", count, rules=preset, opponent=opponent)
    _, info = envs.reset(seed=1)
    return rate(step, count)


def batched(preset, opponent, count):
    def step():
        nonlocal batch
        batch = games.step(batch.action_mask.argmax(1))

    games = durak.rl.vector(preset, count, seed=1, opponent=opponent)
    batch = games.reset()
    return rate(step, count)


def print_speeds(preset):
    print(f"PettingZoo: {pettingzoo(preset):,.0f}")
    for opponent in (None, "normal", NETWORK, "master"):
        count = 16 if opponent == "master" else 1024
        print(f"vector, {count} games against {opponent}: {batched(preset, opponent, count):,.0f}")
    for opponent in ("normal", NETWORK):
        print(f"make_vec, 1024 games against {opponent}: {many_seats(preset, opponent, 1024):,.0f}")
        print(f"make, against {opponent}: {one_seat(preset, opponent):,.0f}")


def print_strength(preset, games):
    env = gymnasium.make("Durak-v0", rules=preset, opponent=NETWORK)
    master, rewards = durak.bots.create("master", seed=1, iterations=0), []
    for seed in range(games):
        (_, info), over = env.reset(seed=seed), False
        while not over:
            action = info["action_mask"].argmax()
            if info["action_mask"].sum() > 1:
                view = env.game.view(0)
                action = durak.rl.action_of(view, master.choose(view))
            _, reward, over, _, info = env.step(action)
        rewards.append(reward)
    margin = 1.96 * np.std(rewards) / games**0.5
    print(f"mean reward of the match's bot, where 0 is even: {np.mean(rewards):.3f} ± {margin:.3f}")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--preset", default="duel")
parser.add_argument("--strength", type=int, metavar="GAMES")
options = parser.parse_args()
if options.strength:
    print_strength(options.preset, options.strength)
else:
    print_speeds(options.preset)
