# RUN: %python %s %root %t
"""The README's console block shows what its commands print, and its links lead somewhere."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

root, work = Path(sys.argv[1]), Path(sys.argv[2])
shutil.rmtree(work, ignore_errors=True)
shutil.copytree(root / "docs/examples", work / "docs/examples")

readme = (root / "README.md").read_text()
block = re.search(r"```console\n(.*?)```", readme, re.S)[1]
commands = re.findall(r"^\$ ([^\n]*)\n(.*?)(?=^\$ |\Z)", block, re.S | re.M)
assert len(commands) == 2
for command, shown in commands:
    printed = subprocess.check_output(
        ["bash", "-o", "pipefail", "-c", command], cwd=work, text=True
    )
    assert printed == shown, printed
assert (work / "saxpy.spv").read_bytes().startswith(b"\x03\x02\x23\x07")

for page in [root / "README.md", *root.glob("docs/*.md")]:
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for target in re.findall(r"\]\(([^)#]+)[^)]*\)", prose):
        assert "://" in target or (page.parent / target).exists(), f"{page.name}: {target}"
