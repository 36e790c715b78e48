#include "check/suspects.h"

enum { ENOUGH_OF_A_SHAPE = 10 };

// With rows and columns swapped, a program that reads line by line runs past its input or its
// arrays, and what follows depends on its language. So this mistake is also known by where it
// fails.
static void question_sides(WbSuspects *suspects, WbMistake *mistake, const WbPuzzle *puzzle,
                           bool failed, bool is_sample) {
  bool is_square = puzzle->rows == puzzle->cols;
  if (is_square && failed) mistake->orders = 0;
  if (!is_sample || wb_min(puzzle->rows, puzzle->cols) < 3) return;
  suspects->squares += is_square;
  suspects->oblongs += !is_square;
  suspects->failed_oblongs += !is_square && failed;
}

static bool has_swapped_sides(const WbSuspects *suspects) {
  if (!suspects->sides_misfit) return true;
  return wb_min(suspects->squares, suspects->failed_oblongs) >= ENOUGH_OF_A_SHAPE &&
         suspects->failed_oblongs * 3 >= suspects->oblongs;
}

WbStatus wb_question(WbArena scratch, WbSuspects *suspects, const WbProblem *problem,
                     const WbTrial *trial, WbEnding ending, WbText output, bool is_sample) {
  bool failed = wb_verdict_of(trial->expected, ending, output) != WB_PASSED;
  for (int32_t at = 0; at < suspects->mistakes.count; at++) {
    WbMistake *mistake = &suspects->mistakes.items[at];
    uint32_t fitting = 0;
    if (ending == WB_EXITED)
      WB_TRY(wb_orders_printing(scratch, mistake, &trial->puzzle, problem, output, &fitting));
    if (mistake->slip == WB_SWAPPED_SIDES && (ending == WB_EXITED || ending == WB_DIED)) {
      suspects->sides_misfit |= !fitting;
      question_sides(suspects, mistake, &trial->puzzle, failed, is_sample);
    } else {
      mistake->orders = fitting;
    }
  }
  return WB_OK;
}

bool wb_has_suspects(const WbSuspects *suspects) {
  for (int32_t at = 0; at < suspects->mistakes.count; at++)
    if (suspects->mistakes.items[at].orders) return true;
  return false;
}

const WbMistake *wb_culprit(const WbSuspects *suspects) {
  const WbMistake *culprit = NULL;
  for (int32_t at = 0; at < suspects->mistakes.count; at++) {
    const WbMistake *mistake = &suspects->mistakes.items[at];
    if (!mistake->orders || (mistake->slip == WB_SWAPPED_SIDES && !has_swapped_sides(suspects)))
      continue;
    if (culprit) return NULL;
    culprit = mistake;
  }
  return culprit;
}
