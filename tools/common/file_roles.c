#include "common/file_roles.h"

#include "ir/message.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct UsedFile {
  dev_t device;
  ino_t inode;          /* of the file; or of its folder, if it does not exist yet */
  const char *new_name; /* in that folder; else empty */
  const char *path, *flag;
  FileRole role;
} UsedFile;

static bool is_output(FileRole role) { return role == MAIN_OUTPUT || role == SIDE_OUTPUT; }

/* False for a stream or a device, which takes any number of writers. */
static bool identify(UsedFile *file) {
  struct stat status;
  bool is_written = is_output(file->role);
  if (is_written && str_in_list(str(file->path), "- /dev/stdout /dev/stderr")) return false;
  file->new_name = "";
  if (strcmp(file->path, "-") ? stat(file->path, &status) == 0
                              : fstat(STDIN_FILENO, &status) == 0) {
    if (!S_ISREG(status.st_mode)) return false;
  } else {
    char folder[PATH_MAX];
    const char *slash = strrchr(file->path, '/');
    file->new_name = slash ? slash + 1 : file->path;
    snprintf(folder, sizeof folder, "%.*s.", (int)(file->new_name - file->path), file->path);
    if (!is_written || stat(folder, &status) != 0) return false;
  }
  file->device = status.st_dev;
  file->inode = status.st_ino;
  return true;
}

static bool is_same_file(const UsedFile *a, const UsedFile *b) {
  return a->device == b->device && a->inode == b->inode && !strcmp(a->new_name, b->new_name);
}

static void put_writer(Buffer *log, const char *flag) {
  put_message(log, !flag ? "the output" : flag[1] ? "--{}" : "-{}", flag ? flag : "");
}

static bool can_share(const UsedFile *writer, const UsedFile *other, Buffer *log) {
  if (writer->role == MAIN_OUTPUT && other->role == MAIN_INPUT) return true;
  put_text(log, "error: ");
  if (is_output(other->role)) {
    put_writer(log, other->flag);
    put_text(log, " and ");
    put_writer(log, writer->flag);
    put_message(log, " would both write '{}'; give each its own file\n", writer->path);
  } else {
    put_message(log, "'{}' is {} input; give another file to ", writer->path,
                other->role == MAIN_INPUT ? "the" : "an");
    put_writer(log, writer->flag);
    put_char(log, '\n');
  }
  return false;
}

bool assign_role(UsedFiles *files, const char *path, FileRole role, const char *flag, Buffer *log) {
  UsedFile file = {.path = path, flag, role};
  if (!identify(&file)) return true;
  for (uint32_t i = 0; i < files->len; i++) {
    const UsedFile *other = &files->data[i];
    if (!is_same_file(&file, other)) continue;
    if (is_output(role) ? !can_share(&file, other, log)
                        : is_output(other->role) && !can_share(other, &file, log))
      return false;
  }
  vec_push(NULL, files, file);
  return true;
}

bool may_read(UsedFiles *files, const char *path, Buffer *log) {
  for (uint32_t i = 0; i < files->len; i++)
    if (files->data[i].role == MAIN_INPUT && !strcmp(files->data[i].path, path)) return true;
  return assign_role(files, path, SIDE_INPUT, NULL, log);
}

bool may_write(UsedFiles *files, const char *path, Buffer *log) {
  UsedFile file = {.path = path, .role = SIDE_OUTPUT};
  if (!identify(&file)) return true;
  for (uint32_t i = 0; i < files->len; i++)
    if (files->data[i].role == SIDE_INPUT && is_same_file(&file, &files->data[i]))
      return can_share(&file, &files->data[i], log);
  return true;
}

/* As in `spv-opt --trace-html kernel.mlir`, which then reads standard input. */
static bool takes_input_by_mistake(const Flag *flag, const char *path, char **argv) {
  while (*argv && *argv != path) argv++;
  const char *suffix = strrchr(path, '.');
  return *argv && flag->role == SIDE_OUTPUT && flag->name[1] && suffix &&
         str_in_list(str(suffix), ".mlir .spv") && access(path, F_OK) == 0;
}

bool assign_roles(UsedFiles *files, const CommandLine *line, char **argv, Buffer *log) {
  for (uint32_t i = 0; i < line->files.len; i++)
    assign_role(files, line->files.data[i].data, MAIN_INPUT, NULL, log);
  if (!line->files.len) assign_role(files, "-", MAIN_INPUT, NULL, log);
  for (const FlagGroup *group = line->groups; group->flags; group++) {
    for (const Flag *flag = group->flags; flag->name; flag++) {
      const Str *path = flag->role ? (Str *)((char *)group->options + flag->offset) : NULL;
      if (!path || !path->len) continue;
      if (!line->files.len && takes_input_by_mistake(flag, path->data, argv)) {
        put_message(log, "error: '{}' looks like the input; to replace it, write --{}={}\n", *path,
                    flag->name, *path);
        return false;
      }
      if (!assign_role(files, path->data, flag->role, flag->name, log)) return false;
    }
  }
  return true;
}
