// Proposes smaller versions of a puzzle, the boldest first.
#ifndef WB_SHRINK_H
#define WB_SHRINK_H

#include "check/legal.h"

// Zeroed, it is at the beginning.
typedef struct {
  int32_t round, cut, span, piece;
  bool has_gained; // in this round
} WbShrinker;

typedef enum { WB_PROPOSED, WB_NOTHING_HERE, WB_EXHAUSTED } WbProposal;

// Writes the next proposal into `smaller`, which has room for as many cells as `puzzle`. It may be
// one that the judge would not give.
WbProposal wb_propose(WbShrinker *shrinker, const WbProblem *problem, const WbPuzzle *puzzle,
                      WbPuzzle *smaller);

// Says that the last proposal has become the puzzle.
void wb_accept_proposal(WbShrinker *shrinker);

#endif
