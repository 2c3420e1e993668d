# Long rows and chains are rewritten at once, and give what one step at a time would.
# RUN: %python %s
from pathlib import Path
from tempfile import TemporaryDirectory

from spvdev.growing_inputs import AXES
from spvdev.running import BIN, run


def optimized(flag, text):
    done = run([str(BIN / "spv-opt"), flag], text)
    assert done.returncode == 0, done.stderr
    return done.stdout


def check_same(tmp, before, after):
    paths = [tmp / "before.mlir", tmp / "after.mlir"]
    paths[0].write_text(before)
    paths[1].write_text(after)
    done = run([str(BIN / "spv-run"), "--compare", *map(str, paths)], "")
    assert done.returncode == 0 and "same on" in done.stdout, done.stdout + done.stderr


def mixed_ifs(count):
    lines = ["%true = arith.constant true", "%not = arith.xori %c, %true : i1"]
    for n in range(count):
        lines.append(f"""%v{n + 1} = scf.if {"%c" if n % 3 else "%not"} -> i32 {{
            %x = arith.muli %v{n}, %v{n // 2} : i32
            scf.yield %x : i32
        }} else {{
            %x = arith.subi %v{n // 3}, %v{n} : i32
            scf.yield %x : i32
        }}""")
    body = "\n".join(lines)
    return f"func.func @f(%c: i1, %v0: i32) -> i32 {{\n{body}\nreturn %v{count} : i32\n}}"


with TemporaryDirectory() as folder:
    after = optimized("--canonicalize", mixed_ifs(50))
    assert after.count("scf.if") == 1
    check_same(Path(folder), mixed_ifs(50), after)

    before = AXES["constant-inserts"].make(300)
    after = optimized("--canonicalize", before)
    assert "vector.insert" not in after
    check_same(Path(folder), before, after)

chain = AXES["helpers-inline"].make(100)
after = optimized("--inline", chain)
assert after.count("func.func") == 1 and after.count("memref.store") == 101

# A helper that stays has its own calls inlined, wherever in the chain it stands.
for n in range(78, 86):
    kept = chain.replace(
        f"call @h{n}(%c, %v0, %i0, %m)", f"call @h{n}(%c, %v0, %i0, %m) {{no_inline}}"
    )
    after = optimized("--inline", kept)
    assert after.count("func.func") == 2 and after.count("memref.store") == 101
