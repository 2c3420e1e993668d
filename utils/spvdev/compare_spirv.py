"""Says whether two SPIR-V binaries mean the same to a driver, whatever their ids and their order.

Each instruction gets a colour from its opcode, literals and decorations. Round by round, that takes
in the colours of its operands and of the instructions that can run next. The first round in which
the binaries' colours differ names the instructions at fault. Needs spirv-dis.

Ignored are names, source text and lines, unused types and constants, unreachable blocks, copies,
the signedness of a function's values, and which blocks and phis lie between two instructions.
"""

import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|\n|[^\s]+', re.DOTALL)
IGNORED = re.compile(
    r"Op((Member)?Name|Source\w*|(No)?Line|ModuleProcessed|Nop|TypeForwardPointer|DecorationGroup)$"
)
ONLY_IF_USED = re.compile(r"Op(Type|Constant|Undef|String|ExtInstImport|SpecConstantOp)")
# These may be computed again nearer to their use.
FLOATING = re.compile(r"Op(\w*AccessChain\w*|\w*TexelPointer\w*|SampledImage|Image|Undef)$")
HANDLE = re.compile(r"OpType(Image|Sampler|SampledImage|AccelerationStructure)")
COPIES = {"OpBitcast", "OpCopyObject", "OpCopyLogical"}
MOST_ROUNDS = 50


@dataclass(eq=False)
class Instruction:
    result: str
    opcode: str
    operands: list[str]
    text: str
    decorations: list[list[str]] = field(default_factory=list)
    # What else its colour takes in; the order within each set does not count.
    neighbours: list[set["Instruction"]] = field(default_factory=list)
    colour: int = 0


Blocks = dict[str, list[Instruction]]


def is_id(token: str) -> bool:
    return token[0] == "%"


def disassemble(binary: bytes) -> list[Instruction]:
    command = ["spirv-dis", "--raw-id", "--no-header", "--no-indent", "-"]
    text = subprocess.run(command, input=binary, stdout=subprocess.PIPE, check=True).stdout
    instructions = [Instruction("", "Version", [binary[4:8].hex()], "the version")]
    tokens: list[str] = []
    for token in TOKEN.findall(text.decode(errors="replace")):
        if token != "\n":
            tokens.append(token)
            continue
        result, rest = (tokens[0], tokens[2:]) if is_id(tokens[0]) else ("", tokens)
        if not IGNORED.match(rest[0]):
            instructions.append(Instruction(result, rest[0], rest[1:], " ".join(tokens)))
        tokens = []
    return instructions


