"""Plays an agent against the bots of the International RoShamBo Programming Competitions.

The agent is any program that speaks the lines of `examples/mind_reader.rs`.
"""

import argparse
import ctypes
import math
import statistics
import subprocess
import sys
from typing import IO, NamedTuple

import pyspiel  # type: ignore[import-not-found, unused-ignore]

THROWS = 1000
GAME = f"repeated_game(stage_game=matrix_rps(),num_repetitions={THROWS})"
LETTERS = ("R", "P", "S")


class Estimate(NamedTuple):
    """A mean and its standard error."""

    mean: float
    error: float

    def __str__(self) -> str:
        return f"{self.mean:.1f} ± {self.error:.1f}"


class Agent:
    """The program under test, at the far end of two pipes."""

    def __init__(self, commands: IO[str], replies: IO[str]) -> None:
        self.commands = commands
        self.replies = replies

    def tell(self, line: str) -> None:
        self.commands.write(line + "\n")

    def throw(self) -> int:
        self.tell("throw")
        self.commands.flush()
        reply = self.replies.readline().strip()
        if reply not in LETTERS:
            sys.exit(f"the agent answered {reply!r} to `throw`, not R, P or S")
        return LETTERS.index(reply)


def play(agent: Agent, name: str, seed: int) -> int:
    """The agent's wins less its losses in one match."""
    # The bots draw on the C library's generator, so this makes a match repeatable.
    ctypes.CDLL(None).srandom(seed)
    bot = pyspiel.make_roshambo_bot(1, name, THROWS)
    state = pyspiel.load_game(GAME).new_initial_state()
    agent.tell(f"new {seed}")
    for _ in range(THROWS):
        ours, theirs = agent.throw(), bot.step(state)
        state.apply_actions([ours, theirs])
        agent.tell(f"saw {LETTERS[theirs]} {LETTERS[ours]}")
    return round(float(state.returns()[0]))


def measure(agent: Agent, matches: int) -> dict[str, Estimate]:
    """Plays every bot, printing each result as it comes."""
    results = {}
    for index, name in enumerate(pyspiel.roshambo_bot_names()):
        first_seed = 1 + index * matches
        scores = [play(agent, name, first_seed + match) for match in range(matches)]
        error = statistics.stdev(scores) / math.sqrt(matches)
        results[name] = Estimate(statistics.fmean(scores), error)
        print(f"{name:16} {results[name]!s:>14}", flush=True)
    return results


def summarise(results: dict[str, Estimate]) -> None:
    # The population is fixed, so the only noise is within each bot's matches.
    population = Estimate(
        statistics.fmean(result.mean for result in results.values()),
        math.hypot(*(result.error for result in results.values())) / len(results),
    )
    worst = min(results, key=lambda name: results[name].mean)
    loss = Estimate(0 - results[worst].mean, results[worst].error)
    print(f"\nPopulation return against {len(results)} bots: {population}")
    print(f"Exploitability: {loss} ({worst})")
    print(f"Head to head with Greenberg: {results['greenberg']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent", help="the program to run")
    parser.add_argument("--matches", type=int, default=50, help="matches a bot")
    arguments = parser.parse_args()
    if arguments.matches < 2:
        parser.error("a standard error needs at least 2 matches a bot")
    try:
        with subprocess.Popen(
            [arguments.agent], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as process:
            assert process.stdin and process.stdout
            summarise(measure(Agent(process.stdin, process.stdout), arguments.matches))
    except OSError as error:
        sys.exit(f"cannot play {arguments.agent}: {error.strerror}")


if __name__ == "__main__":
    main()
