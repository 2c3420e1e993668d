#include "driver/manual.h"

#include "driver/registry.h"

#define FOR_EACH_FLAG(each, group) for (const Flag *each = (group)->flags; each->name; each++)

/* parse_command_line answers these itself. */
static const FlagGroup about = {
    "About this program",
    (const Flag[]){{"help", .help = "Print the flags"},
                   {"h", .help = "Short for --help"},
                   {"help-hidden", .help = "Like --help, with the passes that only tests use"},
                   {"version", .help = "Print the version"},
                   {"man-page", .help = "Print the man page"},
                   {"bash-completion", .help = "Print a completion script for bash"},
                   {0}}};

static const FlagGroup *next_group(const FlagGroup *group) {
  return group == &about ? NULL : group[1].flags ? group + 1 : &about;
}

static const char *dashes_of(const Flag *flag) { return flag->name[1] ? "--" : "-"; }

static void put_flag(Buffer *out, const Flag *flag) {
  put_message(out, "{}{}", dashes_of(flag), flag->name);
  if (!flag->value_name) return;
  put_message(out, !needs_value(flag) ? "[={}]" : flag->name[1] ? "={}" : " {}", flag->value_name);
}

void put_help(Buffer *out, const CommandLine *line, bool with_hidden) {
  put_message(out, "usage: {} {}\n", line->tool, line->usage);
  if (line->summary) put_message(out, "\n{}.\n", line->summary);
  for (const FlagGroup *group = line->groups; group; group = next_group(group)) {
    put_message(out, "\n{}:\n", group->title);
    FOR_EACH_FLAG(flag, group) {
      size_t start = out->len;
      put_text(out, "  ");
      put_flag(out, flag);
      put_printf(out, "%*s %s\n", MAX(44 - (int)(out->len - start), 0), "", flag->help);
    }
  }
  if (!line->takes_passes) return;
  put_text(out, "\nPasses, run in the order given (--help-hidden adds those for tests):\n");
  put_pass_list(out, with_hidden);
}

/* ---- The man page ---- */

/* Writes `text` as a line of plain text after `request`, and empties it. */
static void put_roff(Buffer *out, const char *request, Buffer *text) {
  put_message(out, "{}\\&", request);
  for (size_t i = 0; i < text->len; i++) {
    switch (text->data[i]) {
    case '-': put_text(out, "\\-"); break;
    case '\\': put_text(out, "\\e"); break;
    case '\'': put_text(out, "\\(aq"); break;
    case '"': put_text(out, "\\(dq"); break;
    case '`': put_text(out, "\\(ga"); break;
    default: put_char(out, text->data[i]);
    }
  }
  put_char(out, '\n');
  text->len = 0;
}

static void put_man_pass(Buffer *out, const Pass *pass, Buffer *text) {
  put_message(text, "--{}", pass->name);
  put_roff(out, ".TP\n.B ", text);
  put_text(text, pass->summary);
  put_roff(out, "", text);
  for (const PassOption *option = pass->options; option && option->name; option++) {
    put_message(text, "{}{}", option->name, option_value_name(option));
    put_roff(out, ".RS\n.TP\n.B ", text);
    put_option_help(text, option);
    put_roff(out, "", text);
    put_text(out, ".RE\n");
  }
}

void put_man_page(Buffer *out, const CommandLine *line) {
  Buffer text = {0};
  put_message(out, ".TH {} 1 \"\" \"spv-opt {}\"\n.nh\n.ad l\n", line->tool, project_version);
  put_message(out, ".SH NAME\n{} \\- {}\n", line->tool,
              line->summary ? line->summary : "A tool for SPIR-V");
  put_message(&text, "{} {}", line->tool, line->usage);
  put_roff(out, ".SH SYNOPSIS\n", &text);
  put_text(out,
           ".SH OPTIONS\nA flag takes one dash or two, and its value after = or a space;\n"
           "an optional value needs the =.\nWithout FILE, or for \\-, standard input is read.\n");
  for (const FlagGroup *group = line->groups; group; group = next_group(group)) {
    put_text(&text, group->title);
    put_roff(out, ".SS ", &text);
    FOR_EACH_FLAG(flag, group) {
      put_flag(&text, flag);
      put_roff(out, ".TP\n.B ", &text);
      put_text(&text, flag->help);
      put_roff(out, "", &text);
    }
  }
  if (line->takes_passes) {
    put_text(&text, "Passes run in the order given. Options follow as --name='a=1 b=2'.");
    put_roff(out, ".SH PASSES\n", &text);
    for (const Pass *pass = NULL; (pass = next_pass_by_name(pass));)
      if (!pass->hidden) put_man_pass(out, pass, &text);
  }
  put_text(out, ".SH EXIT STATUS\n.TP\n.B 0\nSuccess\n.TP\n.B 1\nAn error\n");
  if (line->finding) {
    put_text(&text, line->finding);
    put_roff(out, ".TP\n.B 2\n", &text);
  }
  put_text(out, ".SH SEE ALSO\nThe manual, installed under share/doc/spv\\-opt.\n");
  buffer_free(&text);
}

/* ---- Completion ---- */

/* Bash splits `--pass=option` at the equals sign. */
static void put_option_cases(Buffer *out) {
  for (const Pass *const *pass = all_passes; *pass; pass++) {
    if ((*pass)->hidden || !(*pass)->options) continue;
    put_message(out, "    *\\ --{}\\ =\\ ) words='", (*pass)->name);
    for (const PassOption *option = (*pass)->options; option->name; option++)
      put_message(out, "{} ", option->name);
    put_text(out, "' ;;\n");
  }
}

void put_bash_completion(Buffer *out, const CommandLine *line) {
  put_message(out, "# Generated by `{} --bash-completion`.\n_{}() {\n", line->tool, line->tool);
  put_text(out, "  local typed=$2 before=\" ${COMP_WORDS[*]:0:COMP_CWORD} \" words=\n"
                "  [[ ${COMP_WORDS[COMP_CWORD]} == = ]] && before+='= '\n"
                "  [[ $typed == -* ]] && words='");
  for (const FlagGroup *group = line->groups; group; group = next_group(group))
    FOR_EACH_FLAG(flag, group) put_message(out, " {}{}", dashes_of(flag), flag->name);
  for (const Pass *const *pass = all_passes; line->takes_passes && *pass; pass++)
    if (!(*pass)->hidden) put_message(out, " --{}", (*pass)->name);
  put_text(out, "'\n  case $before in\n");
  if (line->takes_passes) put_option_cases(out);
  put_text(out, "  esac\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$typed\")\n}\n");
  put_message(out, "complete -o default -F _{} {}\n", line->tool, line->tool);
}
