"""Checks that a pipeline can stop after any step."""

import re

from spvdev.running import run, run_batch

BATCH = 200


class PipelineError(Exception):
    """The pipeline does not run to its end, so it has no steps to check."""


class PrefixError(Exception):
    pass


def check_prefixes(tool: str, flags: list[str], program: str, readers: list[str]) -> int:
    """Has each reader parse and verify every prefix. Returns the number of steps."""
    whole = run([tool, *flags, "--count-steps"], program)
    if whole.returncode == 1:
        raise PipelineError(whole.stderr.partition("\n")[0])
    counted = re.search(r"^(\d+) steps?$", whole.stderr, re.MULTILINE)
    if whole.returncode != 0 or not counted:
        raise PrefixError(f"--count-steps ended with status {whole.returncode}\n{whole.stderr}")

    steps = int(counted[1])
    first_step_of: dict[str, int] = {}
    for step in range(steps + 1):
        done = run([tool, *flags, f"--stop-after-step={step}"], program)
        if done.returncode != 0 or not done.stdout.strip():
            raise PrefixError(f"step {step} ended with status {done.returncode}\n{done.stderr}")
        first_step_of.setdefault(done.stdout, step)
    if steps > 1 and len(first_step_of) == 1:
        raise PrefixError(f"all {steps} steps give the same text")

    distinct = list(first_step_of)
    for reader in readers:
        for start in range(0, len(distinct), BATCH):
            texts = distinct[start : start + BATCH]
            for text, outcome in zip(texts, run_batch([reader], texts), strict=True):
                if not outcome.succeeded:
                    errors = "\n".join(outcome.errors)
                    raise PrefixError(f"{reader} rejects step {first_step_of[text]}\n{errors}")
    return steps
