#include "common/tool.h"

#include "common/crash.h"
#include "common/stack.h"
#include "ir/limits.h"
#include "quirks/quirks.h"
#include "run/data/data.h"
#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

bool write_all(int file, Str data) {
  while (data.len) {
    ssize_t written = write(file, data.data, data.len);
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) data = str_drop(data, (size_t)written);
  }
  return true;
}

void flush_log(Tool *tool) {
  write_all(STDERR_FILENO, buffer_str(&tool->job->log));
  tool->job->log.len = 0;
}

typedef struct Guarded {
  Tool *tool;
  int (*body)(Tool *tool);
  int status;
} Guarded;

static void run_guarded(void *data) {
  Guarded *guarded = data;
  prepare_stack();
  guarded->status = guarded->body(guarded->tool);
}

int run_tool(Tool *tool, int (*body)(Tool *tool)) {
  /* A closed pipe or a size limit then shows as a failed write. */
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  report_crashes(tool);
  /* Under MLIR's names, the tools stand in for MLIR's. */
  const char *called = tool->argc ? tool->argv[0] : "", *slash = strrchr(called, '/');
  if (str_starts_with(str(slash ? slash + 1 : called), "mlir-"))
    tool->job->input.quirks = all_quirks();
  Guarded guarded = {tool, body, EXIT_FAILURE};
  bool had_memory = with_memory_guard(run_guarded, &guarded);
  flush_log(tool);
  if (!had_memory) fprintf(stderr, "%s: error: out of memory\n", tool->name);
  stop_reporting_crashes();
  destroy_job(tool->job);
  vec_free(&tool->files);
  return guarded.status;
}

bool read_command_line(Tool *tool, CommandLine *line, int *status) {
  Job *job = tool->job;
  line->tool = tool->name;
  Parsed parsed = parse_command_line(line, tool->argc, tool->argv, &job->out, &job->log);
  if (parsed == PARSED_RUN && !assign_roles(&tool->files, line, tool->argv, &job->log))
    parsed = PARSED_WRONG;
  if (parsed != PARSED_RUN) *status = finish_output(tool, (Str){0}, parsed == PARSED_ANSWERED);
  return parsed == PARSED_RUN;
}

static bool report_failure(Tool *tool, const char *action, const char *path) {
  const char *reason = strerror(errno);
  put_message(&tool->job->log, "{}: error: cannot {} '{}': {}\n", tool->name, action, path, reason);
  return false;
}

static bool fits_limit(uint64_t size) {
  errno = EFBIG;
  return size <= MAX_SOURCE_BYTES;
}

enum { LARGE_FILE = 256 << 10 };

/* A large file is used where it lies in the page cache, and stays mapped until the tool exits. The
 * rest of its last page supplies the NUL. */
static bool map_large_file(int file, size_t size, Str *text) {
  if (size < LARGE_FILE || size % (size_t)sysconf(_SC_PAGESIZE) == 0 ||
      lseek(file, 0, SEEK_CUR) != 0)
    return false;
  void *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
  *text = (Str){data, size};
  return data != MAP_FAILED;
}

static bool read_all(int file, Context *ctx, Str *text) {
  Arena *arena = &ctx->arena;
  struct stat status;
  if (fstat(file, &status) != 0 ||
      (S_ISREG(status.st_mode) && !fits_limit((uint64_t)status.st_size)))
    return false;
  if (S_ISREG(status.st_mode) && map_large_file(file, (size_t)status.st_size, text)) {
    ctx->mapped_input = *text;
    return true;
  }
  size_t len = 0, cap = S_ISREG(status.st_mode) ? (size_t)status.st_size + 2 : 1 << 16;
  char *data = arena_alloc(arena, cap);
  for (;;) {
    ssize_t got = read(file, data + len, cap - len - 1);
    if (got < 0 && errno != EINTR) return false;
    if (got == 0) break;
    len += got > 0 ? (size_t)got : 0;
    if (!fits_limit(len)) return false;
    if (len + 1 < cap) continue;
    cap = MIN(4 * cap, (size_t)MAX_SOURCE_BYTES + 2);
    data = memcpy(arena_alloc(arena, cap), data, len);
  }
  data[len] = '\0';
  *text = (Str){data, len};
  return true;
}

bool read_file(Tool *tool, const char *path, Str *text) {
  if (!may_read(&tool->files, path, &tool->job->log)) return false;
  bool is_standard = strcmp(path, "-") == 0;
  int file = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0) return report_failure(tool, "open input file", path);
  if (is_standard && isatty(file))
    fprintf(stderr, "(%s is reading standard input; end it with Ctrl-D)\n", tool->name);
  bool ok = read_all(file, tool->job->ctx, text) || report_failure(tool, "read", path);
  if (!is_standard) close(file);
  return ok;
}

