// Reads one moment out of a trace: the event, the frontier, a cell's states and their routes.
#include "search/trace.h"

static const WbState ABSENT = {WB_NONE, 0, 0, WB_NONE};

static WbState state_of(const WbTrace *trace, int32_t number) {
  if (number == WB_NONE) return ABSENT;
  const WbEntry *entry = wb_entry(trace, number);
  return (WbState){entry->cell, entry->broken, entry->moves, number};
}

static int32_t taken_entry(const WbTrace *trace, int32_t index) {
  return *(int32_t *)wb_list_item(&trace->takes, index, sizeof(int32_t));
}

static const WbRemark *remark(const WbTrace *trace, int32_t index) {
  return wb_list_item(&trace->remarks, index, sizeof(WbRemark));
}

// How many items of one of the trace's lists had happened by `step`.
static int32_t count_by(const WbTrace *trace, const WbList *list, int32_t step) {
  int32_t low = 0, high = list->count;
  while (low < high) {
    int32_t middle = low + (high - low) / 2;
    int32_t when = list == &trace->entries ? wb_entry(trace, middle)->added
                   : list == &trace->takes ? wb_entry(trace, taken_entry(trace, middle))->taken
                                           : remark(trace, middle)->step;
    if (when <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

int32_t wb_round_start(const WbTrace *trace, int32_t step) {
  int32_t rounds = trace->has_rounds ? count_by(trace, &trace->remarks, step) : 0;
  return rounds ? remark(trace, rounds - 1)->step : 0;
}

int32_t wb_parent(const WbTrace *trace, int32_t entry) {
  int32_t added = wb_entry(trace, entry)->added;
  WbEvent event = wb_event_at(trace, added);
  if (event == WB_ON_START || event == WB_ON_OPEN) return WB_NONE;
  return taken_entry(trace, count_by(trace, &trace->takes, added) - 1);
}

static bool has_current(WbEvent event) {
  return event != WB_ON_READY && event != WB_ON_START && event != WB_ON_SWAP &&
         event != WB_ON_ROUND && event != WB_ON_DONE;
}

static bool looks_aside(WbEvent event) {
  return (event >= WB_ON_UNTRIED && event <= WB_ON_NIGHT) ||
         (event >= WB_ON_COUNT && event <= WB_ON_COUNT_AGAIN);
}

static void find_next(const WbTrace *trace, int32_t added, WbMoment *moment) {
  WbState here = moment->here;
  if (added && wb_entry(trace, added - 1)->added == moment->step && moment->event != WB_ON_OPEN) {
    moment->next = state_of(trace, added - 1);
  } else if (looks_aside(moment->event)) {
    int32_t cell = wb_beside(&trace->puzzle, here.cell, moment->direction);
    moment->next =
        (WbState){cell, here.broken + trace->puzzle.cells[cell], here.moves + 1, WB_NONE};
  } else {
    return;
  }
  int32_t rival = trace->cells[moment->next.cell].newest;
  while (rival != WB_NONE && wb_entry(trace, rival)->added >= moment->step)
    rival = wb_entry(trace, rival)->earlier;
  moment->rival = state_of(trace, rival);
}

void wb_trace_moment(const WbTrace *trace, int32_t step, WbMoment *moment) {
  step = wb_clamp_step(trace, step);
  int32_t added = count_by(trace, &trace->entries, step),
          taken = count_by(trace, &trace->takes, step);
  *moment = (WbMoment){step,
                       wb_event_at(trace, step),
                       *wb_step_byte(trace, step) >> WB_DIRECTION_SHIFT & 3,
                       .here = ABSENT,
                       .next = ABSENT,
                       .rival = ABSENT,
                       .waiting_count = added - taken};
  moment->answer_entry = moment->event == WB_ON_DONE ? trace->answer_entry : WB_NONE;
  int32_t remarks = count_by(trace, &trace->remarks, step);
  for (int at = 0; remarks && at < 3; at++)
    moment->numbers[at] = remark(trace, remarks - 1)->numbers[at];
  if (has_current(moment->event)) moment->here = state_of(trace, taken_entry(trace, taken - 1));
  find_next(trace, added, moment);

  // None of the frontiers ever reorders two states that are both waiting, so the order in which
  // they left is the order in which they stood.
  int32_t wanted = wb_min(moment->waiting_count, WB_SHOWN_WAITING);
  for (int32_t at = taken; moment->shown_count < wanted; at++)
    if (taken_entry(trace, at) < added)
      moment->waiting[moment->shown_count++] = state_of(trace, taken_entry(trace, at));
}

// A stride ends on the step before the next one opens, when its state or wave is complete.
static bool ends_stride(const WbTrace *trace, int32_t step, WbStride stride) {
  if (stride == WB_BY_DECISION || step == 0 || step == trace->steps.count - 1) return true;
  WbEvent next = wb_event_at(trace, step + 1);
  if (stride == WB_BY_STATE) return next == WB_ON_TAKE || next == WB_ON_OPEN || next == WB_ON_ROUND;
  return *wb_step_byte(trace, step + 1) & WB_OPENS_WAVE || next == WB_ON_ROUND;
}

int32_t wb_trace_seek(const WbTrace *trace, int32_t step, WbStride stride, bool backwards) {
  step = wb_clamp_step(trace, step);
  do step = wb_clamp_step(trace, step + (backwards ? -1 : 1));
  while (!ends_stride(trace, step, stride));
  return step;
}

int32_t wb_trace_visits(const WbTrace *trace, int32_t step, int32_t cell,
                        WbVisit visits[WB_SHOWN_VISITS]) {
  step = wb_clamp_step(trace, step);
  int32_t count = 0, since = wb_round_start(trace, step);
  for (int32_t at = trace->cells[cell].newest; at != WB_NONE && count < WB_SHOWN_VISITS;
       at = wb_entry(trace, at)->earlier) {
    const WbEntry *entry = wb_entry(trace, at);
    if (entry->added > step || entry->added < since) continue;
    int32_t from = state_of(trace, wb_parent(trace, at)).cell;
    visits[count++] = (WbVisit){state_of(trace, at), from, entry->added, entry->taken > step};
  }
  return count;
}

WbStatus wb_trace_route(WbArena *arena, const WbTrace *trace, int32_t entry, uint32_t **cells,
                        int32_t *length) {
  bool has_route = entry != WB_NONE && trace->puzzle.rule != WB_REGIONS;
  *length = has_route ? wb_entry(trace, entry)->moves + 1 : 0;
  *cells = WB_NEW(arena, uint32_t, *length);
  if (!*cells) return WB_OUT_OF_MEMORY;
  // A step that cost two moves fills two places, which shows as a wait.
  for (int32_t at = *length - 1; at >= 0; entry = wb_parent(trace, entry))
    for (; at >= wb_entry(trace, entry)->moves; at--)
      (*cells)[at] = (uint32_t)wb_entry(trace, entry)->cell;
  return WB_OK;
}
