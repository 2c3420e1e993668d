# REQUIRES: spirv-headers, spirv-val-2026
# RUN: %python %s %grammar
"""Every instruction, enumerant and extended instruction of the grammar goes in and out unchanged.

The operands have the right kinds but arbitrary types, so some instructions become their own ops and
the others opaque ones. The instructions that give a module its structure are in structure.spvasm.
"""

import json
import re
import struct
import subprocess
import sys
from pathlib import Path

from spvdev.compare_spirv import differences
from spvdev.spirv_spelling import STRUCTURE

folder = Path(sys.argv[1])
core = json.loads((folder / "spirv.core.grammar.json").read_text())
INSTRUCTIONS = {entry["opname"]: entry for entry in core["instructions"]}
KINDS = {kind["kind"]: kind for kind in core["operand_kinds"]}
SETS = {
    "glsl.std.450": "GLSL.std.450",
    "opencl.std.100": "OpenCL.std",
    "debuginfo": "DebugInfo",
    "opencl.debuginfo.100": "OpenCL.DebugInfo.100",
    "nonsemantic.shader.debuginfo.100": "NonSemantic.Shader.DebugInfo.100",
    "nonsemantic.clspvreflection": "NonSemantic.ClspvReflection.6",
    "spv-amd-gcn-shader": "SPV_AMD_gcn_shader",
    "spv-amd-shader-ballot": "SPV_AMD_shader_ballot",
    "spv-amd-shader-explicit-vertex-parameter": "SPV_AMD_shader_explicit_vertex_parameter",
    "spv-amd-shader-trinary-minmax": "SPV_AMD_shader_trinary_minmax",
    "tosa.001000.1": "TOSA.001000.1",
    "arm.motion-engine.100": "Arm.MotionEngine.100",
    "nonsemantic.debugprintf": "NonSemantic.DebugPrintf",
}
TERMINATORS = re.compile(
    r"Op(Kill|Return|Unreachable|TerminateInvocation|(IgnoreIntersection|TerminateRay|Abort)KHR"
    r"|EmitMeshTasksEXT)$"
)
SECTIONS = "capabilities extensions imports model entries modes annotations globals functions"


def text(string):
    padded = string.encode() + b"\0" * (4 - len(string) % 4)
    return list(struct.unpack(f"<{len(padded) // 4}I", padded))


def value_of(enumerant):
    return int(str(enumerant["value"]), 0)


class Module:
    def __init__(self):
        self.sections = {name: [] for name in SECTIONS.split()}
        self.bound = 1
        self.seen = set()
        self.put("capabilities", "OpCapability", 1)
        self.put("model", "OpMemoryModel", 0, 1)
        self.void, self.bool = self.type("OpTypeVoid"), self.type("OpTypeBool")
        self.int, self.float = self.type("OpTypeInt", 32, 0), self.type("OpTypeFloat", 32)
        self.vector = self.type("OpTypeVector", self.float, 4)
        self.pointer = self.type("OpTypePointer", 6, self.int)
        self.signature = self.type("OpTypeFunction", self.void)
        self.two = self.value("globals", "OpConstant", self.int, 2)
        self.half = self.value("globals", "OpConstant", self.float, 0x3F000000)
        self.true = self.value("globals", "OpConstantTrue", self.bool)
        self.halves = self.value("globals", "OpConstantComposite", self.vector, *[self.half] * 4)
        self.specialized = self.value("globals", "OpSpecConstant", self.int, 2)
        self.main = self.start_function()
        self.end_function()

    def new_id(self):
        self.bound += 1
        return self.bound - 1

    def put(self, section, name, *words):
        self.seen.add(name)
        self.sections[section] += [(len(words) + 1) << 16 | INSTRUCTIONS[name]["opcode"], *words]

    def type(self, name, *words, section="globals"):
        self.put(section, name, result := self.new_id(), *words)
        return result

    def value(self, section, name, type_id, *words):
        self.put(section, name, type_id, result := self.new_id(), *words)
        return result

    def variable(self, type_id):
        pointer = self.type("OpTypePointer", 6, type_id)
        return self.value("globals", "OpVariable", pointer, 6)

    def start_function(self):
        function = self.value("functions", "OpFunction", self.void, 0, self.signature)
        self.type("OpLabel", section="functions")
        return function

    def end_function(self, terminator="OpReturn"):
        if terminator:
            self.put("functions", terminator)
        self.put("functions", "OpFunctionEnd")

    def operands(self, listed, value, chosen=None, optional=True):
        """`chosen` is an enumerant to take in place of the first of its kind."""
        words = []
        for operand in listed:
            kind, quantifier = operand["kind"], operand.get("quantifier")
            if kind not in ("IdResultType", "IdResult") and (optional or not quantifier):
                for _ in range(2 if quantifier == "*" else 1):
                    words += self.operand(kind, value, chosen)
        return words

    def operand(self, kind, value, chosen):
        if kind in ("IdScope", "IdMemorySemantics"):
            return [self.two]
        if kind.startswith(("Id", "PairId")):
            return [value] * (2 if kind == "PairIdRefIdRef" else 1)
        if kind == "LiteralString":
            return text('a "b"')
        if enumerants := KINDS.get(kind, {}).get("enumerants"):
            taken = chosen if chosen in enumerants else enumerants[0]
            return [value_of(taken), *self.operands(taken.get("parameters", []), self.two)]
        return [1]

    def instruction(self, section, entry, type_id, words):
        """Returns its result, or 0."""
        kinds = [operand["kind"] for operand in entry.get("operands", [])]
        result = self.new_id() if "IdResult" in kinds else 0
        start = [type_id] * ("IdResultType" in kinds) + [result] * bool(result)
        self.put(section, entry["opname"], *start, *words)
        return result

    def binary(self):
        words = [0x07230203, 0x10600, 0, self.bound, 0]
        words += [word for section in self.sections.values() for word in section]
        return struct.pack(f"<{len(words)}I", *words)


