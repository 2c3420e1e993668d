#pragma once

#include "support/str.h"
#include "support/vec.h"

typedef VEC(Str) StrVec;
