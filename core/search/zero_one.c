// 0-1 breadth-first search. A step onto floor is free, so it jumps the queue; a step onto a wall
// costs one and goes to the back. The deque thus stays sorted by walls broken.
#include "search/search.h"

void wb_zero_one(WbRun *run) {
  // The mistake: a plain queue, in which the first arrival marks a cell for good.
  bool is_plain_queue = run->flaw == WB_PLAIN_QUEUE;
  uint32_t *fewest = wb_table(run, 1, sizeof(uint32_t), 0xff);
  WbState here = wb_start(run), next;
  if (!fewest) return;
  fewest[here.cell] = (uint32_t)here.broken;
  wb_add_back(run, WB_ON_START, here);

  while (wb_take_front(run, &here)) {
    if (here.cell == run->puzzle->goal) {
      wb_found(run, here);
      if (!is_plain_queue) return;
    }
    for (int turn = 0; turn < WB_DIRECTIONS; turn++) {
      if (!wb_look(run, here, turn, &next)) continue;
      bool is_marked = fewest[next.cell] != UINT32_MAX;
      if (is_plain_queue ? is_marked : (uint32_t)next.broken >= fewest[next.cell]) {
        wb_record(run, WB_ON_SEEN);
        continue;
      }
      fewest[next.cell] = (uint32_t)next.broken;
      if (next.broken == here.broken && !is_plain_queue) wb_add_front(run, next);
      else wb_add_back(run, WB_ON_ADD, next);
    }
  }
}
