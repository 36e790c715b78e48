// libFuzzer's entry to the comparison of a program's output. The first byte says where to split.
#include "check/check.h"
#include "fuzz/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  if (!length) return 0;
  size_t split = 1 + bytes[0] % length;
  WbText left = {bytes + 1, split - 1}, right = {bytes + split, length - split};
  require(wb_same_output(right, right));
  require(wb_same_output(left, right) == (wb_verdict_of(right, WB_EXITED, left) == WB_PASSED));
  return 0;
}
