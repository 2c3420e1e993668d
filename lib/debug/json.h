#pragma once

#include "debug/events.h"
#include "support/json.h"

/* ,"name":"text" */
void put_json_field(Buffer *out, const char *name, Str text);
/* Opens the object that spv-bisect answers with, up to the comma after its version. */
void begin_json_answer(Buffer *out);
/* The fields of an object, without its braces. */
void put_step_fields(Buffer *out, const StepRecord *step);