def variants(entry):
    """With and without the optional operands, and with each enumerant that it can take."""
    yield None, False
    kinds = dict.fromkeys(operand["kind"] for operand in entry.get("operands", []))
    enumerants = [one for kind in kinds for one in KINDS[kind].get("enumerants", [])]
    yield from ((one, True) for one in enumerants or [None])


def add_local(m, entry):
    typed = [(m.int, m.two), (m.float, m.half), (m.vector, m.halves), (m.bool, m.true)]
    for chosen, optional in variants(entry):
        for type_id, value in [(m.int, m.specialized)] if chosen else typed:
            is_terminator = TERMINATORS.match(entry["opname"])
            if is_terminator:
                m.end_function()
                m.start_function()
            words = m.operands(entry.get("operands", []), value, chosen, optional)
            m.instruction("functions", entry, type_id, words)
            if is_terminator:
                m.end_function(None)
                m.start_function()


def add_type(m, entry):
    for chosen, optional in variants(entry):
        listed = entry["operands"][1:]
        words = m.operands(listed, m.two, chosen, optional)
        is_of_type = listed and listed[0]["kind"] == "IdRef" and words
        if is_of_type and not re.search("Tensor(Layout|View)", entry["opname"]):
            words[0] = m.float
        m.variable(m.type(entry["opname"], *words))


def add_constant(m, entry):
    for chosen, optional in variants(entry):
        words = m.operands(entry["operands"], m.two, chosen, optional)
        constant = m.instruction("globals", entry, m.int, words)
        m.value("functions", "OpSizeOf", m.int, constant)


def add_special(m):
    """Those whose operands must agree with one another."""
    image = m.type("OpTypeImage", m.float, 1, 0, 0, 0, 1, 0)
    pair, array = m.type("OpTypeStruct", m.int, m.float), m.type("OpTypeArray", m.int, m.two)
    long_struct = m.type("OpTypeStruct", m.int)
    m.put("globals", "OpTypeStructContinuedINTEL", m.float)
    long_constants = []
    for kind in ("OpConstantComposite", "OpSpecConstantComposite"):
        long_constants.append(m.value("globals", kind, long_struct, m.two))
        m.put("globals", f"{kind}ContinuedINTEL", m.half)
    for each in (
        *(image, pair, m.type("OpTypeSampledImage", image), m.type("OpTypeMatrix", m.vector, 2)),
        *(m.type("OpTypeInt", 4, 0), m.type("OpTypeFloat", 8, 4214)),
        m.type("OpTypeImage", m.void, 1, 0, 0, 0, 0, 0, 1),
        m.type("OpTypeTensorARM", m.float, m.specialized),
    ):
        m.variable(each)
    for constant in (
        *long_constants,
        *(
            m.value("globals", f"Op{kind}", m.bool)
            for kind in ("ConstantFalse", "SpecConstantTrue")
        ),
        m.value("globals", "OpSpecConstantFalse", m.bool),
        m.value("globals", "OpSpecConstantComposite", pair, m.specialized, m.half),
        m.value("globals", "OpConstantCompositeReplicateEXT", array, m.two),
        m.value("globals", "OpSpecConstantCompositeReplicateEXT", array, m.specialized),
        *(m.value("globals", "OpConstantNull", each) for each in (pair, m.pointer)),
        m.value("globals", "OpSpecConstantOp", m.int, 128, m.specialized, m.two),
        m.value("globals", "OpSpecConstantOp", m.float, 129, m.half, m.half),
        m.value("globals", "OpConstantFunctionPointerINTEL", m.pointer, m.main),
    ):
        m.value("functions", "OpSizeOf", m.int, constant)
    matrix = m.type("OpTypeCooperativeMatrixKHR", m.float, *[m.two] * 4)
    sized = m.type("OpTypeCooperativeMatrixKHR", m.float, m.two, m.specialized, m.two, m.two)
    for each in (matrix, sized):
        m.value("functions", "OpCooperativeMatrixLengthKHR", m.int, each)
    m.value("functions", "OpFunctionCall", m.void, m.main)
    m.put("entries", "OpEntryPoint", 5, m.main, *text("main"))
    m.put("entries", "OpConditionalEntryPointINTEL", m.true, 6, m.main, *text("other"))
    m.put("capabilities", "OpConditionalCapabilityINTEL", m.true, 6)
    m.put("extensions", "OpConditionalExtensionINTEL", m.true, *text("SPV_KHR_multiview"))
    m.put("extensions", "OpExtension", *text("SPV_NEW_unheard_of"))
    m.put("model", "OpSamplerImageAddressingModeNV", 64)


