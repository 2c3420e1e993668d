# An interrupt while another program runs ends the tool, and leaves no temporary file.
# RUN: rm -rf %t && mkdir -p %t/tmp && %python %s %t %S/Inputs/scale.mlir
import os
import signal
import subprocess
import sys
from pathlib import Path

folder, program = Path(sys.argv[1]), sys.argv[2]
slow = folder / "clang-40"
environment = {"PATH": f"{folder}:{os.environ['PATH']}", "TMPDIR": str(folder / "tmp")}

for command in [["spv-run", "--device=cpu"], ["spv-bisect", "--cse", f"--with={slow}"]]:
    for number in [signal.SIGTERM, signal.SIGHUP]:
        signal.signal(number, signal.SIG_DFL)
        slow.write_text(f"#!/bin/sh\nkill -{number.value} $PPID\nexec sleep 60\n")
        slow.chmod(0o755)
        done = subprocess.run(
            [*command, program], env=os.environ | environment, timeout=30, check=False
        )
        assert done.returncode == -number, done
        assert not list((folder / "tmp").iterdir()), command