class Module:
    def __init__(self, binary: bytes) -> None:
        instructions = disassemble(binary)
        self.by_id = {each.result: each for each in instructions if each.result}
        self.counted: list[Instruction] = []
        self.floating: list[Instruction] = []
        self.stands_for: dict[str, Instruction] = {}
        self.used = {token for each in instructions for token in each.operands}
        rest = iter(self.attach_decorations(instructions))
        for each in rest:
            self.simplify_global(each)
            if each.opcode == "OpFunction":
                self.add_function(each, list(iter(lambda: self.next_in_function(rest), None)))
            if not ONLY_IF_USED.match(each.opcode) or any(
                one[0] == "BuiltIn" for one in each.decorations
            ):
                self.counted.append(each)

    @staticmethod
    def next_in_function(rest: Iterator[Instruction]) -> Instruction | None:
        each = next(rest)
        return None if each.opcode == "OpFunctionEnd" else each

    def attach_decorations(self, instructions: list[Instruction]) -> list[Instruction]:
        """Returns the other instructions."""
        found: dict[str, list[list[str]]] = defaultdict(list)
        others = []
        for each in instructions:
            target, *rest = each.operands or [""]
            if each.opcode == "OpGroupDecorate":
                for decorated in rest:
                    found[decorated] += found[target]
            elif each.opcode == "OpGroupMemberDecorate":
                for decorated, member in zip(rest[::2], rest[1::2], strict=True):
                    found[decorated] += [[member, *decoration] for decoration in found[target]]
            elif re.match("Op(Member)?Decorate", each.opcode):
                found[target].append(rest)
            else:
                others.append(each)
        for each in others:
            each.decorations = found[each.result]
        return others

    def type_of(self, value: str) -> str:
        return self.by_id[value].operands[0]

    def signless(self, type_id: str) -> str:
        if not is_id(type_id):
            return type_id
        declared = self.by_id[type_id]
        if declared.opcode == "OpTypeVector":
            return f"{declared.operands[1]}x{self.signless(declared.operands[0])}"
        if declared.opcode in ("OpTypeInt", "OpTypeFloat"):
            return declared.opcode + declared.operands[0] + "".join(declared.operands[2:])
        return declared.opcode if declared.opcode == "OpTypeBool" else type_id

    def is_integral(self, type_id: str) -> bool:
        return is_id(type_id) and "OpTypeInt" in self.signless(type_id)

    def simplify_global(self, each: Instruction) -> None:
        """An ordinary constant has one form, however its zeros are spelled."""
        if each.opcode == "OpTypeArray" and self.by_id[each.operands[1]].opcode == "OpConstant":
            each.operands[1] = self.by_id[each.operands[1]].operands[1]
        if each.opcode == "OpConstantComposite":
            for index, part in enumerate(each.operands[1:], 1):
                if self.by_id[part].opcode in ("OpConstantNull", "OpUndef"):
                    each.operands[index] = "0"
        if each.opcode in ("OpConstant", "OpConstantComposite", "OpConstantFalse") and all(
            operand in ("0", "0x0p+0") for operand in each.operands[1:]
        ):
            each.opcode, each.operands = "OpConstantNull", each.operands[:1]
        if each.opcode.startswith("OpConstant") and self.is_integral(each.operands[0]):
            each.operands[0] = self.signless(each.operands[0])

    def is_copy(self, each: Instruction) -> bool:
        if each.opcode != "OpBitcast":
            return each.opcode in COPIES
        types = [each.operands[0], self.type_of(each.operands[1])]
        return self.signless(types[0]) == self.signless(types[1])

    def floats(self, each: Instruction) -> bool:
        if each.opcode == "OpLoad":
            return HANDLE.match(self.by_id[each.operands[0]].opcode) is not None
        if each.opcode == "OpExtInst" and each.result in self.used:
            return self.by_id[each.operands[0]].opcode == "OpTypeVoid"
        return FLOATING.match(each.opcode) is not None

    def add_function(self, function: Instruction, body: list[Instruction]) -> None:
        blocks: Blocks = {}
        steps: Blocks = {}
        for each in body:
            if each.opcode == "OpLabel":
                block, ordered = (
                    blocks.setdefault(each.result, []),
                    steps.setdefault(each.result, []),
                )
            elif each.opcode == "OpFunctionParameter":
                function.neighbours.append({each})
                each.operands.append(str(len(function.neighbours)))
            elif each.opcode.endswith("Variable") or (
                each.opcode == "OpExtInst" and each is body[-1]
            ):
                self.counted.append(each)
            elif blocks:
                block.append(each)
                if self.is_copy(each):
                    each.opcode = "OpCopyObject"
                    if not each.decorations:
                        self.stands_for[each.result] = self.by_id[each.operands[1]]
                elif not self.floats(each) and not re.match(r"Op(Phi|\w+Merge)$", each.opcode):
                    ordered.append(each)
        if blocks:
            flow = Flow(self, blocks, steps)
            function.neighbours.append(flow.link(next(iter(blocks))))
        for each in body:
            self.simplify_local(each)

    def simplify_local(self, each: Instruction) -> None:
        if each.opcode in ("OpVariable", "OpFunctionParameter"):
            # A physical pointer is taken to be aliased unless it says otherwise.
            assumed = [["AliasedPointer"]]
            assumed += [["Aliased"]] if each.opcode == "OpFunctionParameter" else []
            each.decorations = [one for one in each.decorations if one not in assumed]
        if each.opcode.endswith("Merge"):
            each.operands = [operand for operand in each.operands if not is_id(operand)]

    def resolve(self, each: Instruction) -> Instruction:
        while each.result in self.stands_for:
            each = self.stands_for[each.result]
        return each

    def link(self) -> list[Instruction]:
        """Turns ids into neighbours, and returns all instructions that need a colour."""
        reached = dict.fromkeys(self.counted + self.floating)
        work = list(reached)
        for each in work:
            if each.result and each.operands and self.is_local_integer(each):
                each.operands[0] = self.signless(each.operands[0])
            each.decorations.sort(key=lambda one: [token for token in one if not is_id(token)])
            decorations = [
                token for one in dict.fromkeys(map(tuple, each.decorations)) for token in one
            ]
            tokens = each.operands + decorations
            each.colour = hash((each.opcode, *("%" if is_id(token) else token for token in tokens)))
            each.neighbours += [{self.resolve(self.by_id[t])} for t in tokens if t in self.by_id]
            for group in each.neighbours:
                work += [other for other in group if other not in reached]
                reached.update(dict.fromkeys(group))
        self.link_variables(work)
        return work

    def is_local_integer(self, each: Instruction) -> bool:
        return not each.opcode.startswith("OpType") and self.is_integral(each.operands[0])

    @staticmethod
    def link_variables(instructions: list[Instruction]) -> None:
        """Variables of one type differ only in what uses them."""
        users: dict[Instruction, set[Instruction]] = defaultdict(set)
        for each in instructions:
            for other in set().union(*each.neighbours):
                if other.opcode == "OpVariable":
                    users[other].add(each)
        for variable, group in users.items():
            variable.neighbours.append(group)


