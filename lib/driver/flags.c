#include "driver/flags.h"

#include "driver/registry.h"

static void put_help(Buffer *out, const CommandLine *line, bool with_hidden) {
  put_message(out, "usage: {} {}\n", line->tool, line->usage);
  for (const FlagGroup *group = line->groups; group->flags; group++) {
    put_message(out, "\n{}:\n", group->title);
    for (const Flag *flag = group->flags; flag->name; flag++) {
      if (!flag->help) continue;
      size_t start = out->len;
      bool is_letter = !flag->name[1], is_optional = flag->kind == FLAG_OPTIONAL_TEXT;
      put_message(out, "  {}{}", is_letter ? "-" : "--", flag->name);
      if (flag->value_name)
        put_message(out, is_optional ? "[={}]" : is_letter ? " {}" : "={}", flag->value_name);
      put_printf(out, "%*s %s\n", MAX(44 - (int)(out->len - start), 0), "", flag->help);
    }
  }
  if (!line->takes_passes) return;
  put_text(out, "\nPasses, run in the order given (--help-hidden adds those for tests):\n");
  put_pass_list(out, with_hidden);
}

static bool report_unknown(const CommandLine *line, const char *argument, Str name, Buffer *log) {
  Nearest nearest = {name};
  nearest_offer(&nearest, str("help"));
  nearest_offer(&nearest, str("version"));
  for (const FlagGroup *group = line->groups; group->flags; group++)
    for (const Flag *flag = group->flags; flag->name; flag++) nearest_offer(&nearest, str(flag->name));
  for (const Pass *const *pass = all_passes; line->takes_passes && *pass; pass++)
    nearest_offer(&nearest, str((*pass)->name));
  put_message(log, "{}: Unknown command line argument '{}'.  Try: '{} --help'\n", line->tool, argument, line->tool);
  if (nearest.best.len) put_message(log, "{}: Did you mean '--{}'?\n", line->tool, nearest.best);
  return false;
}

bool parse_bool_text(Str text, bool *value) {
  *value = !text.len || str_in_list(text, "true True TRUE 1");
  return *value || str_in_list(text, "false False FALSE 0");
}

static bool store(CommandLine *line, const Flag *flag, void *target, Str value, Buffer *log) {
  int64_t number = 0;
  switch (flag->kind) {
  case FLAG_BOOL:
    if (parse_bool_text(value, target)) return true;
    break;
  case FLAG_NUMBER:
    if (!str_to_int(value, &number) || number < 0) break;
    *(uint64_t *)target = (uint64_t)number;
    return true;
  case FLAG_LIST: vec_push(&line->arena, (StrVec *)target, value); return true;
  default: *(Str *)target = value; return true;
  }
  put_message(log, "{}: error: --{} takes {}, not '{}'\n", line->tool, flag->name,
              flag->kind == FLAG_BOOL ? "true or false" : "a number from 0 up", value);
  return false;
}

/* May take the following argument as the value, and then moves `*argument` on. */
static bool parse_flag(CommandLine *line, char ***argument, Buffer *log) {
  Str value = str(**argument + 1);
  str_consume(&value, "-");
  bool has_value = memchr(value.data, '=', value.len) != NULL;
  Str name = str_split(&value, '=');
  for (const FlagGroup *group = line->groups; group->flags; group++) {
    for (const Flag *flag = group->flags; flag->name; flag++) {
      if (!str_is(name, flag->name)) continue;
      if (!has_value && flag->kind != FLAG_BOOL && flag->kind != FLAG_OPTIONAL_TEXT) {
        if (!(*argument)[1]) {
          put_message(log, "{}: error: {} needs a value\n", line->tool, **argument);
          return false;
        }
        value = str(*++*argument);
      }
      return store(line, flag, (char *)group->options + flag->offset, value, log);
    }
  }
  const Pass *pass = line->takes_passes ? pass_named(name) : NULL;
  if (!pass) return report_unknown(line, **argument, name, log);
  vec_push(&line->arena, &line->passes, (PassFlag){pass, value});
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
      put_message(out, "{} {} (follows MLIR 22)\n", line->tool, SPV_VERSION);
      return PARSED_ANSWERED;
    } else if (!parse_flag(line, &argument, log)) {
      return PARSED_WRONG;
    }
  }
  if (line->files.len <= line->max_files) return PARSED_RUN;
  put_message(log, "{}: error: '{}' is one input file too many\n", line->tool, line->files.data[line->max_files]);
  return PARSED_WRONG;
}
