// Runs a search, and records its steps.
#include "search/search.h"
#include "search/trace.h"

enum { DEFAULT_ORDER = WB_RIGHT | WB_DOWN << 2 | WB_LEFT << 4 | WB_UP << 6 };
// What a learner's own program would keep for a waiting state: three ints.
enum { STATE_BYTES = 12 };
// A few seconds of searching. A trace runs out of memory before that.
enum { MOST_STEPS = 300000000 };

void *wb_list_append(WbArena *arena, WbList *list, size_t size) {
  int32_t page = list->count >> WB_PAGE_BITS;
  if (list->count % WB_PAGE_ITEMS == 0) {
    if (page == list->page_capacity) {
      uint8_t **pages =
          wb_grow(arena, list->pages, (size_t)page, (size_t)page * 2 + 8, sizeof *pages);
      if (!pages) return NULL;
      list->pages = pages;
      list->page_capacity = page * 2 + 8;
    }
    list->pages[page] = wb_alloc(arena, WB_PAGE_ITEMS, size);
    if (!list->pages[page]) return NULL;
  }
  return wb_list_item(list, list->count++, size);
}

void *wb_table(WbRun *run, int64_t layers, size_t item_size, uint8_t fill) {
  int64_t count = layers * wb_cell_count(run->puzzle);
  void *table =
      count > WB_MAX_MEMORY ? NULL : wb_alloc_filled(run->arena, (size_t)count, item_size, fill);
  if (!table) run->status = WB_OUT_OF_MEMORY;
  run->outcome->memory += count * (int64_t)item_size;
  return table;
}

WbState wb_start(const WbRun *run) {
  return (WbState){run->puzzle->start, run->puzzle->cells[run->puzzle->start], 0, WB_NONE};
}

bool wb_look(WbRun *run, WbState here, int turn, WbState *next) {
  run->direction = run->order >> 2 * turn & 3;
  int32_t cell = wb_beside(run->puzzle, here.cell, run->direction);
  bool untried = run->flaw == WB_RIGHT_DOWN && run->direction > WB_DOWN;
  if (cell == WB_NONE || untried) {
    wb_record(run, cell == WB_NONE ? WB_ON_OUTSIDE : WB_ON_UNTRIED);
    return false;
  }
  *next = (WbState){cell, here.broken + run->puzzle->cells[cell], here.moves + 1, WB_NONE};
  return true;
}

void wb_record(WbRun *run, WbEvent event) {
  if (run->status != WB_OK) return;
  if (++run->outcome->steps > MOST_STEPS) run->status = WB_TOO_MUCH_WORK;
  if (!run->trace) return;
  uint8_t *step = wb_list_append(run->arena, &run->trace->steps, 1);
  if (step) *step = (uint8_t)((int)event | run->direction << WB_DIRECTION_SHIFT);
  else run->status = WB_OUT_OF_MEMORY;
}

void wb_record_numbers(WbRun *run, WbEvent event, int32_t first, int32_t second, int32_t third) {
  wb_record(run, event);
  if (!run->trace || run->status != WB_OK) return;
  run->trace->has_rounds |= event == WB_ON_ROUND;
  WbRemark *remark = wb_list_append(run->arena, &run->trace->remarks, sizeof *remark);
  if (remark) *remark = (WbRemark){run->outcome->steps, {first, second, third}};
  else run->status = WB_OUT_OF_MEMORY;
}

void wb_found(WbRun *run, WbState goal) {
  wb_record(run, WB_ON_GOAL);
  WbSolution *claim = &run->outcome->claim;
  if (claim->reachable && claim->moves <= goal.moves) return;
  *claim = (WbSolution){.reachable = true, .moves = goal.moves, .breaks = goal.broken};
  // A state that was never taken is the one just added.
  if (run->trace)
    run->trace->answer_entry = goal.entry == WB_NONE ? run->trace->entries.count - 1 : goal.entry;
}

static int32_t spendable(const WbPuzzle *puzzle, const WbSearch *search) {
  if (puzzle->rule == WB_FEWEST) return INT32_MAX;
  // With a break for every row and column a search walks straight to the goal and stops, unless it
  // is the one that insists on spending all of k.
  int32_t enough = search->flaw == WB_LAST_LAYER ? WB_MAX_MEMORY : puzzle->rows + puzzle->cols + 2;
  return puzzle->k < enough ? (int32_t)puzzle->k : enough;
}

static WbTrace *begin_trace(WbArena *arena, const WbPuzzle *puzzle, const WbSearch *search) {
  WbTrace *trace = WB_NEW(arena, WbTrace, 1);
  WbCellHistory *cells = WB_UNSET(arena, WbCellHistory, wb_cell_count(puzzle));
  if (!trace || !cells) return NULL;
  *trace = (WbTrace){*puzzle, search, .cells = cells, .answer_entry = WB_NONE};
  uint8_t *first = wb_list_append(arena, &trace->steps, 1);
  if (!first) return NULL;
  *first = WB_ON_READY;
  return trace;
}

WbStatus wb_run_search(WbArena *arena, const WbPuzzle *puzzle, const WbSearch *search,
                       WbSearchOptions options, WbOutcome *outcome) {
  *outcome = (WbOutcome){.claim = {.moves = -1, .breaks = -1}};
  if (!(search->rules >> puzzle->rule & 1) || (search->one_break_only && puzzle->k != 1))
    return WB_WRONG_RULE;
  WbRun run = {puzzle,
               search->flaw,
               spendable(puzzle, search),
               arena,
               search,
               outcome,
               .order = options.order ? options.order : DEFAULT_ORDER,
               .wave = WB_NONE};
  if (options.record) {
    run.trace = begin_trace(arena, puzzle, search);
    if (!run.trace) return WB_OUT_OF_MEMORY;
  }
  search->run(&run);
  wb_record(&run, WB_ON_DONE);
  wb_drain(&run, WB_NEVER);
  outcome->memory += (int64_t)outcome->peak_waiting * STATE_BYTES;
  if (outcome->steps > MOST_STEPS) outcome->visited = 0;
  if (run.status == WB_OK) outcome->trace = run.trace;
  return run.status;
}