class Flow:
    """Links each step of a function to those that can run next."""

    def __init__(self, module: Module, blocks: Blocks, steps: Blocks) -> None:
        self.module, self.blocks, self.steps = module, blocks, steps
        self.incoming: dict[Instruction, set[Instruction]] = defaultdict(set)
        self.reached: dict[str, None] = {}

    def first_steps(self, source: str, label: str) -> set[Instruction]:
        """Passes over empty blocks, and over a branch on a phi whose value this path decides."""
        known: dict[Instruction, Instruction] = {}
        passed = set()
        while (source, label) not in passed:
            passed.add((source, label))
            self.reached[label] = None
            for phi in (each for each in self.blocks[label] if each.opcode == "OpPhi"):
                value = self.value(phi.operands[phi.operands.index(source, 2) - 1])
                self.incoming[phi].add(value)
                known[phi] = known.get(value, value)
            step = self.steps[label][0]
            targets = [operand for operand in step.operands if operand in self.blocks]
            if step.opcode == "OpBranchConditional":
                decided = known.get(self.value(step.operands[0]), step).opcode
                targets = {"OpConstantTrue": targets[:1], "OpConstantNull": targets[1:]}.get(
                    decided, []
                )
            if not step.opcode.startswith("OpBranch") or not targets:
                return {step}
            source, label = label, targets[0]
        return set()

    def value(self, name: str) -> Instruction:
        return self.module.resolve(self.module.by_id[name])

    def link(self, entry: str) -> set[Instruction]:
        label_of = {steps[0]: label for label, steps in self.steps.items()}
        first = self.first_steps("", entry)
        work = list(first)
        seen = set(first)
        exits: dict[Instruction, list[str]] = {}
        for step in work:
            label = label_of[step]
            *steps, last = self.steps[label]
            exits[last] = [operand for operand in last.operands if operand in self.blocks]
            targets = [self.first_steps(label, target) for target in exits[last]]
            steps += [] if last.opcode == "OpBranch" else [last]
            for one, following in pairwise(steps):
                one.neighbours.append({following})
            steps[-1].neighbours += targets
            self.module.counted += steps
            work += [other for other in set().union(*targets) if other not in seen]
            seen.update(*targets)
        for last, labels in exits.items():
            last.operands = [operand for operand in last.operands if operand not in labels]
        self.add_others()
        return first

    def add_others(self) -> None:
        for label in self.reached:
            for each in self.blocks[label]:
                if each.opcode.endswith("Merge"):
                    self.module.counted.append(each)
                elif each.opcode != "OpUndef" and self.module.floats(each):
                    self.module.floating.append(each)
        for phi in self.incoming:
            sources = self.sources(phi)
            phi.operands, phi.neighbours = phi.operands[:1], [sources]
            if len(sources) == 1 and not phi.decorations:
                self.module.stands_for[phi.result] = next(iter(sources))

    def sources(self, phi: Instruction) -> set[Instruction]:
        """The values that reach it through any phis."""
        found, work = {phi}, [phi]
        for each in work:
            work += self.incoming.get(each, set()) - found
            found |= self.incoming.get(each, set())
        return {each for each in found if each.opcode not in ("OpPhi", "OpUndef")}


def recolour(instructions: list[Instruction]) -> int:
    """Returns how many colours there are."""
    colours = [
        hash((each.colour, *(frozenset(o.colour for o in group) for group in each.neighbours)))
        for each in instructions
    ]
    for each, colour in zip(instructions, colours, strict=True):
        each.colour = colour
    return len(set(colours))


def tally(module: Module) -> Counter[int]:
    return Counter(each.colour for each in module.counted) + Counter(
        {each.colour for each in module.floating}
    )


def differences(first: bytes, second: bytes) -> list[str]:
    """Instructions of the first binary that the second lacks, after a -, and the reverse."""
    modules = [Module(first), Module(second)]
    everything = [each for module in modules for each in module.link()]
    colour_count = 0
    for _ in range(MOST_ROUNDS):
        before, after = map(tally, modules)
        lines = [
            f"{sign} {each.text} {each.decorations or ''}".strip()
            for sign, module, extra in zip(
                "-+", modules, (before - after, after - before), strict=True
            )
            for each in module.counted + module.floating
            if each.colour in extra
        ]
        previous, colour_count = colour_count, recolour(everything)
        if lines or colour_count == previous:
            break
    return lines
