// The layered search without a queue. All states of one depth are equally good, so their order does
// not matter: one stack holds this depth and another collects the next.
#include "search/search.h"

void wb_level_swap(WbRun *run) {
  bool *visited = wb_table(run, run->budget + 1, sizeof(bool), false);
  WbState here = wb_start(run), next;
  if (!visited || here.broken > run->budget) return;
  visited[wb_layer_slot(run, here)] = true;
  wb_push_upcoming(run, WB_ON_START, here);

  while (wb_swap_stacks(run)) {
    while (wb_pop_current(run, &here)) {
      if (here.cell == run->puzzle->goal) {
        wb_found(run, here);
        return;
      }
      for (int turn = 0; turn < WB_DIRECTIONS; turn++)
        if (wb_look(run, here, turn, &next) &&
            wb_mark_if_new(run, next, visited, wb_layer_slot(run, next)))
          wb_push_upcoming(run, WB_ON_ADD, next);
    }
  }
}
