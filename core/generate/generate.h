// One function for each pattern. Each sets every cell; wb_generate then opens the ends.
#ifndef WB_GENERATE_H
#define WB_GENERATE_H

#include "base/arena.h"
#include "base/grid.h"
#include "base/random.h"

typedef struct {
  WbArena scratch;
  WbPuzzle *puzzle;
  WbRandom random;
  int32_t density;
} WbWorkshop;

WbStatus wb_make_perfect_maze(WbWorkshop *shop);
WbStatus wb_make_looped_maze(WbWorkshop *shop);
WbStatus wb_make_rooms(WbWorkshop *shop);
WbStatus wb_make_needs_k(WbWorkshop *shop);

void wb_scatter(WbWorkshop *shop, int32_t density);

#endif
