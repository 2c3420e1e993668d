/* spvopt_main, which libspvopt-main adds to the library. */
#include "api/session.h"
#include "common/mains.h"

#include <stdio.h>

typedef struct UsersTool {
  Extension base;
  spvopt_context *context;
} UsersTool;

static void add_patterns(const Extension *self, Context *ctx) {
  offer_patterns(((const UsersTool *)self)->context, ctx);
}

int spvopt_main(spvopt_context *context, int argc, char **argv) {
  if (!context || context->is_busy || argc < 1) return EXIT_FAILURE;
  if (context->unheard_error.data) {
    fputs(context->unheard_error.data, stderr);
    return EXIT_FAILURE;
  }
  ToolMain *other = argc < 2                         ? NULL
                    : strcmp(argv[1], "bisect") == 0 ? bisect_main
                    : strcmp(argv[1], "reduce") == 0 ? reduce_main
                                                     : NULL;
  char name[256];
  const char *slash = strrchr(argv[0], '/');
  snprintf(name, sizeof name, "%s%s%s", slash ? slash + 1 : argv[0], other ? " " : "",
           other ? argv[1] : "");
  UsersTool tool = {{argv[0], add_patterns}, context};
  InputOptions input = context->job.input;
  input.extension = &tool.base;
  input.disable_threading |= context->callbacks.len || context->type_rule;
  /* The tool adds to a copy of the list. */
  input.pattern_files.cap = input.pattern_files.len;
  context->is_busy = true;
  int status = other ? other(name, argc - 1, argv + 1, input) : opt_main(name, argc, argv, input);
  context->is_busy = false;
  return status;
}
