// Breadth-first search with one number for each cell. A later arrival has taken at least as many
// moves, so it is worth keeping only if it has broken fewer walls.
#include "search/search.h"

void wb_dominance(WbRun *run) {
  uint32_t *fewest = wb_table(run, 1, sizeof(uint32_t), 0xff);
  WbState here = wb_start(run), next;
  if (!fewest || here.broken > run->budget) return;
  fewest[here.cell] = (uint32_t)here.broken;
  wb_add_back(run, WB_ON_START, here);

  while (wb_take_front(run, &here)) {
    if (here.cell == run->puzzle->goal) {
      wb_found(run, here);
      return;
    }
    for (int turn = 0; turn < WB_DIRECTIONS; turn++) {
      if (!wb_look(run, here, turn, &next)) continue;
      if (next.broken > run->budget) {
        wb_record(run, WB_ON_OVER_BUDGET);
      } else if ((uint32_t)next.broken >= fewest[next.cell]) {
        wb_record(run, WB_ON_SEEN);
      } else {
        fewest[next.cell] = (uint32_t)next.broken;
        wb_add_back(run, WB_ON_ADD, next);
      }
    }
  }
}