static bool read_data_file(Tool *tool, const char *path, Str *contents) {
  struct stat status;
  bool exists = stat(path, &status) == 0;
  const char *fault = NULL;
  if (exists && status.st_size > MAX_DATA_FILE_BYTES)
    fault = "is larger than 1 GiB, the limit for one input";
  if (!exists && !path[strspn(path, "0123456789+-.e,; ()")])
    fault = "is neither a file nor one number; a list needs square brackets, as in [1, 2]";
  if (fault) put_message(&tool->job->log, "{}: error: '{}' {}\n", tool->name, path, fault);
  return !fault && read_file(tool, path, contents);
}

bool read_data_files(Tool *tool, StrVec inputs, Str **files) {
  *files = ARENA_NEW(&tool->job->ctx->arena, Str, inputs.len);
  for (uint32_t i = 0; i < inputs.len; i++) {
    const char *path = input_file_of(inputs.data[i]);
    if (path && !read_data_file(tool, path, &(*files)[i])) return false;
  }
  return true;
}

bool read_pattern_files(Tool *tool, InputOptions *input) {
  Job *job = tool->job;
  uint32_t first = input->pattern_files.len;
  for (uint32_t i = 0; i < input->pattern_paths.len; i++) {
    const char *path = input->pattern_paths.data[i].data;
    PatternFile file = {input_name(path)};
    if (!read_file(tool, path, &file.text)) return false;
    vec_push(&job->ctx->arena, &input->pattern_files, file);
  }
  if (!input->pattern_paths.len) return true;
  bool ok = load_pattern_files(job, &input->pattern_files.data[first], input->pattern_paths.len);
  flush_diagnostics(job);
  return ok;
}

static bool write_and_close(int file, Str data) {
  if (file < 0) return false;
  bool written = write_all(file, data);
  int error = errno;
  if (close(file) != 0) return false;
  errno = error;
  return written;
}

/* In the folder of `path`, whose own name may be as long as a name can be. */
static int create_beside(const char *path, Buffer *name) {
  const char *slash = strrchr(path, '/');
  for (unsigned attempt = 0;; attempt++) {
    name->len = 0;
    put_printf(name, "%.*sspv-%ld-%u.tmp", slash ? (int)(slash + 1 - path) : 0, path,
               (long)getpid(), attempt);
    int file = open(name->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 || errno != EEXIST) return file;
  }
}

static bool replace_file(const char *path, Str data, const struct stat *existing) {
  if (existing && access(path, W_OK) != 0) return false;
  /* A symbolic link stays one. */
  char *target = existing ? realpath(path, NULL) : NULL;
  Buffer temporary = {0};
  sigset_t blocked = hold_interrupts();
  int file = create_beside(target ? target : path, &temporary);
  if (file >= 0 && existing) fchmod(file, existing->st_mode & 0777);
  bool ok = write_and_close(file, data) && rename(temporary.data, target ? target : path) == 0;
  int error = errno;
  if (!ok && file >= 0) unlink(temporary.data);
  release_interrupts(blocked);
  buffer_free(&temporary);
  free(target);
  errno = error;
  return ok;
}

bool write_file(Tool *tool, const char *path, Str data) {
  /* These may stand for a log file, which others go on writing to. */
  if (str_in_list(str(path), "- /dev/stdout"))
    return write_all(STDOUT_FILENO, data) || report_failure(tool, "write", "standard output");
  if (strcmp(path, "/dev/stderr") == 0) return write_all(STDERR_FILENO, data);
  if (!may_write(&tool->files, path, &tool->job->log)) return false;
  struct stat existing;
  bool exists = stat(path, &existing) == 0;
  bool is_dangling_link = !exists && lstat(path, &existing) == 0;
  bool ok = is_dangling_link || (exists && !S_ISREG(existing.st_mode))
                ? write_and_close(open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666), data)
                : replace_file(path, data, exists ? &existing : NULL);
  return ok || report_failure(tool, "write", path);
}

const char *input_path(const CommandLine *line) {
  return line->files.len ? line->files.data[0].data : "-";
}

Str input_name(const char *path) { return str(strcmp(path, "-") == 0 ? "<stdin>" : path); }

static void write_piece(Drain *drain, Str text) {
  Tool *tool = (Tool *)((char *)drain - offsetof(Tool, to_standard_output));
  if (!tool->write_error && !write_all(STDOUT_FILENO, text)) tool->write_error = errno;
}

void stream_output(Tool *tool, Str output) {
  tool->to_standard_output.take = write_piece;
  if (!output.data || str_is(output, "-")) tool->job->out.drain = &tool->to_standard_output;
}

int finish_output(Tool *tool, Str output, bool succeeded) {
  const char *path = output.data ? output.data : "-";
  flush_log(tool);
  errno = tool->write_error;
  if (tool->write_error)
    succeeded = report_failure(tool, "write", "standard output");
  else if (succeeded || strcmp(path, "-") == 0)
    succeeded &= write_file(tool, path, buffer_str(&tool->job->out));
  tool->job->out.len = 0;
  return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
