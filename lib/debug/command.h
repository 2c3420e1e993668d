/* Writes the command that repeats a run. */
#pragma once

#include "debug/replay.h"
#include "debug/semantics.h"

/* A word for a POSIX shell, after a space. */
void put_shell_word(Buffer *out, Str word);
/* The same for --name=value, or --name if the value is empty. */
void put_shell_flag(Buffer *out, const char *name, Str value);
/* The compilation as flags of spv-opt, without its step limit. */
void put_compilation(Buffer *out, const Compilation *compilation);
/* Those that were given, likewise. */
void put_semantic_flags(Buffer *out, const SemanticOptions *options);
/* The first word of a command: spv-TOOL, or the user's program that stands for it. */
void put_program(Buffer *out, const Compilation *compilation, const char *tool);
