#include "base/grid.h"

#include <string.h>

#include "base/arena.h"

WbStatus wb_check_size(int64_t rows, int64_t cols) {
  if (rows < 1 || cols < 1) return WB_ZERO_SIZE;
  return rows > WB_MAX_CELLS / cols ? WB_TOO_MANY_CELLS : WB_OK;
}

// Every call into the engine begins with this, so it takes 64 cells a step.
static bool only_floor_and_wall(const uint8_t *cells, int32_t count) {
  typedef uint64_t Sixteen __attribute__((vector_size(16)));
  Sixteen kinds = {0}, some;
  for (; count >= 64; count -= 64) {
    for (int part = 0; part < 4; part++, cells += sizeof some) {
      memcpy(&some, cells, sizeof some);
      kinds |= some;
    }
  }
  while (count--) kinds[0] |= *cells++;
  return !((kinds[0] | kinds[1]) & ~(uint64_t)0x0101010101010101);
}

WbStatus wb_validate(const WbPuzzle *puzzle) {
  WB_TRY(wb_check_size(puzzle->rows, puzzle->cols));
  int32_t count = wb_cell_count(puzzle);
  bool ends_inside =
      puzzle->start >= 0 && puzzle->start < count && puzzle->goal >= 0 && puzzle->goal < count;
  bool known_rule = (unsigned)puzzle->rule < WB_RULE_COUNT;
  return only_floor_and_wall(puzzle->cells, count) && ends_inside && known_rule && puzzle->k >= 0
             ? WB_OK
             : WB_BAD_PUZZLE;
}
