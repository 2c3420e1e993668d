/* Command lines in LLVM's spelling: one dash or two, and a value after `=` or a space. */
#pragma once

#include "support/buffer.h"
#include "support/str_vec.h"

typedef enum FlagKind {
  FLAG_BOOL,          /* bool */
  FLAG_NUMBER,        /* uint64_t */
  FLAG_TEXT,          /* Str, which ends in NUL; `data` stays NULL unless it is given */
  FLAG_OPTIONAL_TEXT, /* the same, but the value needs `=` and may be left out */
  FLAG_QUIRKS,        /* QuirkSet; the value needs `=` and may be left out */
  FLAG_LIST,          /* StrVec, an item for each time it is given */
} FlagKind;

/* What a tool does with a file, such as the one that a text flag names. */
typedef enum FileRole {
  NOT_A_FILE,
  MAIN_INPUT,
  SIDE_INPUT,  /* data, checks, patterns or a program */
  MAIN_OUTPUT, /* the only output that may replace an input, and only the main one */
  SIDE_OUTPUT,
} FileRole;

typedef struct Flag {
  const char *name;
  FlagKind kind;
  size_t offset;
  const char *value_name, *help;
  FileRole role;
} Flag;

static inline bool needs_value(const Flag *flag) {
  return flag->kind != FLAG_BOOL && flag->kind != FLAG_OPTIONAL_TEXT && flag->kind != FLAG_QUIRKS;
}

/* `flags` ends in a zeroed row; their offsets count from `options`. */
typedef struct FlagGroup {
  const char *title;
  const Flag *flags;
  void *options;
} FlagGroup;

typedef struct PassFlag {
  const struct Pass *pass;
  Str options;
} PassFlag;
typedef VEC(PassFlag) PassFlags;

typedef struct CommandLine {
  const char *tool, *usage;
  const FlagGroup *groups; /* ends in a zeroed row */
  size_t max_files;
  bool takes_passes;
  const char *summary; /* one sentence, without its period */
  const char *finding; /* what exit status 2 means; NULL if the tool never gives it */

  Arena arena;
  StrVec files;
  PassFlags passes;
} CommandLine;

typedef enum Parsed { PARSED_RUN, PARSED_ANSWERED, PARSED_WRONG } Parsed;

/* Answers --help, --version, --man-page and --bash-completion into `out`, and explains mistakes in
 * `log`. */
Parsed parse_command_line(CommandLine *line, int argc, char **argv, Buffer *out, Buffer *log);
/* The same for one flag, with its value after `=`. `argument` must outlive the options. */
bool parse_one_flag(const FlagGroup *groups, const char *argument, Arena *arena, Buffer *log);

extern const char project_version[];
