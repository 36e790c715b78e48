// The choices that the layered search makes, each with the way in which people get it wrong.
#ifndef WB_LAYERED_MISTAKES_H
#define WB_LAYERED_MISTAKES_H

#include "search/search.h"

// The first move is by day.
static inline bool is_night(WbState state) { return state.moves % 2; }

static inline bool tracks_time(const WbRun *run) {
  return run->puzzle->rule == WB_DAY_NIGHT && run->flaw != WB_IGNORE_NIGHT &&
         run->flaw != WB_LONG_WAIT;
}

static inline int64_t layer_count(const WbRun *run) {
  return (run->flaw == WB_FLAT_VISITED ? 1 : (int64_t)run->budget + 1) << tracks_time(run);
}

static inline int32_t slot(const WbRun *run, WbState state) {
  int32_t place = run->flaw == WB_FLAT_VISITED ? state.cell : wb_layer_slot(run, state);
  return tracks_time(run) ? place * 2 + is_night(state) : place;
}

static inline bool must_wait(const WbRun *run, WbState here, WbState *next) {
  // Folding the wait into the step puts a longer move in a queue that assumes equal ones.
  if (run->flaw == WB_LONG_WAIT) next->moves += is_night(here);
  return tracks_time(run) && is_night(here);
}

static inline bool ends_on_taking(WbRun *run, WbState here) {
  if (here.cell != run->puzzle->goal) return false;
  bool missed =
      run->flaw == WB_GOAL_ON_ADD || (run->flaw == WB_LAST_LAYER && here.broken != run->puzzle->k);
  if (missed) wb_record(run, WB_ON_GOAL_MISSED);
  else wb_found(run, here);
  return !missed;
}

static inline bool ends_on_adding(WbRun *run, WbState next) {
  if (run->flaw != WB_GOAL_ON_ADD || next.cell != run->puzzle->goal) return false;
  wb_found(run, next);
  return true;
}

#endif
