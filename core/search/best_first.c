// Dijkstra's algorithm and A*. Both take the cheapest state from a heap; A* adds to the cost so far
// a lower bound on the moves still to come.
#include "search/search.h"

static bool counts_walls(const WbRun *run) { return run->puzzle->rule == WB_FEWEST; }

static uint32_t cost(const WbRun *run, WbState state) {
  return (uint32_t)(counts_walls(run) ? state.broken : state.moves);
}

static int32_t slot(const WbRun *run, WbState state) {
  return counts_walls(run) ? state.cell : wb_layer_slot(run, state);
}

static void add(WbRun *run, WbEvent event, WbState state, uint32_t *best, bool guided) {
  best[slot(run, state)] = cost(run, state);
  int32_t to_come = guided ? wb_manhattan(run->puzzle, state.cell, run->puzzle->goal) : 0;
  wb_heap_add(run, event, state, (int32_t)cost(run, state) + to_come);
}

static void best_first(WbRun *run, bool guided) {
  uint32_t *best = wb_table(run, counts_walls(run) ? 1 : run->budget + 1, sizeof(uint32_t), 0xff);
  WbState here = wb_start(run), next;
  if (!best || here.broken > run->budget) return;
  add(run, WB_ON_START, here, best, guided);

  while (wb_heap_take(run, &here)) {
    if (cost(run, here) > best[slot(run, here)]) {
      wb_record(run, WB_ON_STALE);
      continue;
    }
    if (here.cell == run->puzzle->goal) {
      wb_found(run, here);
      return;
    }
    for (int turn = 0; turn < WB_DIRECTIONS; turn++) {
      if (!wb_look(run, here, turn, &next)) continue;
      if (next.broken > run->budget) wb_record(run, WB_ON_OVER_BUDGET);
      else if (cost(run, next) >= best[slot(run, next)]) wb_record(run, WB_ON_SEEN);
      else add(run, WB_ON_ADD, next, best, guided);
    }
  }
}

void wb_dijkstra(WbRun *run) { best_first(run, false); }
void wb_a_star(WbRun *run) { best_first(run, true); }
