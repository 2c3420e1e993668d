/* Gives specialization constants their values, in the IR, so that every device sees the same. */
#pragma once

#include "exec/value_layout.h"
#include "support/str_vec.h"

/* Each setting is ID=VALUE. False after an error. */
bool specialize(Op *top, StrVec settings);
