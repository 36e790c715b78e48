// The queue, deque, stacks and heap, which tell the trace of all that enters and leaves them.
#include "search/search.h"
#include "search/trace.h"

static WbWaiting *item(const WbRing *ring, int32_t index) {
  return &ring->items[(ring->first + index) & (ring->capacity - 1)];
}

static bool make_room(WbRun *run, WbRing *ring) {
  if (ring->count < ring->capacity) return true;
  int32_t capacity = ring->capacity ? ring->capacity * 2 : 64;
  WbWaiting *items = WB_NEW(run->arena, WbWaiting, capacity);
  if (!items) return false;
  for (int32_t at = 0; at < ring->count; at++) items[at] = *item(ring, at);
  *ring = (WbRing){items, 0, ring->count, capacity};
  return true;
}

static int32_t record_entry(WbRun *run, WbState state) {
  WbTrace *trace = run->trace;
  if (!trace || run->status != WB_OK) return WB_NONE;
  WbEntry *entry = wb_list_append(run->arena, &trace->entries, sizeof *entry);
  if (!entry) {
    run->status = WB_OUT_OF_MEMORY;
    return WB_NONE;
  }
  WbCellHistory *history = &trace->cells[state.cell];
  int32_t step = run->outcome->steps, number = trace->entries.count - 1;
  *entry = (WbEntry){state.cell, state.broken, state.moves, step, WB_NEVER, history->newest};
  if (history->newest == WB_NONE) history->first_added = step;
  if (history->best == WB_NONE || state.broken < wb_entry(trace, history->best)->broken)
    history->best = number;
  return history->newest = number;
}

static void record_leaving(WbRun *run, WbState state, int32_t step) {
  if (!run->trace || run->status != WB_OK) return;
  int32_t *take = wb_list_append(run->arena, &run->trace->takes, sizeof *take);
  if (take) *take = state.entry;
  else run->status = WB_OUT_OF_MEMORY;
  wb_entry(run->trace, state.entry)->taken = run->trace->cells[state.cell].last_taken = step;
}

// Adds a slot at the back of the ring, or at its front. NULL if the run has failed.
static WbWaiting *add(WbRun *run, WbRing *ring, WbEvent event, WbState state) {
  wb_record(run, event);
  state.entry = record_entry(run, state);
  if (run->status == WB_OK && !make_room(run, ring)) run->status = WB_OUT_OF_MEMORY;
  if (run->status != WB_OK) return NULL;
  if (event == WB_ON_START) run->wave = WB_NONE;
  if (event == WB_ON_ADD_FRONT) ring->first = (ring->first - 1) & (ring->capacity - 1);
  WbWaiting *slot = item(ring, event == WB_ON_ADD_FRONT ? 0 : ring->count);
  ring->count++;
  *slot = (WbWaiting){state, 0};
  WbOutcome *outcome = run->outcome;
  outcome->peak_waiting = wb_max(outcome->peak_waiting, run->waiting.count + run->upcoming.count);
  outcome->most_broken = wb_max(outcome->most_broken, state.broken);
  return slot;
}

// A wave is a run of states with the same key.
static bool record_take(WbRun *run, WbState state, int64_t wave) {
  run->outcome->visited++;
  record_leaving(run, state, run->outcome->steps);
  if (run->status != WB_OK) return false;
  if (run->trace && wave != run->wave)
    *wb_step_byte(run->trace, run->outcome->steps) |= WB_OPENS_WAVE;
  run->wave = wave;
  return true;
}

static WbWaiting remove_front(WbRing *ring) {
  WbWaiting front = *item(ring, 0);
  ring->first = (ring->first + 1) & (ring->capacity - 1);
  ring->count--;
  return front;
}

static WbWaiting remove_back(WbRing *ring) { return *item(ring, --ring->count); }

static WbWaiting remove_least(WbRing *heap) {
  WbWaiting least = heap->items[0], last = heap->items[--heap->count];
  int32_t at = 0;
  for (int32_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
    child +=
        child + 1 < heap->count && heap->items[child + 1].priority < heap->items[child].priority;
    if (last.priority <= heap->items[child].priority) break;
    heap->items[at] = heap->items[child];
  }
  heap->items[at] = last;
  return least;
}

static WbWaiting remove_next(WbRun *run) {
  WbFrontier kind = run->search->frontier;
  if (kind == WB_STACKS) return remove_back(run->waiting.count ? &run->waiting : &run->upcoming);
  return kind == WB_HEAP ? remove_least(&run->waiting) : remove_front(&run->waiting);
}

static bool take(WbRun *run, WbState *state) {
  if (!run->waiting.count || run->status != WB_OK) return false;
  WbWaiting next = remove_next(run);
  *state = next.state;
  wb_record(run, WB_ON_TAKE);
  WbFrontier kind = run->search->frontier;
  int64_t wave = kind == WB_HEAP    ? next.priority >> 32
                 : kind == WB_DEQUE ? state->broken
                                    : state->moves;
  return record_take(run, *state, wave);
}

void wb_add_back(WbRun *run, WbEvent event, WbState state) {
  add(run, &run->waiting, event, state);
}
void wb_add_front(WbRun *run, WbState state) { add(run, &run->waiting, WB_ON_ADD_FRONT, state); }
bool wb_take_front(WbRun *run, WbState *state) { return take(run, state); }

void wb_push_upcoming(WbRun *run, WbEvent event, WbState state) {
  add(run, &run->upcoming, event, state);
}
bool wb_pop_current(WbRun *run, WbState *state) { return take(run, state); }

bool wb_swap_stacks(WbRun *run) {
  if (!run->upcoming.count || run->status != WB_OK) return false;
  WbRing emptied = run->waiting;
  run->waiting = run->upcoming;
  run->upcoming = emptied;
  wb_record(run, WB_ON_SWAP);
  return true;
}

void wb_heap_add(WbRun *run, WbEvent event, WbState state, int32_t cost) {
  WbWaiting *slot = add(run, &run->waiting, event, state);
  if (!slot) return;
  // Among equal costs A* takes the newest, which keeps it heading for the goal; Dijkstra the
  // oldest.
  int32_t step = run->outcome->steps;
  slot->priority = (int64_t)cost << 32 | (run->search->run == wb_a_star ? INT32_MAX - step : step);
  WbWaiting added = *slot, *heap = run->waiting.items;
  int32_t at = run->waiting.count - 1;
  for (; at && added.priority < heap[(at - 1) / 2].priority; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = added;
}

bool wb_heap_take(WbRun *run, WbState *state) { return take(run, state); }

WbState wb_visit(WbRun *run, WbState state) {
  wb_record(run, WB_ON_OPEN);
  state.entry = record_entry(run, state);
  // Each row of walls is a wave.
  record_take(run, state, -2 - state.cell / run->puzzle->cols);
  return state;
}

void wb_drain(WbRun *run, int32_t at) {
  while (run->waiting.count + run->upcoming.count) record_leaving(run, remove_next(run).state, at);
}
