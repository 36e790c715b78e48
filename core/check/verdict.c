// Compares output as judges do.
#include <string.h>

#include "check/check.h"

static bool is_space(uint8_t byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

// Takes a line off `text`, and returns it without its trailing white space.
static WbText take_line(WbText *text) {
  WbText line = {text->bytes, 0};
  while (line.length < text->length && line.bytes[line.length] != '\n') line.length++;
  size_t taken = line.length + (line.length < text->length);
  if (taken) *text = (WbText){text->bytes + taken, text->length - taken};
  while (line.length && is_space(line.bytes[line.length - 1])) line.length--;
  return line;
}

bool wb_same_output(WbText first, WbText second) {
  while (first.length || second.length) {
    WbText one = take_line(&first), other = take_line(&second);
    if (one.length != other.length) return false;
    if (one.length && memcmp(one.bytes, other.bytes, one.length) != 0) return false;
  }
  return true;
}

WbVerdict wb_verdict_of(WbText expected, WbEnding ending, WbText output) {
  if (ending == WB_DIED) return WB_CRASHED;
  if (ending == WB_RAN_OUT_OF_TIME) return WB_TIMEOUT;
  return ending == WB_EXITED && wb_same_output(expected, output) ? WB_PASSED : WB_WRONG;
}
