"""chain.py FUNCTIONS OPS: prints functions that are each one chain of multiplications."""

import sys

for function in range(int(sys.argv[1])):
    length = int(sys.argv[2])
    print(f"func.func @f{function}(%v0: i32) -> i32 {{")
    for i in range(length):
        print(f"  %v{i + 1} = arith.muli %v{i}, %v0 : i32")
    print(f"  return %v{length} : i32\n}}")
