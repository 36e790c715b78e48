// One solver for each rule. wb_solve hands each a solution that says "no route".
#ifndef WB_SOLVE_H
#define WB_SOLVE_H

#include "base/arena.h"
#include "base/grid.h"

WbStatus wb_solve_budget(WbArena *arena, const WbPuzzle *puzzle, WbSolution *solution);
WbStatus wb_solve_fewest(WbArena *arena, const WbPuzzle *puzzle, WbSolution *solution);
WbStatus wb_solve_regions(WbArena *arena, const WbPuzzle *puzzle, WbSolution *solution);

#endif
