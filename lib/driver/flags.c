#include "driver/flags.h"

#include "driver/manual.h"
#include "driver/registry.h"
#include "quirks/quirks.h"

const char project_version[] = SPV_VERSION;

static bool report_unknown(const CommandLine *line, const char *argument, Str name, Buffer *log) {
  Nearest nearest = {name};
  nearest_offer(&nearest, str("help"));
  nearest_offer(&nearest, str("version"));
  for (const FlagGroup *group = line->groups; group->flags; group++)
    for (const Flag *flag = group->flags; flag->name; flag++)
      nearest_offer(&nearest, str(flag->name));
  for (const Pass *const *pass = all_passes; line->takes_passes && *pass; pass++)
    nearest_offer(&nearest, str((*pass)->name));
  put_message(log, "{}: Unknown command line argument '{}'.  Try: '{} --help'\n", line->tool,
              argument, line->tool);
  if (nearest.best.len) put_message(log, "{}: Did you mean '--{}'?\n", line->tool, nearest.best);
  return false;
}

typedef struct Setting {
  const Flag *flag; /* NULL if there is none of this name */
  void *target;
  Str name, value;
  bool lacks_value;
} Setting;

static Setting find_setting(const FlagGroup *groups, const char *argument) {
  Str value = str(argument);
  str_consume(&value, "-");
  str_consume(&value, "-");
  bool has_value = memchr(value.data, '=', value.len) != NULL;
  Str name = str_split(&value, '=');
  for (const FlagGroup *group = groups; group->flags; group++)
    for (const Flag *flag = group->flags; flag->name; flag++)
      if (str_is(name, flag->name))
        return (Setting){flag, (char *)group->options + flag->offset, name, value,
                         !has_value && needs_value(flag)};
  return (Setting){.name = name, .value = value};
}

/* `tool` may be NULL. */
static bool store(const char *tool, Setting setting, Arena *arena, Buffer *log) {
  int64_t number = 0;
  Str unknown = {0};
  const Flag *flag = setting.flag;
  switch (flag->kind) {
  case FLAG_BOOL:
    if (str_to_bool(setting.value, setting.target)) return true;
    break;
  case FLAG_NUMBER:
    if (!str_to_int(setting.value, &number) || number < 0) break;
    *(uint64_t *)setting.target = (uint64_t)number;
    return true;
  case FLAG_QUIRKS:
    if (parse_quirks(setting.value, setting.target, &unknown)) return true;
    break;
  case FLAG_LIST: vec_push(arena, (StrVec *)setting.target, setting.value); return true;
  default: *(Str *)setting.target = setting.value; return true;
  }
  if (tool) put_message(log, "{}: ", tool);
  put_text(log, "error: ");
  if (flag->kind == FLAG_QUIRKS)
    put_unknown_quirk(log, unknown);
  else
    put_message(log, "--{} takes {}, not '{}'", flag->name,
                flag->kind == FLAG_BOOL ? "true or false" : "a number from 0 up", setting.value);
  put_char(log, '\n');
  return false;
}

bool parse_one_flag(const FlagGroup *groups, const char *argument, Arena *arena, Buffer *log) {
  Setting setting = find_setting(groups, argument);
  if (setting.flag && !setting.lacks_value) return store(NULL, setting, arena, log);
  put_message(log, setting.flag ? "error: {} needs a value\n" : "error: there is no flag '{}'\n",
              argument);
  return false;
}

/* May take the following argument as the value, and then moves `*argument` on. */
static bool parse_flag(CommandLine *line, char ***argument, Buffer *log) {
  Setting setting = find_setting(line->groups, **argument);
  if (setting.lacks_value) {
    if (!(*argument)[1]) {
      put_message(log, "{}: error: {} needs a value\n", line->tool, **argument);
      return false;
    }
    setting.value = str(*++*argument);
  }
  if (setting.flag) return store(line->tool, setting, &line->arena, log);
  const Pass *pass = line->takes_passes ? pass_named(setting.name) : NULL;
  if (!pass) return report_unknown(line, **argument, setting.name, log);
  vec_push(&line->arena, &line->passes, (PassFlag){pass, setting.value});
  return true;
}

Parsed parse_command_line(CommandLine *line, int argc, char **argv, Buffer *out, Buffer *log) {
  bool flags_ended = false;
  for (char **argument = argv + 1; argument < argv + argc; argument++) {
    Str word = str(*argument);
    if (flags_ended || word.len < 2 || word.data[0] != '-') {
      vec_push(&line->arena, &line->files, word);
    } else if (str_is(word, "--")) {
      flags_ended = true;
    } else if (str_in_list(word, "-h -help --help -help-hidden --help-hidden")) {
      put_help(out, line, word.len > strlen("--help"));
      return PARSED_ANSWERED;
    } else if (str_in_list(word, "-version --version")) {
      put_message(out, "{} {} (follows MLIR 22)\n", line->tool, project_version);
      return PARSED_ANSWERED;
    } else if (str_in_list(word, "--man-page --bash-completion")) {
      (str_is(word, "--man-page") ? put_man_page : put_bash_completion)(out, line);
      return PARSED_ANSWERED;
    } else if (!parse_flag(line, &argument, log)) {
      return PARSED_WRONG;
    }
  }
  if (line->files.len <= line->max_files) return PARSED_RUN;
  put_message(log, "{}: error: '{}' is one input file too many\n", line->tool,
              line->files.data[line->max_files]);
  return PARSED_WRONG;
}
