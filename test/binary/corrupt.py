# RUN: %python %s %S/shaders
"""A damaged binary is read, or refused with its word offset. Either byte order reads the same."""

import os
import re
import struct
import subprocess
import sys
from pathlib import Path
from random import Random

rng = Random(int(os.environ.get("SPV_SEED", "0")))


def translate(flag, data):
    return subprocess.run(["spv-translate", flag], input=data, capture_output=True, check=False)


def packed(words, order="<"):
    return struct.pack(f"{order}{len(words)}I", *words)


def read(data):
    done = translate("--deserialize-spirv", data)
    assert done.returncode in (0, 1), done
    assert done.returncode == 0 or re.search(rb"error: at word \d+", done.stderr), done
    return done


refused = 0
for shader in sorted(Path(sys.argv[1]).glob("*.spvasm")):
    text = translate("--deserialize-spirv", shader.read_bytes()).stdout
    binary = translate("--serialize-spirv", text).stdout
    words = list(struct.unpack(f"={len(binary) // 4}I", binary))
    assert read(packed(words, ">")).stdout == read(packed(words)).stdout != b""
    for end in (0, 3, 12, 20, len(binary) - 1, len(binary) - 4):
        assert read(binary[:end]).returncode == 1
    for _ in range(40):
        damaged = words.copy()
        at = rng.randrange(1, len(words))
        flipped = words[at] ^ 1 << rng.randrange(32)
        damaged[at] = rng.choice([flipped, rng.choice(words), rng.randrange(words[3]), 2**32 - 1])
        done = read(packed(damaged))
        refused += done.returncode
        if done.returncode == 0:
            again = translate("--serialize-spirv", done.stdout)
            assert again.returncode in (0, 1), (shader, at, damaged[at], again)
assert refused > 20
