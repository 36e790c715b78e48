// Floods each region of floor once, then adds up the distinct regions around each wall.
#include "search/search.h"
#include "search/trace.h"

static int32_t flood(WbRun *run, int32_t *label, int32_t seed, int32_t region) {
  // The picture colours a state by `broken` and numbers it by `moves`.
  WbState here = {seed, region - 1, region, WB_NONE}, next;
  int32_t size = 0;
  label[seed] = region;
  wb_add_back(run, WB_ON_START, here);
  for (; wb_take_front(run, &here); size++) {
    for (int turn = 0; turn < WB_DIRECTIONS; turn++) {
      if (!wb_look(run, here, turn, &next)) continue;
      if (run->puzzle->cells[next.cell]) {
        wb_record(run, WB_ON_BLOCKED);
      } else if (label[next.cell]) {
        wb_record(run, WB_ON_SEEN);
      } else {
        label[next.cell] = next.moves = region;
        wb_add_back(run, WB_ON_ADD, next);
      }
    }
  }
  return size;
}

static uint32_t open_wall(WbRun *run, const int32_t *label, const int32_t *size, int32_t cell) {
  WbState wall = wb_visit(run, (WbState){cell, 1, 1, WB_NONE}), next;
  int32_t total = 1, around[WB_DIRECTIONS] = {0};
  for (int turn = 0; turn < WB_DIRECTIONS; turn++) {
    if (!wb_look(run, wall, turn, &next)) continue;
    int32_t region = around[turn] = label[next.cell];
    bool is_repeat = false;
    for (int earlier = 0; earlier < turn; earlier++) is_repeat |= around[earlier] == region;
    if (!region) {
      wb_record(run, WB_ON_BLOCKED);
    } else if (is_repeat && run->flaw != WB_DOUBLE_COUNT) {
      wb_record_numbers(run, WB_ON_COUNTED, region, 0, 0);
    } else {
      total += size[region - 1];
      wb_record_numbers(run, is_repeat ? WB_ON_COUNT_AGAIN : WB_ON_COUNT, region, size[region - 1],
                        total);
    }
  }
  wb_record_numbers(run, WB_ON_WRITE, total, run->flaw == WB_NO_MODULO ? total : total % 10, 0);
  if (wall.entry != WB_NONE) wb_entry(run->trace, wall.entry)->moves = total;
  return (uint32_t)total;
}

void wb_label_regions(WbRun *run) {
  const WbPuzzle *puzzle = run->puzzle;
  int32_t *label = wb_table(run, 1, sizeof(int32_t), 0),
          *size = wb_table(run, 1, sizeof(int32_t), 0);
  uint32_t *totals = run->outcome->claim.sizes = wb_table(run, 1, sizeof(uint32_t), 0);
  if (!label || !size || !totals) return;
  for (int32_t cell = 0, regions = 0; cell < wb_cell_count(puzzle); cell++) {
    if (puzzle->cells[cell] || label[cell]) continue;
    size[regions] = flood(run, label, cell, regions + 1);
    regions++;
  }
  for (int32_t cell = 0; cell < wb_cell_count(puzzle) && run->status == WB_OK; cell++)
    if (puzzle->cells[cell]) totals[cell] = open_wall(run, label, size, cell);
}
