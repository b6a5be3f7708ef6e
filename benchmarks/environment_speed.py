"""Steps a second of `uptake:Uptake/Event-v0` on one core, with its resets and its scoring."""

import time

import gymnasium
import numpy as np

ROUNDS = 3


def main() -> None:
    env, random = gymnasium.make("uptake:Uptake/Event-v0"), np.random.default_rng(0)
    policies = {"hand-set": lambda info: info["hand_set"], "random": lambda info: random.integers(6)}
    for name, choose in policies.items():
        for number in range(ROUNDS):
            steps, began = 0, time.process_time()
            for episode in range(len(env.unwrapped.episodes)):
                (_, info), over = env.reset(options={"episode": episode}), False
                while not over:
                    _, _, over, _, info = env.step(choose(info))
                    steps += 1
            print(f"{name}, round {number + 1}: {steps} steps, {steps / (time.process_time() - began):.0f} a second")


if __name__ == "__main__":
    main()
