/* What the files of the scf dialect share. */
#pragma once

#include "dialect/scf/scf.h"

extern const SyntaxHook scf_syntax_hooks[];

bool scf_verify_flow(Op *op);
bool scf_verify_for(Op *op);
bool scf_verify_for_body(Op *op);
bool scf_verify_if(Op *op);
bool scf_verify_while(Op *op);
bool scf_verify_execute_region(Op *op);
bool scf_verify_index_switch(Op *op);
bool scf_verify_parallel(Op *op);
bool scf_verify_reduce(Op *op);
bool scf_verify_reduce_return(Op *op);
bool scf_verify_forall(Op *op);
bool scf_verify_in_parallel(Op *op);
