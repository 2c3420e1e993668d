# --spirv-simplify-ranges changes no value of random integer code on ids, counters and guards, at
# either width of an index. Most constants lie near the ends of the ranges that it finds.
# RUN: %python %s %t
import os
import random
import subprocess
import sys
from pathlib import Path

TYPES = {"index": 32, "i8": 8, "i32": 32, "i64": 64}
PLAIN = ["addi", "subi", "muli", "andi", "ori", "xori", "minsi", "maxsi", "minui", "maxui"]
DIVISIONS = ["divsi", "divui", "remsi", "remui", "floordivsi", "ceildivsi", "ceildivui"]
PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
rng = random.Random(int(os.environ.get("SPV_SEED", "0")))


class Kernel:
    def __init__(self):
        self.lines, self.count = [], 0

    def add(self, text):
        self.count += 1
        self.lines.append(f"%v{self.count} = {text}")
        return f"%v{self.count}"

    def constant(self, type, number=None):
        top = 2 ** (TYPES[type] - 1)
        edges = [top - 1, top - 8, -top, top // 4, -1, -7]
        number = rng.choice([*range(10), 16, *edges]) if number is None else number
        return self.add(f"arith.constant {number} : {type}")

    def operand(self, values, type):
        own = [name for name, its in values if its == type]
        return rng.choice(own[-5:]) if own and rng.random() < 0.75 else self.constant(type)

    def condition(self, values):
        name, type = rng.choice(values)
        sides = rng.sample([name, self.operand(values, type)], 2)
        test = self.add(f"arith.cmpi {rng.choice(PREDICATES)}, {', '.join(sides)} : {type}")
        if rng.random() < 0.7:
            return test
        return self.add(
            f"arith.{rng.choice(['andi', 'ori', 'xori'])} {test}, {self.condition(values)} : i1"
        )

    def cast(self, name, source):
        type = rng.choice([each for each in TYPES if each != source])
        if "index" in (source, type):
            op = rng.choice(["index_cast", "index_castui"])
        else:
            op = "trunci" if TYPES[type] < TYPES[source] else rng.choice(["extsi", "extui"])
        return self.add(f"arith.{op} {name} : {source} to {type}"), type

    def value(self, values):
        (name, type), choice = rng.choice(values[-6:]), rng.random()
        if choice < 0.15:
            return self.cast(name, type)
        if choice < 0.3:
            test, other = self.condition(values), self.operand(values, type)
            return self.add(f"arith.select {test}, {name}, {other} : {type}"), type
        if choice < 0.4:
            op, other = (
                rng.choice(["shli", "shrsi", "shrui"]),
                self.constant(type, rng.randrange(8)),
            )
        elif choice < 0.65:
            op, other = (
                rng.choice(DIVISIONS),
                self.constant(type, rng.choice([1, 2, 3, 7, 8, 9, 100, -3])),
            )
            if rng.random() < 0.3:
                other = self.add(
                    f"arith.maxsi {self.operand(values, type)}, {self.constant(type, 1)} : {type}"
                )
        else:
            op, other = rng.choice(PLAIN), self.operand(values, type)
        return self.add(f"arith.{op} {name}, {other} : {type}"), type

    def record(self, name, type):
        """Mixes the value into this invocation's result."""
        if type != "i64":
            name = self.add(
                f"arith.{'index_cast' if type == 'index' else 'extsi'} {name} : {type} to i64"
            )
        old = self.add("memref.load %out[%id] : memref<24xi64>")
        new = self.add(f"arith.addi {self.add(f'arith.muli {old}, %mix : i64')}, {name} : i64")
        self.lines.append(f"memref.store {new}, %out[%id] : memref<24xi64>")

    def loop(self, values, depth):
        type = rng.choice(["index", "i32"])
        ends = [
            self.add(f"arith.remsi {self.operand(values, type)}, {self.constant(type, 9)} : {type}")
            for _ in "ab"
        ]
        lower, step = (
            rng.choice([ends[0], self.constant(type, 1)]),
            self.constant(type, rng.randint(1, 4)),
        )
        counter = f"%k{self.count}"
        self.lines.append(f"scf.for {counter} = {lower} to {ends[1]} step {step} : {type} {{")
        self.block([*values, (ends[1], type), (counter, type)], depth)

    def block(self, values, depth):
        values = list(values)
        for _ in range(8):
            choice = rng.random() if depth else 1
            if choice < 0.1:
                self.loop(values, depth - 1)
            elif choice < 0.3:
                self.lines.append(f"scf.if {self.condition(values)} {{")
                self.block(values, depth - 1)
                self.lines[-1] += " else {"
                self.block(values, 0)
            else:
                values.append(self.value(values))
                self.record(*values[-1])
        self.lines.append("}")


def kernel(number):
    code = Kernel()
    code.block([("%n", "i32"), ("%group", "index"), ("%id", "index"), ("%thread", "index")], 2)
    abi = "spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>"
    head = [
        f"gpu.func @k{number}(%n: i32, %out: memref<24xi64>) kernel attributes {{{abi}}} {{",
        "%group = gpu.block_id x\n%id = gpu.global_id x\n%thread = gpu.thread_id x",
        "%mix = arith.constant 1000003 : i64",
    ]
    return "\n".join([*head, *code.lines[:-1], "gpu.return\n}"])


work = Path(sys.argv[1])
work.mkdir(parents=True, exist_ok=True)
source, changed = work / "source.mlir", work / "changed.mlir"
COUNT = int(sys.argv[2]) if len(sys.argv) > 2 else 30
source.write_text("\n".join(["gpu.module @m {", *map(kernel, range(COUNT)), "}"]))
subprocess.run(["spv-opt", "--spirv-simplify-ranges", source, "-o", changed], check=True)
assert changed.read_text().count("arith.cmpi") < 0.9 * source.read_text().count("arith.cmpi")
for width in ("32", "64"):
    compare = [
        "spv-run",
        "--compare",
        source,
        changed,
        "--groups=3",
        "--trials=4",
        f"--index-width={width}",
    ]
    report = subprocess.run(compare, capture_output=True, text=True, check=False)
    assert report.stdout.count("same on 4 of 4") == COUNT, report.stdout + report.stderr
