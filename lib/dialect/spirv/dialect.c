#include "dialect/spirv/spirv.h"

#include "dialect/spirv/builders.h"
#include "dialect/spirv/target.h"
