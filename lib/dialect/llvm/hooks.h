/* What the rows of ops.def refer to. Private to the dialect. */
#pragma once

#include "dialect/llvm/llvm.h"

VerifyHook llvm_verify_function, llvm_verify_global, llvm_verify_address_of, llvm_verify_constant,
    llvm_verify_call, llvm_verify_return, llvm_verify_switch, llvm_verify_gep, llvm_verify_member,
    llvm_verify_shuffle, llvm_verify_select, llvm_verify_cast;

const Type *llvm_parse_type(Parser *p);
void llvm_print_type(Printer *pr, const Type *type);
extern const SyntaxHook llvm_syntax_hooks[];
