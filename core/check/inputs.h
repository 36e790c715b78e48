// The inputs that are tried on a program. Each maker draws its `index`th into maker->puzzle, whose
// cells must have room for the judge's largest grid.
#ifndef WB_INPUTS_H
#define WB_INPUTS_H

#include "base/random.h"
#include "check/mistakes.h"

typedef struct {
  WbArena scratch;
  const WbProblem *problem;
  WbPuzzle *puzzle;
  WbRandom random;
} WbMaker;

enum {
  WB_EDGE_INPUTS = 84,
  WB_AIMED_INPUTS = 48,
  WB_RANDOM_INPUTS = 300,
  WB_LARGEST_INPUTS = 12,
};

WbStatus wb_make_edge(WbMaker *maker, int32_t index);
WbStatus wb_make_aimed(WbMaker *maker, int32_t index);
WbStatus wb_make_random(WbMaker *maker, int32_t index);
WbStatus wb_make_largest(WbMaker *maker, int32_t index);

// ---- textures.c: each sets every cell of maker->puzzle

typedef enum {
  WB_OPEN,
  WB_SOLID,
  WB_CHEQUERED,
  WB_SPARSE,
  WB_SPECKLED,
  WB_DENSE,
  WB_MAZE,
  WB_LOOPS,
  WB_SNAKE,
  WB_RINGS,
  WB_SEALED,
  WB_TUNNEL,
} WbTexture;

WbStatus wb_lay_texture(WbMaker *maker, WbTexture texture);

// Mirrors the puzzle in its main diagonal, so that what needed a move left needs a move up.
WbStatus wb_transpose(WbArena scratch, WbPuzzle *puzzle);

static inline int32_t wb_roll(WbMaker *maker, int32_t bound) {
  return wb_random_below(&maker->random, bound);
}

#endif
