/* The flags of spv-opt that look at single steps. Without them nothing here runs. */
#pragma once

#include "debug/replay.h"
#include "debug/semantics.h"
#include "debug/trace.h"

typedef struct DebugOptions {
  bool trace_patterns, verify_each_step, check_semantics;
  Str pattern_stats, trace_html;
} DebugOptions;
extern const Flag debug_flags[];

typedef struct Debugger {
  DebugOptions options;
  SemanticOptions semantics;
  Opt *opt;
  Compilation compilation;
  PatternStats stats;
  Trace trace;
} Debugger;

/* After configure_opt. */
void attach_debugger(Debugger *debugger, Opt *opt, PassFlags passes);
void debugger_free(Debugger *debugger);
