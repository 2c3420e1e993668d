/* What the files of the gpu dialect share. */
#pragma once

#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/shared/shaped.h"

VerifyHook gpu_verify_func, gpu_verify_return, gpu_verify_launch, gpu_verify_launch_body,
    gpu_verify_launch_func, gpu_verify_launched_kernel;
VerifyHook gpu_verify_dynamic_shared_memory, gpu_verify_all_reduce, gpu_verify_subgroup_reduce,
    gpu_verify_rotate, gpu_verify_subgroup_broadcast, gpu_verify_warp, gpu_verify_mma_load,
    gpu_verify_mma_store, gpu_verify_mma_compute, gpu_verify_alloc, gpu_verify_memcpy,
    gpu_verify_memset;
bool gpu_verify_attr(Op *op, NamedAttr attr);

FoldHook gpu_fold_reduce, gpu_fold_subgroup_broadcast;
extern const PatternSet gpu_canonicalizers;

extern const SyntaxHook gpu_syntax_hooks[];
extern const EnumDef *const gpu_enums[];
extern const EnumDef gpu_processor, gpu_object_format;
/* `format` is a value of gpu_object_format. */
const Attr *gpu_object(const Attr *target, uint32_t format, const Attr *bytes);
const Type *gpu_parse_type(Parser *p);
void gpu_print_type(Printer *pr, const Type *type);
const Attr *gpu_parse_attr(Parser *p, const Type *type);
void gpu_print_attr(Printer *pr, const Attr *attr);

bool is_gpu_target(const Attr *attr);
/* #gpu.select_object, which takes a binary's first object. */
const Attr *gpu_default_handler(Context *ctx);
bool is_matrix_element(const Type *type);
