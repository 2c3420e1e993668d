#include "support/process.h"

#include "support/vec.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

const char input_file_argument[] = "";

enum { STREAM_COUNT = 3 };

const char *temporary_folder(void) {
  const char *folder = getenv("TMPDIR");
  return folder && *folder ? folder : "/tmp";
}

int wait_for_child(pid_t child, int *status) {
  while (waitpid(child, status, 0) < 0)
    if (errno != EINTR) return errno;
  return 0;
}

/* Not those that the caller of this program chose to ignore, as nohup does. */
static sigset_t interrupts(void) {
  static const int all[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
  sigset_t set;
  sigemptyset(&set);
  for (size_t i = 0; i < COUNT_OF(all); i++) {
    struct sigaction action;
    if (sigaction(all[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset(&set, all[i]);
  }
  return set;
}

sigset_t hold_interrupts(void) {
  sigset_t held = interrupts(), before;
  sigaddset(&held, SIGCHLD);
  pthread_sigmask(SIG_BLOCK, &held, &before);
  return before;
}

void release_interrupts(sigset_t before) { pthread_sigmask(SIG_SETMASK, &before, NULL); }

/* An interrupt goes on to the child, which gets a moment to end, and stays pending here. */
static int wait_or_pass_on(pid_t child, int *status) {
  enum { PATIENCE = 10 };
  const struct timespec tenth_of_second = {0, 100000000};
  sigset_t awaited = interrupts();
  sigaddset(&awaited, SIGCHLD);
  int interrupt = 0;
  pid_t ended;
  for (int waits = 0; !(ended = waitpid(child, status, WNOHANG)) && waits < PATIENCE;
       waits += interrupt != 0) {
    int received = sigtimedwait(&awaited, NULL, &tenth_of_second);
    if (received > 0 && received != SIGCHLD) kill(child, interrupt = received);
  }
  int error = ended < 0 ? errno : ended ? 0 : EINTR;
  if (interrupt) raise(interrupt);
  return error;
}

/* Leaves the file's name in `path`. */
static FILE *file_holding(Str text, Buffer *path) {
  static const char suffix[] = ".mlir";
  put_printf(path, "%s/spv-XXXXXX%s", temporary_folder(), suffix);
  int descriptor = mkstemps(path->data, sizeof suffix - 1);
  FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w+");
  if (!file) return NULL;
  if (fwrite(text.data, 1, text.len, file) == text.len && fflush(file) == 0 &&
      fseek(file, 0, SEEK_SET) == 0)
    return file;
  fclose(file);
  unlink(path->data);
  return NULL;
}

void put_whole_file(Buffer *out, FILE *file) {
  enum { PIECE = 1 << 16 };
  if (fseek(file, 0, SEEK_SET) != 0) return;
  for (size_t got; (got = fread(buffer_reserve(out, PIECE), 1, PIECE, file));) out->len += got;
}

/* Sets errno with STATUS_NOT_RUN. */
static int spawn_and_wait(char *const *arguments, FILE *const *streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < STREAM_COUNT; i++)
    posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i);
  /* The tools ignore these signals, which a child would inherit. */
  sigset_t restored, none;
  sigemptyset(&none);
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  sigaddset(&restored, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  pid_t child;
  int error = posix_spawnp(&child, arguments[0], &actions, &attributes, arguments, environ),
      status = 0;
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (!error) error = wait_or_pass_on(child, &status);
  errno = error;
  if (error) return STATUS_NOT_RUN;
  return WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNALED + WTERMSIG(status);
}

int run_program(const char *const *arguments, Str input, Buffer *output, Buffer *errors) {
  Buffer path = {0};
  sigset_t blocked = hold_interrupts();
  FILE *streams[STREAM_COUNT] = {file_holding(input, &path), tmpfile(), tmpfile()};
  VEC(char *) words = {0};
  for (const char *const *word = arguments; *word; word++)
    vec_push(NULL, &words, *word == input_file_argument ? path.data : (char *)*word);
  vec_push(NULL, &words, NULL);
  int status =
      streams[0] && streams[1] && streams[2] ? spawn_and_wait(words.data, streams) : STATUS_NOT_RUN;
  const char *reason = strerror(errno);
  /* Before memory can run out. */
  if (streams[0]) unlink(path.data);
  release_interrupts(blocked);
  if (status == STATUS_NOT_RUN) {
    put_printf(errors,
               streams[0] ? "cannot run '%s': %s\n"
                          : "cannot write a temporary file for '%s': %s\n",
               arguments[0], reason);
  } else {
    put_whole_file(output, streams[STDOUT_FILENO]);
    put_whole_file(errors, streams[STDERR_FILENO]);
  }
  for (int i = 0; i < STREAM_COUNT; i++)
    if (streams[i]) fclose(streams[i]);
  vec_free(&words);
  buffer_free(&path);
  return status;
}
