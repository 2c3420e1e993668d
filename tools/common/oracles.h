/* What spv-bisect and spv-reduce share: their command line, and the choice of an oracle. */
#pragma once

#include "common/tool.h"
#include "debug/replay.h"
#include "debug/semantics.h"

typedef struct OracleOptions {
  Str until, environment, check, test, test_input, with;
  SemanticOptions semantics;
} OracleOptions;
typedef struct Inquiry {
  CommandLine line; /* the tool sets its summary, and destroys its arena */
  Compilation compilation;
  OracleOptions oracle;
  const char *path;
  Str text; /* IR, even if the file is a binary */
  bool is_binary;
} Inquiry;

/* Reads the command line and the files, and starts the tool's job. False if the tool is done
 * already. Sets `*status` either way. */
bool begin_inquiry(Inquiry *inquiry, Tool *tool, const Flag *own_flags, void *own_options,
                   int *status);

static inline bool judges_by_running(const OracleOptions *options) {
  return !options->check.data && !options->test.data && !str_is(options->until, "invalid");
}

/* The IR text of a SPIR-V binary, in the job's context. False, with the reason in the log. */
bool binary_to_text(Job *job, Str name, Str binary, Str *text);

Oracle *create_oracle(const OracleOptions *options);

/* What follows `spv-opt FLAGS` in a shell command that fails where the oracle objects. `file` is
 * the input and `spare_file` is free to write; both are shell words already. */
void put_oracle_command(Buffer *out, const OracleOptions *options, const Oracle *oracle, Str file,
                        const char *spare_file);
