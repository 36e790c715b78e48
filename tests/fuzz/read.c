// libFuzzer's entry to the reader, through which every parser of the core is reached.
#include "fuzz/read.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  static uint8_t memory[8 << 20];
  fuzz_read((WbArena){.next = memory, .end = memory + sizeof memory}, bytes, length);
  return 0;
}
