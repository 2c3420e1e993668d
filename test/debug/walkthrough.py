# RUN: rm -rf %t && mkdir -p %t/docs && cp -r %root/docs/examples %t/docs
# RUN: cd %t && %python %s %root/docs/bisecting.md
# Runs each `$ command` of the page. It must print what follows it, where ... stands for anything.
import re
import subprocess
import sys
from pathlib import Path

blocks = re.findall(r"```console\n(.*?)```", Path(sys.argv[1]).read_text(), re.DOTALL)
sessions = [session for block in blocks for session in re.split(r"(?m)^\$ ", block)[1:]]
assert len(sessions) >= 5
for session in sessions:
    command, _, shown = session.replace("\\\n", "").partition("\n")
    done = subprocess.run(
        command,
        shell=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    pattern = ".*".join(map(re.escape, re.split(r"\.\.\.", shown)))
    assert re.fullmatch(pattern, done.stdout, re.DOTALL), f"$ {command}\n{done.stdout}"
