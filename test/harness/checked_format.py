"""A lit test format that also checks the IR that a test's commands emitted.

Each text is parsed again, and each complete spirv.module in it is serialized and validated.
"""

import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

import lit.formats
import lit.Test
import lit.TestRunner
from skips import explain_skip

MARKER = "// -----"
# The gap before a tool in command position; lit starts each line with `%dbg(...)`.
# `not spv-opt` and `%bin/spv-opt` are left alone.
COMMAND = r"(?<=[|&;)])\s*(?=spv-(opt|translate)(\s|$))"
NOT_IR = re.compile(
    r"h|help.*|version|list-.*|.*-reference|show-.*|emit-asm|serialize-spirv|mlir-to-llvmir|reflect"
)
PARSER_FLAGS = ["allow-unregistered-dialect", "no-implicit-module"]
MODULE = re.compile(r"^( *)spirv\.module .*requires #spirv\.vce<.*\{\n(?:.*\n)*?\1\}", re.MULTILINE)
HAS_ENTRY = re.compile(r"spirv\.EntryPoint |requires #spirv\.vce<[^>]*\bLinkage\b")
SECONDS = 120


class BadOutputError(Exception):
    pass


class Checker:
    def __init__(self, test: Any) -> None:
        source = Path(test.getSourcePath()).read_bytes()
        self.environment = test.config.environment
        self.reparses = not re.search(rb"\bNO-REPARSE: *\S", source)
        self.validates = not re.search(rb"\bNO-VALIDATE: *\S", source) and (
            {"spv-translate", "spirv-val"} <= test.config.available_features
        )
        self.seen: set[str] = set()

    def run(self, command: list[str], text: bytes, opt_out: str) -> bytes:
        try:
            done = subprocess.run(
                command,
                input=text,
                env=self.environment,
                capture_output=True,
                timeout=SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired as error:
            raise BadOutputError(str(error)) from error
        if done.returncode != 0:
            raise BadOutputError(
                f"is rejected by `{' '.join(command)}` (status {done.returncode}):\n"
                f"{done.stderr.decode(errors='replace')}"
                f"If it has to be, say why in a comment `{opt_out}: reason`."
            )
        return done.stdout

    def is_new(self, text: str) -> bool:
        new = text not in self.seen
        self.seen.add(text)
        return new

    def check(self, arguments: list[str], text: str) -> None:
        flags = dict(a.lstrip("-").partition("=")[::2] for a in arguments if a.startswith("-"))
        if not self.reparses or any(map(NOT_IR.fullmatch, flags)) or not self.is_new(text):
            return
        if "load-patterns" in flags:
            flags["allow-unregistered-dialect"] = ""
        command = ["spv-opt", *(f"--{flag}" for flag in PARSER_FLAGS if flag in flags)]
        if "split-input-file" in flags:
            command.append("--split-input-file")
            chunks = text.split(flags.get("output-split-marker") or MARKER)
            text = MARKER.join(filter(str.strip, chunks))
        if not text.strip():
            return
        printed = self.run(command, text.encode("latin-1"), "NO-REPARSE").decode("latin-1")
        # Reproducing an invalid module is part of being bug-compatible.
        if self.validates and "bug-compatible" not in flags:
            for match in MODULE.finditer(printed):
                self.validate(match[0])

    def validate(self, module: str) -> None:
        if HAS_ENTRY.search(module) and self.is_new(module):
            serialize = ["spv-translate", "--no-implicit-module", "--serialize-spirv"]
            binary = self.run(serialize, module.encode("latin-1"), "NO-VALIDATE")
            self.run(["spirv-val", "-"], binary, "NO-VALIDATE")


class CheckedShTest(lit.formats.ShTest):
    def execute(self, test: Any, lit_config: Any) -> Any:
        folder = Path(lit.TestRunner.getTempPaths(test)[1] + ".emitted")
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        keep = (COMMAND, f" keep-output {folder} ")
        result = lit.TestRunner.executeShTest(test, lit_config, False, [keep])
        if result.code == lit.Test.UNSUPPORTED:
            print(f"\n{explain_skip(test)}", flush=True)
        if result.code != lit.Test.PASS:
            return result

        checker = Checker(test)
        for record in sorted(folder.glob("*.args")):
            arguments = record.read_text(errors="replace").splitlines()
            output = record.with_suffix(".out")
            try:
                checker.check(arguments, output.read_bytes().decode("latin-1"))
            except BadOutputError as error:
                report = f"The output of `{' '.join(arguments)}`,\nkept as {output},\n{error}\n"
                return lit.Test.Result(lit.Test.FAIL, report)
        return result
