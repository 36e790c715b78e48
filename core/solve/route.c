// Chooses among the methods: a flood back from the goal to rule out what is hopeless, a guided
// sweep for open ground, and waves where that gives up.
#include <string.h>

#include "solve/solve.h"

static int32_t at_most(int64_t most, int64_t value) {
  return (int32_t)(value < most ? value : most);
}

static WbEffort usual_effort(const WbTiles *grid, int64_t k) {
  int64_t tiles = grid->rows * grid->cols;
  return (WbEffort){at_most(INT32_MAX, 16 + tiles * (1 + k * k) / 128),
                    at_most(1 << 24, 4 * tiles * (k + 2))};
}

static WbStatus search(WbArena *scratch, const WbPuzzle *puzzle, const WbEffort *forced,
                       WbSolution *solution) {
  WbTiles tiles;
  WB_TRY(wb_cut_tiles(scratch, puzzle, &tiles));
  bool is_fewest = puzzle->rule == WB_FEWEST;
  int32_t k = is_fewest ? WB_MAX_CELLS : wb_useful_budget(puzzle);
  WbEffort effort = forced ? *forced : usual_effort(&tiles, k);

  WbSweep flood, sweep;
  WB_TRY(wb_flood(scratch, &tiles, k, is_fewest ? INT32_MAX : effort.flood, &flood));
  if (flood.outcome == WB_NO_ROUTE) return WB_OK;
  // The best route for `fewest` is the shortest within the least budget that has one.
  if (is_fewest) k = flood.breaks;
  if (!forced) effort = usual_effort(&tiles, k);

  WbArena attempt = *scratch;
  int32_t allowance = wb_waves_fit(puzzle, k) ? effort.guided : INT32_MAX;
  WB_TRY(wb_guided_sweep(&attempt, &tiles, &flood, k, allowance, &sweep));
  if (sweep.outcome == WB_ARRIVED) return wb_retrace(&attempt, &tiles, &sweep, solution);
  return sweep.outcome == WB_GAVE_UP ? wb_search_waves(scratch, &tiles, &flood, k, solution)
                                     : WB_OK;
}

// Moves the route down to the arena's first free byte, over the search's tables.
static WbStatus keep_route(WbArena *arena, WbSolution *solution) {
  size_t size = ((size_t)solution->moves + 1) * sizeof *solution->path;
  // The two places may overlap, so the move happens inside one block that covers both.
  WbArena both = *arena;
  void *front = wb_alloc(&both, (size_t)((uint8_t *)solution->path - arena->next) + size, 1);
  if (!front) return WB_OUT_OF_MEMORY;
  memmove(front, solution->path, size);
  solution->path = wb_alloc(arena, size, 1);
  return solution->path ? WB_OK : WB_OUT_OF_MEMORY;
}

WbStatus wb_solve_route(WbArena *arena, const WbPuzzle *puzzle, const WbEffort *effort,
                        WbSolution *solution) {
  WbArena scratch = *arena;
  WB_TRY(search(&scratch, puzzle, effort, solution));
  return solution->reachable ? keep_route(arena, solution) : WB_OK;
}
