#include "solve/solve.h"

WbStatus wb_solve(WbArena *arena, const WbPuzzle *puzzle, WbSolution *solution) {
  *solution = (WbSolution){.moves = -1, .breaks = -1};
  return puzzle->rule == WB_REGIONS ? wb_solve_regions(arena, puzzle, solution)
                                    : wb_solve_route(arena, puzzle, NULL, solution);
}
