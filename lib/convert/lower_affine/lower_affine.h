#pragma once

#include "rewrite/pass.h"

/* Rewrites every affine op inside `root` into arith, scf, memref and vector ops. */
bool lower_affine(PassRun *run, Op *root);
extern const PatternSet affine_lowerings;
