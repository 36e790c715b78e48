// Labels the floor's regions, then adds up the distinct ones around each wall.
#include "analyse/analyse.h"
#include "solve/solve.h"

WbStatus wb_solve_regions(WbArena *arena, const WbPuzzle *puzzle, WbSolution *solution) {
  int32_t count = wb_cell_count(puzzle);
  uint32_t *sizes = WB_ZEROS(arena, uint32_t, count);
  WbArena scratch = *arena;
  int32_t *label = wb_region_labels(&scratch, puzzle);
  uint32_t *area = WB_ZEROS(&scratch, uint32_t, count);
  if (!sizes || !label || !area) return WB_OUT_OF_MEMORY;
  for (int32_t cell = 0; cell < count; cell++)
    if (label[cell] != WB_NONE) area[label[cell]]++;
  for (int32_t cell = 0; cell < count; cell++) {
    if (!puzzle->cells[cell]) continue;
    int32_t around[WB_DIRECTIONS];
    sizes[cell] = 1;
    for (int direction = 0; direction < WB_DIRECTIONS; direction++) {
      int32_t next = wb_beside(puzzle, cell, direction);
      int32_t region = around[direction] = next == WB_NONE ? WB_NONE : label[next];
      for (int earlier = 0; earlier < direction; earlier++)
        if (around[earlier] == region) region = WB_NONE;
      if (region != WB_NONE) sizes[cell] += area[region];
    }
  }
  solution->sizes = sizes;
  return WB_OK;
}
