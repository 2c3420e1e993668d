/* Any bytes, as data for arguments of many types, are refused with a reason or else read. What is
 * read from a .npy file is written, and reads back the same. */
#include "harness.h"

#include "run/files.h"

static const char program[] =
    "func.func @main(%a: memref<?xf32>, %b: memref<?x?xi32>, %c: memref<2x3xf64>, %d: memref<?xi1>,"
    " %e: memref<?x3xi8>, %f: memref<?xvector<3xf16>>, %g: memref<?xcomplex<f32>>, %h: i64,"
    " %i: vector<2x3xi16>, %j: memref<?xi4>, %k: memref<3xf32, strided<[2], offset: 1>>,"
    " %l: !spirv.ptr<!spirv.struct<(i32 [0], !spirv.rtarray<i32, stride=8> [8])>, StorageBuffer>)"
    " { return }";

static void read_npy(Job *job, const Entry *entry, const Parameter *parameter, Str input) {
  Context *ctx = job->ctx;
  Datum datum, again;
  NpyType type;
  Str problem;
  if (!datum_from_npy(&ctx->arena, entry, parameter, input, &datum, &type, &problem)) return;
  job->out.len = 0;
  put_npy(&job->out, &datum, type);
  if (!datum_from_npy(&ctx->arena, entry, parameter, buffer_str(&job->out), &again, &type,
                      &problem) ||
      again.size != datum.size || memcmp(again.bytes.data, datum.bytes.data, datum.size) != 0)
    report_finding(job, "a written array does not read back");
}

static void read_other(Job *job, const Entry *entry, const Parameter *parameter, Str input) {
  Datum datum;
  Str problem;
  if ((is_literal(input) ? datum_from_literal : datum_from_raw)(&job->ctx->arena, job->ctx,
                                                                parameter, input, &datum, &problem))
    put_datum(&job->out, &datum);
}

void fuzz_one(Job *job, Str input) {
  Source *source = open_text(job, str("program"), str(program));
  Op *top = load_ir(job, source, source->text);
  ValueLayouts layouts = (ValueLayouts){job->ctx, 64};
  Entry entry;
  if (!top || !describe_entry(&entry, &layouts, find_entry(top, str("main")).function,
                              &DEFAULT_RUN_OPTIONS))
    report_finding(job, "the harness's program is refused");
  for (uint32_t i = 0; i < entry.parameters.len; i++)
    (is_npy(input) ? read_npy : read_other)(job, &entry, &entry.parameters.data[i], input);
  layouts_destroy(&layouts);
}
