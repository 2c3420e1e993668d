/* What a tool says about itself, made from its tables of flags. */
#pragma once

#include "driver/flags.h"

void put_help(Buffer *out, const CommandLine *line, bool with_hidden);
void put_man_page(Buffer *out, const CommandLine *line);
void put_bash_completion(Buffer *out, const CommandLine *line);