def takes(enumerant, kind):
    return any(parameter["kind"].startswith(kind) for parameter in enumerant.get("parameters", []))


def add_enumerants(m):
    for each in KINDS["Capability"]["enumerants"]:
        if each["value"] != 1:
            m.put("capabilities", "OpCapability", each["value"])
    for each in KINDS["ExecutionMode"]["enumerants"]:
        name = "OpExecutionModeId" if takes(each, "Id") else "OpExecutionMode"
        m.put("modes", name, m.main, *m.operand("ExecutionMode", m.two, each))
    for each in KINDS["ExecutionModel"]["enumerants"]:
        m.put("entries", "OpEntryPoint", each["value"], m.main, *text("shared"))
    for each in KINDS["BuiltIn"]["enumerants"]:
        m.put("annotations", "OpDecorate", m.variable(m.int), 11, each["value"])


def add_decorations(m):
    """Each on a member, a type, a variable, a value and a parameter."""
    m.end_function()
    signature = m.type("OpTypeFunction", m.void, m.int)
    for each in KINDS["Decoration"]["enumerants"]:
        if takes(each, "InitializationModeQualifier"):  # spirv-dis fails on it.
            continue
        m.value("functions", "OpFunction", m.void, 0, signature)
        parameter = m.value("functions", "OpFunctionParameter", m.int)
        m.type("OpLabel", section="functions")
        total = m.value("functions", "OpIAdd", m.int, parameter, parameter)
        m.end_function()
        suffix = "Id" if takes(each, "Id") else "String" if takes(each, "LiteralString") else ""
        words = m.operand("Decoration", m.two, each)
        outer = m.type("OpTypeStruct", m.int, inner := m.type("OpTypeRuntimeArray", m.int))
        m.put("annotations", f"OpMemberDecorate{suffix.replace('Id', 'IdEXT')}", outer, 1, *words)
        is_hint = each["enumerant"] == "RelaxedPrecision"
        for target in (m.variable(outer), parameter, total, *[inner] * (not is_hint)):
            m.put("annotations", f"OpDecorate{suffix}", target, *words)
    m.start_function()


def add_extended(m):
    for file, name in SETS.items():
        grammar = json.loads((folder / f"extinst.{file}.grammar.json").read_text())
        imported = m.type("OpExtInstImport", *text(name), section="imports")
        for entry in grammar["instructions"]:
            for type_id, value in [(m.float, m.half), (m.int, m.two)]:
                listed = [
                    {**o, "kind": o["kind"] if o["kind"] in KINDS else "Literal"}
                    for o in entry.get("operands", [])
                    if o["kind"] in KINDS or "quantifier" not in o
                ]
                words = m.operands(listed, value, optional="Operation" not in entry["opname"])
                if entry["opname"] == "DebugOperation" and "NonSemantic" not in name:
                    words = [0]
                m.value("functions", "OpExtInst", type_id, imported, entry["opcode"], *words)
    unknown = m.type("OpExtInstImport", *text("NonSemantic.Unheard.Of"), section="imports")
    m.value("globals", "OpExtInstWithForwardRefsKHR", m.void, unknown, 7, m.bound + 1)
    m.value("globals", "OpExtInst", m.void, unknown, 70000, m.bound - 1, m.float, m.halves)


def translate(flag, data):
    done = subprocess.run(["spv-translate", flag], input=data, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr[:900].decode()
    return done.stdout


m = Module()
m.start_function()
for add in (add_special, add_enumerants, add_decorations, add_extended):
    add(m)
elsewhere = {name for name, entry in INSTRUCTIONS.items() if entry.get("class") == "Debug"}
elsewhere |= {*STRUCTURE, "OpDecorationGroup", "OpGroupDecorate", "OpGroupMemberDecorate"}
elsewhere |= {"OpReturnValue", "OpTypeGraphARM", "OpGraphConstantARM"}
for name, entry in INSTRUCTIONS.items():
    if name not in m.seen and name not in elsewhere:
        is_constant = re.match("Op(Spec)?Constant", name)
        (add_type if name.startswith("OpType") else add_constant if is_constant else add_local)(
            m, entry
        )
m.end_function()

by_hand = set(re.findall(r"\bOp\w+", Path(__file__).with_name("structure.spvasm").read_text()))
assert not set(INSTRUCTIONS) - m.seen - by_hand, set(INSTRUCTIONS) - m.seen - by_hand
module = translate("--deserialize-spirv", m.binary())
changed = differences(m.binary(), translate("--serialize-spirv", module))
assert not changed, "\n".join(changed[:40])
own_ops = set(re.findall(rb" spirv\.[\w.]+", module))
assert len(own_ops) >= 190, len(own_ops)
print(f"{len(m.seen)} of {len(INSTRUCTIONS)} instructions, {len(own_ops)} kinds of op")
