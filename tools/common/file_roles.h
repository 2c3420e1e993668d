/* Keeps a tool from writing over what it reads, and from writing two things to one file. Files are
 * told apart by their inodes, so no spelling or link gets around it. */
#pragma once

#include "driver/flags.h"

typedef VEC(struct UsedFile) UsedFiles; /* on the heap */

/* False, with the reason in `log`, if the file has a role already that does not go with this one.
 * `flag` is the name of the flag that gave `path`, or NULL. Both must outlive `files`. */
bool assign_role(UsedFiles *files, const char *path, FileRole role, const char *flag, Buffer *log);
/* The same for all files on a command line. */
bool assign_roles(UsedFiles *files, const CommandLine *line, char **argv, Buffer *log);
/* For each file that is read: unless it is the main input, it is a side input. */
bool may_read(UsedFiles *files, const char *path, Buffer *log);
/* Before writing a file that the command line may not have named. */
bool may_write(UsedFiles *files, const char *path, Buffer *log);
