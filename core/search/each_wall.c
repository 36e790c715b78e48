// Plain breadth-first search, once with every wall standing and once for each wall removed.
#include <string.h>

#include "search/search.h"

enum { MOST_STATES = 3000000 };

static bool is_blocked(const WbRun *run, int32_t cell, int32_t removed) {
  return run->puzzle->cells[cell] && cell != removed;
}

static void plain_search(WbRun *run, bool *visited, int32_t removed) {
  WbState here = wb_start(run), next;
  if (is_blocked(run, here.cell, removed)) return;
  memset(visited, false, (size_t)wb_cell_count(run->puzzle));
  visited[here.cell] = true;
  wb_add_back(run, WB_ON_START, here);

  while (wb_take_front(run, &here)) {
    if (here.cell == run->puzzle->goal) {
      wb_found(run, here);
      return;
    }
    for (int turn = 0; turn < WB_DIRECTIONS; turn++) {
      if (!wb_look(run, here, turn, &next)) continue;
      if (is_blocked(run, next.cell, removed)) {
        wb_record(run, WB_ON_BLOCKED);
      } else if (visited[next.cell]) {
        wb_record(run, WB_ON_SEEN);
      } else {
        visited[next.cell] = true;
        wb_add_back(run, WB_ON_ADD, next);
      }
    }
  }
}

static bool would_take_too_long(WbRun *run) {
  int64_t walls = 0, cells = wb_cell_count(run->puzzle);
  for (int32_t cell = 0; cell < cells; cell++) walls += run->puzzle->cells[cell];
  int64_t states = (walls + 1) * (cells - walls + 1);
  if (states <= MOST_STATES && walls * cells <= 1000 * (int64_t)MOST_STATES) return false;
  run->outcome->visited = states;
  run->status = WB_TOO_MUCH_WORK;
  return true;
}

void wb_each_wall(WbRun *run) {
  bool *visited = wb_table(run, 1, sizeof(bool), false);
  if (!visited || would_take_too_long(run)) return;
  for (int32_t removed = WB_NONE; removed < wb_cell_count(run->puzzle); removed++) {
    if (removed != WB_NONE && !run->puzzle->cells[removed]) continue;
    wb_record_numbers(run, WB_ON_ROUND, removed, run->outcome->claim.moves, 0);
    wb_drain(run, run->outcome->steps);
    plain_search(run, visited, removed);
  }
}
