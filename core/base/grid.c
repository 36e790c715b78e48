#include "base/grid.h"

#include "base/arena.h"

WbStatus wb_check_size(int64_t rows, int64_t cols) {
  if (rows < 1 || cols < 1) return WB_ZERO_SIZE;
  return rows > WB_MAX_CELLS / cols ? WB_TOO_MANY_CELLS : WB_OK;
}

WbStatus wb_validate(const WbPuzzle *puzzle) {
  WB_TRY(wb_check_size(puzzle->rows, puzzle->cols));
  int32_t count = wb_cell_count(puzzle);
  uint8_t kinds = 0;
  for (int32_t cell = 0; cell < count; cell++) kinds |= puzzle->cells[cell];
  bool ends_inside =
      puzzle->start >= 0 && puzzle->start < count && puzzle->goal >= 0 && puzzle->goal < count;
  bool known_rule = (unsigned)puzzle->rule < WB_RULE_COUNT;
  return kinds <= WB_WALL && ends_inside && known_rule && puzzle->k >= 0 ? WB_OK : WB_BAD_PUZZLE;
}
