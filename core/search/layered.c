// Breadth-first search over (cell, walls broken, time of day). A cell that is reached with a break
// still in hand is a different state from the same cell reached without one.
#include "search/layered_mistakes.h"

void wb_layered(WbRun *run) {
  bool *visited = wb_table(run, layer_count(run), sizeof(bool), false);
  WbState here = wb_start(run), next;
  if (!visited || here.broken > run->budget) return;
  visited[slot(run, here)] = true;
  wb_add_back(run, WB_ON_START, here);

  while (wb_take_front(run, &here)) {
    if (ends_on_taking(run, here)) return;

    for (int turn = 0; turn < WB_DIRECTIONS; turn++) {
      if (!wb_look(run, here, turn, &next)) continue;
      bool is_wall = next.broken > here.broken;
      if (is_wall && next.broken <= run->budget && must_wait(run, here, &next)) {
        wb_record(run, WB_ON_NIGHT);
        continue;
      }
      if (!wb_mark_if_new(run, next, visited, slot(run, next))) continue;
      wb_add_back(run, WB_ON_ADD, next);
      if (ends_on_adding(run, next)) return;
    }

    // Waiting by day gains nothing, so only the night offers it.
    if (tracks_time(run) && is_night(here)) {
      next = (WbState){here.cell, here.broken, here.moves + 1, WB_NONE};
      if (visited[slot(run, next)]) wb_record(run, WB_ON_WAIT_SEEN);
      else wb_add_back(run, WB_ON_WAIT, next);
      visited[slot(run, next)] = true;
    }
  }
}
