// Breadth-first search that enters a cell again only with fewer breaks than before.
#include "solve/solve.h"

typedef struct {
  int32_t cell, breaks, parent;
} Label;

static WbStatus trace_back(WbArena *arena, const Label *labels, int32_t last, int32_t moves,
                           WbSolution *solution) {
  uint32_t *path = WB_NEW(arena, uint32_t, moves + 1);
  if (!path) return WB_OUT_OF_MEMORY;
  *solution = (WbSolution){true, moves, labels[last].breaks, path, NULL};
  for (; moves >= 0; last = labels[last].parent) path[moves--] = (uint32_t)labels[last].cell;
  return WB_OK;
}

WbStatus wb_solve_budget(WbArena *arena, const WbPuzzle *puzzle, WbSolution *solution) {
  int32_t count = wb_cell_count(puzzle), k = wb_useful_budget(puzzle);
  int32_t has_nights = puzzle->rule == WB_DAY_NIGHT, capacity = 1024, length = 0;
  uint32_t *fewest = WB_UNSET(arena, uint32_t, count << has_nights);
  Label *labels = WB_NEW(arena, Label, capacity);
  if (!fewest || !labels) return WB_OUT_OF_MEMORY;
  if (puzzle->cells[puzzle->start] > k) return WB_OK;
  labels[length++] = (Label){puzzle->start, puzzle->cells[puzzle->start], WB_NONE};
  fewest[puzzle->start] = puzzle->cells[puzzle->start];

  for (int32_t moves = 0, head = 0; head < length; moves++) {
    // A wave's later labels for a cell have fewer breaks, so the last one wins the tie.
    for (int32_t at = length - 1; at >= head; at--)
      if (labels[at].cell == puzzle->goal) return trace_back(arena, labels, at, moves, solution);
    int32_t night = moves & has_nights;
    uint32_t *fewest_next = fewest + (has_nights && !night ? count : 0);
    for (int32_t wave_end = length; head < wave_end; head++) {
      if (length + 5 > capacity) {
        labels = wb_grow(arena, labels, (size_t)capacity, (size_t)capacity + 65536, sizeof(Label));
        if (!labels) return WB_OUT_OF_MEMORY;
        capacity += 65536;
      }
      Label here = labels[head];
      for (int direction = 0; direction < WB_DIRECTIONS; direction++) {
        int32_t next = wb_beside(puzzle, here.cell, direction);
        if (next == WB_NONE) continue;
        int32_t breaks = here.breaks + puzzle->cells[next];
        if (breaks > k) continue;
        if (night && puzzle->cells[next]) next = here.cell, breaks = here.breaks;
        if ((uint32_t)breaks >= fewest_next[next]) continue;
        fewest_next[next] = (uint32_t)breaks;
        labels[length++] = (Label){next, breaks, head};
      }
    }
  }
  return WB_OK;
}
