# RUN: %python %s
# END.
"""Each quirk is asked for in lib, and switching it changes the outcome of some test's command.

A command counts if it is the first command of a RUN line, and reads the test itself.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMAND = re.compile(r"RUN: (?:not )?(?:%bin/)?(spv-(?:opt|translate) [^|&>\n]*)")


def runs():
    for test in sorted((ROOT / "test").rglob("*.mlir"), key=lambda path: path.stat().st_size):
        text = re.sub(r"\\\n.*?RUN:", "", test.read_text(errors="replace"))
        for command in COMMAND.findall(text):
            if "%s" not in command or command.count('"') % 2 or command.count("'") % 2:
                continue
            words = shlex.split(re.sub(r"-o \S+| 2$", "", command))
            if not any(re.search("%(?!s$)|bug-compatible=|timing|^--$", word) for word in words):
                yield [str(test) if word == "%s" else word for word in words]


def outcome(command, switched=()):
    sign = "-" if "--bug-compatible" in command else ""
    flags = ["--bug-compatible=" + ",".join(sign + name for name in switched)] * bool(switched)
    done = subprocess.run([*command, *flags], capture_output=True, check=False)
    assert done.returncode in (0, 1), f"status {done.returncode} from {shlex.join(done.args)}"
    return done.returncode, done.stdout, done.stderr


def needed(command, usual, names):
    """Those of `names` whose switching changes the outcome."""
    if not names or outcome(command, names) == usual:
        return []
    half = len(names) // 2
    if not half:
        return names
    return needed(command, usual, names[:half]) + needed(command, usual, names[half:])


listing = subprocess.check_output(["spv-opt", "--list-quirks"], text=True)
quirks = [line.split()[0] for line in listing.splitlines()]
assert quirks

table = "".join(path.read_text() for path in (ROOT / "lib/quirks").glob("*.def"))
enumerators = {name: word for word, name in re.findall(r'QUIRK\((QUIRK_\w+), "(.*?)"', table)}
code = "".join(path.read_text() for path in (ROOT / "lib").rglob("*.[ch]"))
used = set(re.findall(r"\bQUIRK_\w+", code))
faults = [f"no code asks for {name}" for name in quirks if enumerators[name] not in used]
faults += [
    f"{word} is not named like {name}"
    for name, word in enumerators.items()
    if word != "QUIRK_" + name.upper().replace("-", "_")
]

untested = quirks
for command in sorted(runs(), key=lambda command: "--bug-compatible" not in command):
    if not untested:
        break
    tested = needed(command, outcome(command), untested)
    untested = [name for name in untested if name not in tested]
faults += [f"no test depends on {name}" for name in untested]
sys.exit("\n".join(faults) or None)
