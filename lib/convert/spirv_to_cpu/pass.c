#include "convert/spirv_to_cpu/program.h"
#include "convert/spirv_to_llvm/spirv_to_llvm.h"
#include "ir/symbol.h"

static bool find_kernel_functions(Program *program) {
  Map seen = {&program->rw.ctx->scratch};
  for (uint32_t i = 0; i < program->kernels.len; i++) {
    Kernel *kernel = &program->kernels.data[i];
    kernel->function = lookup_symbol_in(program->module, kernel->name);
    if (map_get(&seen, kernel->name))
      return error_at(program->rw.ctx, kernel->entry_point->loc, "@{} is an entry point twice",
                      kernel->name->bytes);
    map_put(&seen, kernel->name, kernel);
  }
  FOR_EACH_NESTED_OP (op, program->module)
    if (op->kind == LLVM_CALL && map_get(&seen, symbol_ref_leaf(prop(op, LLVM_CALLEE))))
      return error_at(program->rw.ctx, op->loc, "SPIR-V allows no call of an entry point");
  return true;
}

static bool add_launchers(Program *program) {
  if (!find_kernel_functions(program) || !inline_barriers(program)) return false;
  move_variables(program);
  for (uint32_t i = 0; i < program->kernels.len; i++) {
    Kernel *kernel = &program->kernels.data[i];
    kernel->frame = program->frame;
    if (kernel->has_barriers) split_at_barriers(program, kernel);
    if (!build_launcher(program, kernel)) return false;
  }
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  /* A module is of no use half converted, so the whole pass is one step. */
  PassRun whole = *run;
  whole.steps = &UNLIMITED_STEPS;
  VEC(Program) programs = {0};
  FOR_EACH_NESTED_OP (op, root) {
    if (op->kind != SPIRV_MODULE) continue;
    vec_push(&run->ctx->scratch, &programs, (Program){{run->ctx}, op, op_body(op, 0)});
    if (!survey_module(&vec_last(&programs))) return false;
  }
  if (!convert_spirv_to_llvm(&whole, root, false)) return false;
  for (uint32_t i = 0; i < programs.len; i++) {
    programs.data[i].module = block_owner(programs.data[i].body);
    if (!add_launchers(&programs.data[i])) return false;
  }
  return true;
}

const Pass convert_spirv_to_cpu_pass = {
    "convert-spirv-to-cpu",
    "Convert to the llvm dialect, with a C function that runs each entry point on threads",
    run_pass,
    .anchor = "builtin.module",
    SPIRV_TO_LLVM_PATTERNS,
};
