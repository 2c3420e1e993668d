#!/usr/bin/env python3
# RUN: %python %s
"""commands.py [STAGE]: runs the commands of the README and the manual, as docs/testing.md says.

Without a stage it runs the quick ones, and checks that CI runs the others.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "test/harness"))
from host_tools import link_tools  # noqa: E402

# A block belongs to the first stage of .ci/run that matches it, or else is quick.
# The stage `extending` has its page to itself, since that page changes the sources.
STAGES = {
    "extending": r"(?!)",
    "fuzz": r"build-fuzz|utils/fuzz",
    "coverage": r"utils/coverage",
    "manual": r"utils/|\.ci/|cmake|cpack|build-|\blit |\.local|clang|-lvulkan|device.[cv]|mlir-opt",
}
# Without MLIR these are skipped, with the rest of their block.
NEEDS_MLIR = r"mlir-\w+-22|utils/(differential|benchmark)(?!-)"
# Added to each call of a program that takes long, or would change the sources.
SHORT_FORMS = {
    "utils/run-tests": "--filter=convert/index_to_spirv",
    "utils/benchmark": "--scale 0.01 --rounds 1",
    "utils/benchmark-cpu": "--size 16 --runs 1",
    "utils/benchmark-patterns": "--functions 20 --runs 1",
    "utils/differential": "--count 3",
    "utils/hunt": "--count 3",
    "utils/fuzz": "--seed 1 --runs 5000 --seconds 120",
    "utils/generate-spirv-tables": "-o .",
}
OURS = r"spv-[a-z-]+|(utils|\.ci)/[\w-]+|build[\w-]*/bin/\S+"
OTHERS = r"lit|cmake|cpack|make|cc|clang|python3|npm|pip|apt|apt-get|sudo|mlir-[\w-]+|test/\S+"
LOOKS_LIKE_COMMAND = re.compile(rf"\s*(\$ |(\w+=\S+ )*(({OURS})( |$)|({OTHERS}) ))")
FENCE = re.compile(r"^ *```(.*)\n((?s:.*?))^ *```\n", re.M)


@dataclass
class Command:
    text: str
    stage: str
    shown: str | None = None
    block: str = ""

    def went_well(self, status, output):
        if self.shown is None:
            return status == 0
        must_fail = "error:" in self.shown and "$?" not in self.text
        pattern = ".*".join(map(re.escape, self.shown.split("...")))
        return re.fullmatch(pattern, output, re.S) and (status != 0) == must_fail


def stage_of(text):
    return next((stage for stage, sign in STAGES.items() if re.search(sign, text)), "quick")


def block_commands(heading, body):
    language, _, file = heading.partition(" ")
    command = r"((?:.*[\\|]\n)*.+)\n"
    if language == "sh":
        return [Command(text, stage_of(body), block=body) for text in re.findall(command, body)]
    if language == "console":
        assert body.startswith("$ "), f"a console block starts with a command:\n{body}"
        sessions = re.findall(rf"^\$ {command}((?s:.*?))(?=^\$ |\Z)", body, re.M)
        stage = stage_of("\n".join(text for text, _ in sessions))
        return [Command(text, stage, shown, body) for text, shown in sessions]
    assert language in ("c", "cmake", "mlir", "python", "text"), f"which language is this?\n{body}"
    assert not any(map(LOOKS_LIKE_COMMAND.match, body.splitlines())), f"make it ```sh:\n{body}"
    write = f"mkdir -p \"$(dirname {file})\" && cat > {file} <<'END'\n{body}END"
    return [Command(write, "quick")] if file else []


def literal(text):
    """Without what stands for the reader's own words: FILE and [FLAG]..."""
    return " ".join(re.sub(r"\[.*?\]\.*|\b[A-Z]+\b\.*", "", text).split())


def words(text):
    return set(re.split(r"[ ='\"]+", literal(text))) - {""}


def ci_stages():
    return set(re.search(r"^stages=\((.*)\)", (ROOT / ".ci/run").read_text(), re.M)[1].split())


