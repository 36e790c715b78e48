// Which known mistakes still fit everything that a program has printed.
#ifndef WB_SUSPECTS_H
#define WB_SUSPECTS_H

#include "check/mistakes.h"

typedef struct {
  WbMistakes mistakes; // each keeps the orders that still fit; none means that it is cleared
  int32_t squares, oblongs, failed_oblongs;
  bool sides_misfit; // some output was not what swapped sides give when read cell by cell
} WbSuspects;

// Clears each mistake that would not have given this run. `is_sample` is false for inputs that
// were made from a failure, which say nothing of how often the program fails.
WbStatus wb_question(WbArena scratch, WbSuspects *suspects, const WbProblem *problem,
                     const WbTrial *trial, WbEnding ending, WbText output, bool is_sample);

bool wb_has_suspects(const WbSuspects *suspects);

// The only mistake that fits, or NULL.
const WbMistake *wb_culprit(const WbSuspects *suspects);

#endif
