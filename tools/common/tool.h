/* What all tools' `main` functions share: files, standard streams and exit statuses. */
#pragma once

#include "common/file_roles.h"
#include "driver/job.h"

typedef struct Tool {
  const char *name;
  int argc;
  char **argv;
  Job *job;                            /* its log is written to standard error at the end */
  const struct Reproducer *reproducer; /* written if it crashes; may be NULL */
  Drain to_standard_output;
  int write_error; /* the errno of the first write there that failed */
  UsedFiles files;
} Tool;

/* Runs `body` with signals and exhausted memory taken care of, and returns its exit status. */
int run_tool(Tool *tool, int (*body)(Tool *tool));
/* False if the tool is done already, with `*status`. */
bool read_command_line(Tool *tool, CommandLine *line, int *status);

/* These explain a failure in the job's log. The path "-" is the standard stream. */

/* The text lives in the context and is followed by a NUL. */
bool read_file(Tool *tool, const char *path, Str *text);
/* For each of the `inputs` to a kernel that is not a literal, the contents of that file. */
bool read_data_files(Tool *tool, StrVec inputs, Str **files);
/* Reads the files of --load-patterns into `input`, and loads them into the tool's job. */
bool read_pattern_files(Tool *tool, InputOptions *input);
/* An existing file is replaced only once the new one is whole, and never if the tool has read it
 * beside its main input. */
bool write_file(Tool *tool, const char *path, Str data);

/* The first file on the command line, or "-"; and what diagnostics call it. */
const char *input_path(const CommandLine *line);
Str input_name(const char *path);
/* Writes job->out to `output`, or standard output if its `data` is NULL, and returns the exit
 * status. After a failure only standard output gets what there is. */
int finish_output(Tool *tool, Str output, bool succeeded);
/* If `output` is the standard stream, lets long text go there before finish_output. */
void stream_output(Tool *tool, Str output);
void flush_log(Tool *tool);
/* To a file descriptor, without allocating. */
bool write_all(int file, Str data);
