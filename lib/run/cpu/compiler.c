#include "run/cpu/compiler.h"

#include "ir/message.h"
#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Opaque pointers became the default in the oldest of these. */
enum { NEWEST_LLVM = 40, OLDEST_LLVM = 15 };

static bool is_on_path(Context *ctx, const char *program) {
  const char *path = getenv("PATH");
  for (Str rest = str(path ? path : ""); rest.len;) {
    Str folder = str_split(&rest, ':');
    if (folder.len && access(format_text(ctx, "{}/{}", folder, program).data, X_OK) == 0)
      return true;
  }
  return false;
}

/* Where several versions are installed, the plain name is seldom the newest. */
static const char *newest(Context *ctx, const char *program) {
  for (int version = NEWEST_LLVM; version >= OLDEST_LLVM; version--) {
    const char *name = format_text(ctx, "{}-{}", program, version).data;
    if (is_on_path(ctx, name)) return name;
  }
  return is_on_path(ctx, program) ? program : NULL;
}

static bool run_step(const char *const *command, Str input, Buffer *why) {
  Buffer printed = {0};
  bool ok = run_program(command, input, &printed, &printed) == 0;
  if (!ok)
    put_message(why, "{} failed to compile the kernel, which may need LLVM 20 or later:\n{}",
                command[0], str_trim(buffer_str(&printed)));
  buffer_free(&printed);
  return ok;
}

static bool compile(Context *ctx, Str llvm_ir, const char *object, const char *library,
                    Buffer *why) {
  const char *clang = newest(ctx, "clang"), *llc = newest(ctx, "llc");
  bool has_llc = llc && is_on_path(ctx, "cc");
  if (clang && (strchr(clang, '-') || !has_llc || !strchr(llc, '-')))
    return run_step((const char *[]){clang, "-O2", "-march=native", "-w", "-shared", "-fPIC", "-x",
                                     "ir", "-", "-o", library, "-pthread", "-lm", NULL},
                    llvm_ir, why);
  if (has_llc)
    return run_step((const char *[]){llc, "-O2", "-mcpu=native", "-relocation-model=pic",
                                     "-filetype=obj", "-o", object, NULL},
                    llvm_ir, why) &&
           run_step(
               (const char *[]){"cc", "-shared", object, "-o", library, "-pthread", "-lm", NULL},
               str(""), why);
  put_text(why, "the cpu device needs clang, or llc and cc, on the PATH; install the package "
                "clang, in version 20 or later");
  return false;
}

static int compile_in_new_folder(Context *ctx, Str llvm_ir, Buffer *why) {
  char *folder = (char *)format_text(ctx, "{}/spv-XXXXXX", temporary_folder()).data;
  if (!mkdtemp(folder)) {
    put_message(why, "cannot create a temporary folder: {}", strerror(errno));
    return -1;
  }
  const char *object = format_text(ctx, "{}/kernel.o", folder).data;
  const char *library = format_text(ctx, "{}/kernel.so", folder).data;
  int descriptor = -1;
  if (compile(ctx, llvm_ir, object, library, why)) {
    descriptor = open(library, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) put_message(why, "the compiler wrote no library: {}", strerror(errno));
  }
  unlink(object);
  unlink(library);
  rmdir(folder);
  return descriptor;
}

int compile_library(Context *ctx, Str llvm_ir, Buffer *why) {
  sigset_t blocked = hold_interrupts();
  int descriptor = compile_in_new_folder(ctx, llvm_ir, why);
  release_interrupts(blocked);
  return descriptor;
}
