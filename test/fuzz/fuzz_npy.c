/* Any bytes, as data for arguments of many types, are refused with a reason or else read. What is
 * read from a .npy file is written, and reads back the same. */
#include "harness.h"

#include "run/data/data.h"

static const char program[] =
    "func.func @main(%a: memref<?xf32>, %b: memref<?x?xi32>, %c: memref<2x3xf64>, %d: memref<?xi1>,"
    " %e: memref<?x3xi8>, %f: memref<?xvector<3xf16>>, %g: memref<?xcomplex<f32>>, %h: i64,"
    " %i: vector<2x3xi16>, %j: memref<?xi4>, %k: memref<3xf32, strided<[2], offset: 1>>,"
    " %l: !spirv.ptr<!spirv.struct<(i32 [0], !spirv.rtarray<i32, stride=8> [8])>, StorageBuffer>)"
    " { return }";

static void read_as_file(Job *job, const Entry *entry, uint32_t index, Str name, Str contents) {
  Arena *arena = &job->ctx->arena;
  Datum datum, again;
  Str problem;
  if (!read_input(arena, entry, index, name, contents, &datum, &problem)) return;
  put_datum(&job->out, &datum);
  job->out.len = 0;
  if (!datum.npy.kind) return;
  put_data_file(&job->out, &datum);
  if (!read_input(arena, entry, index, name, buffer_str(&job->out), &again, &problem) ||
      !same_bytes(&again, &datum))
    report_finding(job, "a written array does not read back");
}

void fuzz_one(Job *job, Str input) {
  Source *source = open_text(job, str("program"), str(program));
  Op *top = load_ir(job, source, source->text);
  ValueLayouts layouts = (ValueLayouts){job->ctx, 64};
  Entry entry;
  if (!top || !describe_entry(&entry, &layouts, find_entry(top, str("main")).function,
                              &DEFAULT_RUN_OPTIONS))
    report_finding(job, "the harness's program is refused");
  for (uint32_t i = 0; i < entry.parameters.len; i++) {
    read_as_file(job, &entry, i, str("data.txt"), input);
    read_as_file(job, &entry, i, str("data.bin"), input);
  }
  layouts_destroy(&layouts);
}
