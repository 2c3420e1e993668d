"""What the tools that try pipelines on many random programs share."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from spvdev.programs import generate
from spvdev.programs.pipelines import Pipeline
from spvdev.running import BIN, Outcome, run_batch

BATCH = 1000
PIPELINE = "// PIPELINE: "


def read_arguments(
    parser: argparse.ArgumentParser, pipelines: dict[str, Pipeline], folder: str
) -> argparse.Namespace:
    """Adds the common options to the tool's own. Findings go to `folder` in the build."""
    parser.add_argument("names", nargs="*", metavar="PIPELINE", help=", ".join(pipelines))
    parser.add_argument("--count", type=int, default=250, help="programs for each pipeline")
    parser.add_argument("--seed", type=int, default=0, help="of the first program")
    parser.add_argument("--size", type=int, help="about how many ops in each; 2 gives small cases")
    parser.add_argument("--bin", type=Path, default=BIN, help="folder of the tools")
    parser.add_argument("--keep", type=Path, help=f"default: {folder}, in the build folder")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in pipelines]:
        parser.error(f"no pipeline is called {unknown[0]}; there are {', '.join(pipelines)}")
    arguments.names = arguments.names or list(pipelines)
    arguments.keep = arguments.keep or arguments.bin.parent / folder
    return arguments


def batches(pipeline: Pipeline, arguments: argparse.Namespace) -> Iterator[tuple[range, list[str]]]:
    """Seeds, and their programs."""
    options = replace(pipeline.options, size=arguments.size or pipeline.options.size)
    end = arguments.seed + arguments.count
    for first in range(arguments.seed, end, BATCH):
        seeds = range(first, min(first + BATCH, end))
        yield seeds, [str(generate(seed, options)) for seed in seeds]


def save_program(path: Path, flags: list[str], program: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    head = "" if program.startswith(PIPELINE) else f"{PIPELINE}{' '.join(flags)}\n"
    path.write_text(head + program)


def convert_all(command: list[str], flags: list[str], programs: list[str]) -> list[Outcome]:
    """A program that names a flag of its own gets that one. Those of one flag share a process."""
    positions: dict[tuple[str, ...], list[int]] = {}
    for position, program in enumerate(programs):
        before, _, own = program.partition("\n")[0].partition(PIPELINE)
        positions.setdefault(tuple(flags) if before else (own,), []).append(position)
    outcomes: dict[int, Outcome] = {}
    for chosen, group in positions.items():
        batch = run_batch([*command, *chosen], [programs[position] for position in group])
        outcomes.update(zip(group, batch, strict=True))
    return [outcomes[position] for position in range(len(programs))]
