#include "solve/solve.h"

typedef WbStatus Solver(WbArena *, const WbPuzzle *, WbSolution *);

static Solver *const SOLVERS[WB_RULE_COUNT] = {
    [WB_BUDGET] = wb_solve_budget,
    [WB_DAY_NIGHT] = wb_solve_budget,
    [WB_FEWEST] = wb_solve_fewest,
    [WB_REGIONS] = wb_solve_regions,
};

WbStatus wb_solve(WbArena *arena, const WbPuzzle *puzzle, WbSolution *solution) {
  *solution = (WbSolution){.moves = -1, .breaks = -1};
  return SOLVERS[puzzle->rule](arena, puzzle, solution);
}
