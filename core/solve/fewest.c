// Finds each cell's fewest breaks, then the shortest route that never spends more than that.
#include "analyse/analyse.h"
#include "solve/solve.h"

WbStatus wb_solve_fewest(WbArena *arena, const WbPuzzle *puzzle, WbSolution *solution) {
  int32_t count = wb_cell_count(puzzle), length = 0, moves = 0;
  int32_t *breaks = wb_fewest_breaks(arena, puzzle);
  int32_t *parent = WB_UNSET(arena, int32_t, count), *queue = WB_NEW(arena, int32_t, count);
  if (!breaks || !parent || !queue) return WB_OUT_OF_MEMORY;
  queue[length++] = parent[puzzle->start] = puzzle->start;
  for (int32_t head = 0; head < length; head++) {
    for (int direction = 0; direction < WB_DIRECTIONS; direction++) {
      int32_t here = queue[head], next = wb_beside(puzzle, here, direction);
      if (next == WB_NONE || parent[next] != WB_NONE) continue;
      if (breaks[next] != breaks[here] + puzzle->cells[next]) continue;
      parent[next] = here;
      queue[length++] = next;
    }
  }
  for (int32_t cell = puzzle->goal; cell != puzzle->start; cell = parent[cell]) moves++;
  uint32_t *path = (uint32_t *)queue;
  *solution = (WbSolution){true, moves, breaks[puzzle->goal], path, NULL};
  for (int32_t cell = puzzle->goal; moves >= 0; cell = parent[cell]) path[moves--] = (uint32_t)cell;
  return WB_OK;
}