def read_pages(root):
    texts = {p: p.read_text() for p in [root / "README.md", *sorted(root.glob("docs/*.md"))]}
    pages = {
        page: [command for block in FENCE.findall(text) for command in block_commands(*block)]
        for page, text in texts.items()
    }
    run_anyway = [words(command.text) for commands in pages.values() for command in commands]
    run_anyway.append({".ci/run", *ci_stages()})
    for page, text in texts.items():
        prose = FENCE.sub("", text)
        for span in re.findall(r"`([^`]+)`", prose) + re.findall(r"^    (.*)", prose, re.M):
            is_data = os.path.exists(root / span) and not shutil.which(root / span)
            is_command = LOOKS_LIKE_COMMAND.match(span) and not is_data
            if is_command and not any(words(span) <= known for known in run_anyway):
                assert re.match(OURS, span), f"{page.name}: put `{span}` in a block, to be run"
                pages[page].append(Command(literal(span), stage_of(span)))
    for command in pages.get(root / "docs/extending.md", []):
        command.stage = "extending"
    return pages


def check_ci():
    script = (ROOT / ".ci/run").read_text()
    for stage in STAGES:
        body = re.search(rf"^stage_{stage}\(\) .*?^}}", script, re.M | re.S)[0]
        assert f" test/docs/commands.py {stage}\n" in body, f".ci/run {stage} runs no commands"
    workflow = (ROOT / ".github/workflows/ci.yml").read_text()
    in_workflow = set(re.split(r"[, ]+", re.search(r"stages: \[(.*)\]", workflow)[1]))
    assert in_workflow == ci_stages(), f"the workflow differs in {in_workflow ^ ci_stages()}"


def run_page(page, commands, tree, scratch):
    """In one shell, as a reader would. Returns the number of failures."""
    # A build in the checkout outlives the scratch folder, so it must not find its compiler there.
    path = f"$PATH:{scratch}/tools" if tree == ROOT else f"{scratch}/tools:$PATH"
    script = ["set -o pipefail", f"PATH={tree}/build/bin:{path}"]
    script += [f'{name}() {{ command {name} "$@" {more}; }}' for name, more in SHORT_FORMS.items()]
    results = Path(tempfile.mkdtemp(dir=scratch))
    for i, command in enumerate(commands):
        script.append(f"{{ {command.text}\n}} > {results}/{i} 2>&1; echo $? > {results}/{i}.status")
    subprocess.run(
        ["bash", "-c", "\n".join(script)], cwd=tree, stdin=subprocess.DEVNULL, check=True
    )
    failures = 0
    for i, command in enumerate(commands):
        status, output = int((results / f"{i}.status").read_text()), (results / str(i)).read_text()
        if not command.went_well(status, output):
            failures += 1
            print(f"{page.name}: FAILED with status {status}: {command.text}\n{output}", flush=True)
        elif tree == ROOT:
            print(f"$ {command.text}\n{output}", flush=True)
    return failures


def provide_tools(folder):
    """Under the names that the manual uses."""
    link_tools(str(folder))
    lit = subprocess.getoutput(f"bash -c 'source {ROOT}/utils/setup.sh && find_lit'")
    (folder / "lit").write_text(f'#!/bin/sh\nexec python3 {lit} "$@"\n')
    (folder / "lit").chmod(0o755)


def can_run(page, command):
    if shutil.which("mlir-opt-22") or not re.search(NEEDS_MLIR, command.block or command.text):
        return True
    print(f"{page.name}: SKIPPED, for want of mlir-opt-22: {command.text}")
    return False


def prepare_tree(stage, scratch):
    """Two stages build a fresh copy of the checkout; the others keep their builds in it."""
    tree = scratch / "checkout"
    if stage == "quick":
        shutil.copytree(ROOT / "docs", tree / "docs")
    elif stage in ("manual", "extending"):
        left_out = [path.name for path in ROOT.glob("build*")] + [".git"]
        shutil.copytree(ROOT, tree, ignore=lambda folder, _: left_out * (Path(folder) == ROOT))
    else:
        return ROOT
    os.environ["HOME"] = str(scratch)
    return tree


def main(stage="quick"):
    assert stage in ("quick", *STAGES), __doc__
    check_ci()
    wanted = ("quick", stage) if stage == "manual" else (stage,)
    pages = {
        page: [
            command for command in commands if command.stage in wanted and can_run(page, command)
        ]
        for page, commands in read_pages(Path(os.environ.get("MANUAL_ROOT", ROOT))).items()
    }
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        provide_tools(scratch / "tools")
        tree = prepare_tree(stage, scratch)
        failed = sum(run_page(*page, tree, scratch) for page in pages.items())
    total = sum(map(len, pages.values()))
    print(f"{total - failed} passed, {failed} failed")
    return int(failed > 0 or total == 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
