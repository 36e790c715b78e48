// Whether a search is wrong, and the step at which it went wrong.
#include "search/trace.h"

static bool misprints(WbFlaw flaw, uint32_t claimed, uint32_t size) {
  return (flaw == WB_NO_MODULO ? claimed : claimed % 10) != size % 10;
}

bool wb_claim_is_wrong(const WbPuzzle *puzzle, const WbSearch *search, const WbSolution *claim,
                       const WbSolution *solution) {
  if (puzzle->rule == WB_FEWEST) return claim->breaks != solution->breaks;
  if (puzzle->rule != WB_REGIONS) return claim->moves != solution->moves;
  for (int32_t cell = 0; cell < wb_cell_count(puzzle); cell++)
    if (misprints(search->flaw, claim->sizes[cell], solution->sizes[cell])) return true;
  return false;
}

static int32_t blame_total(const WbTrace *trace, const WbSolution *solution) {
  for (int32_t at = 0; at < trace->entries.count; at++) {
    const WbEntry *wall = wb_entry(trace, at);
    if (!trace->puzzle.cells[wall->cell] ||
        !misprints(trace->search->flaw, (uint32_t)wall->moves, solution->sizes[wall->cell]))
      continue;
    int32_t step = wall->added;
    while (wb_event_at(trace, step) != WB_ON_COUNT_AGAIN && wb_event_at(trace, step) != WB_ON_WRITE)
      step++;
    return step;
  }
  return WB_NONE;
}

// The first step of the search's own route that entered a wall by night.
static int32_t blame_night(const WbTrace *trace) {
  int32_t step = WB_NONE;
  for (int32_t at = trace->answer_entry; at != WB_NONE; at = wb_parent(trace, at)) {
    const WbEntry *entry = wb_entry(trace, at);
    if (trace->puzzle.cells[entry->cell] && entry->moves && entry->moves % 2 == 0)
      step = entry->added;
  }
  return step;
}

// A state of the search on `cell` that is as good as the best route's there, or NULL.
static const WbEntry *as_good(const WbTrace *trace, uint32_t cell, int32_t broken, int32_t moves) {
  for (int32_t at = trace->cells[cell].newest; at != WB_NONE; at = wb_entry(trace, at)->earlier) {
    const WbEntry *entry = wb_entry(trace, at);
    bool in_time = trace->puzzle.rule == WB_FEWEST || entry->moves <= moves;
    if (entry->broken <= broken && in_time) return entry;
  }
  return NULL;
}

// The step at which the search, expanding `from`, turned down the move to `wanted`.
static int32_t refusal(const WbTrace *trace, const WbEntry *from, int32_t wanted) {
  int32_t last = trace->steps.count - 1;
  if (from->taken == WB_NEVER) return last;
  int32_t step = from->taken + 1;
  for (; step < last && wb_event_at(trace, step) != WB_ON_TAKE; step++) {
    WbEvent event = wb_event_at(trace, step);
    int direction = *wb_step_byte(trace, step) >> WB_DIRECTION_SHIFT & 3;
    if (event == WB_ON_GOAL_MISSED || event == WB_ON_WAIT_SEEN) return step;
    if (event != WB_ON_GOAL && event != WB_ON_NIGHT && event != WB_ON_OUTSIDE &&
        wb_beside(&trace->puzzle, from->cell, direction) == wanted)
      return step;
  }
  return from->taken;
}

int32_t wb_trace_blame(const WbTrace *trace, const WbSolution *solution) {
  if (trace->puzzle.rule == WB_REGIONS) return blame_total(trace, solution);
  if (trace->search->flaw == WB_IGNORE_NIGHT) return blame_night(trace);
  // Walks the best route backwards to the last place where the search still kept up with it.
  const uint32_t *path = solution->path;
  for (int32_t at = solution->moves, broken = solution->breaks; at >= 0; at--) {
    const WbEntry *entry = as_good(trace, path[at], broken, at);
    if (entry) return refusal(trace, entry, (int32_t)path[wb_min(at + 1, solution->moves)]);
    if (at && path[at] != path[at - 1]) broken -= trace->puzzle.cells[path[at]];
  }
  return WB_NONE;
}
