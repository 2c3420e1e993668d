/* Runs other programs on a piece of IR. */
#pragma once

#include "support/buffer.h"

#include <signal.h>
#include <stdio.h>
#include <sys/types.h>

/* Among the arguments, this very pointer stands for the path of a file that holds the input. */
extern const char input_file_argument[];

enum { STATUS_NOT_RUN = -1, STATUS_SIGNALED = 128 };

/* `arguments` ends in NULL, and the program is looked for on PATH. It also gets `input` on standard
 * input. Answers its exit status; or STATUS_SIGNALED plus a signal; or STATUS_NOT_RUN, with the
 * reason in `errors`. `output` may be `errors`. */
int run_program(const char *const *arguments, Str input, Buffer *output, Buffer *errors);

/* From its start. */
void put_whole_file(Buffer *out, FILE *file);

/* Between these two an interrupt waits, so that a temporary file can be removed first. It still
 * ends a program that run_program has started. They nest. */
sigset_t hold_interrupts(void);
void release_interrupts(sigset_t before);

/* Answers 0, or an errno. */
int wait_for_child(pid_t child, int *status);
const char *temporary_folder(void);
