/* The build names the tool. */
#include "common/mains.h"

int main(int argc, char **argv) { return TOOL_MAIN(TOOL_NAME, argc, argv, (InputOptions){0}); }
