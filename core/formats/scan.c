// Small moves over decoded text, and reports that name a place in it.
#include <string.h>

#include "formats/reader.h"

// clang-format off
const uint8_t WB_CLASS[256] = {
  ['0'] = WB_BIT, WB_BIT,
  WB_DIGIT, WB_DIGIT, WB_DIGIT, WB_DIGIT, WB_DIGIT, WB_DIGIT, WB_DIGIT, WB_DIGIT,
  ['.'] = WB_DRAWN, ['#'] = WB_DRAWN,
  ['S'] = WB_MARKER, ['G'] = WB_MARKER, ['E'] = WB_MARKER,
  ['s'] = WB_MARKER, ['g'] = WB_MARKER, ['e'] = WB_MARKER,
  [' '] = WB_SEPARATOR, ['\t'] = WB_SEPARATOR, ['\n'] = WB_SEPARATOR, [','] = WB_SEPARATOR,
  [';'] = WB_SEPARATOR, ['|'] = WB_SEPARATOR, ['/'] = WB_SEPARATOR, ['>'] = WB_SEPARATOR,
  ['"'] = WB_SEPARATOR, ['\''] = WB_SEPARATOR, ['`'] = WB_SEPARATOR, ['['] = WB_SEPARATOR,
  [']'] = WB_SEPARATOR, ['{'] = WB_SEPARATOR, ['}'] = WB_SEPARATOR,
};
// clang-format on

int32_t wb_line_end(const WbReader *reader, int32_t at) {
  const uint8_t *end = memchr(reader->text + at, '\n', (size_t)(reader->length - at));
  return end ? (int32_t)(end - reader->text) : reader->length;
}

int32_t wb_skip(const WbReader *reader, int32_t at, const char *set) {
  for (; at < reader->length; at++) {
    const char *member = set;
    while (*member && (uint8_t)*member != reader->text[at]) member++;
    if (!*member) break;
  }
  return at;
}

bool wb_starts_with(const WbReader *reader, int32_t at, const char *word) {
  for (; *word; word++)
    if ((wb_peek(reader, at++) | 32) != *word) return false;
  return true;
}

int32_t wb_skip_separators(const WbReader *reader, int32_t at, int32_t end) {
  while (at < end && WB_CLASS[reader->text[at]] == WB_SEPARATOR) at++;
  return at;
}

int32_t wb_token_end(const WbReader *reader, int32_t at, int32_t end) {
  while (at < end && WB_CLASS[reader->text[at]] != WB_SEPARATOR) at++;
  return at;
}

int32_t wb_count_tokens(const WbReader *reader, WbRow row) {
  int32_t count = 0;
  for (int32_t at = row.begin; at < row.end; count++)
    at = wb_skip_separators(reader, wb_token_end(reader, at, row.end), row.end);
  return count;
}

bool wb_scan_number(const WbReader *reader, int32_t *at, int64_t *number) {
  const int64_t largest = ((int64_t)1 << 53) - 2;
  bool negative = wb_peek(reader, *at) == '-';
  int32_t digit = *at + negative;
  if (!wb_is_digit(wb_peek(reader, digit))) return false;
  int64_t value = 0;
  for (; wb_is_digit(wb_peek(reader, digit)); digit++) {
    value = value * 10 + reader->text[digit] - '0';
    if (value > largest) value = largest;
  }
  *at = digit;
  *number = negative ? -value : value;
  return true;
}

// Whether the text is bits with the same one separator between each two, as in "0 1 0" and "0,1,0".
static bool is_spaced_bits(const uint8_t *text, int32_t length) {
  if (length < 3 || length % 2 == 0 || WB_CLASS[text[1]] != WB_SEPARATOR) return false;
  // With the low bit of each cell masked, the text repeats every two bytes. That vectorises.
  uint8_t other = (text[0] ^ '0') >> 1;
  for (int32_t at = 2; at < length; at++)
    other |= (uint8_t)((text[at] ^ text[at - 2]) & (0xfe | (uint8_t)at));
  return !other;
}

WbRow wb_measure_row(const WbReader *reader, int32_t begin, int32_t end, uint8_t *classes) {
  const uint8_t *text = reader->text;
  uint8_t other = 0, seen = 0;
  for (int32_t at = begin; at < end; at++) other |= text[at] ^ '0';
  *classes = WB_BIT;
  if (other <= 1 && begin < end) return (WbRow){begin, end, end - begin};

  while (begin < end && WB_CLASS[text[begin]] == WB_SEPARATOR) begin++;
  while (begin < end && WB_CLASS[text[end - 1]] == WB_SEPARATOR) end--;
  *classes = WB_BIT | WB_SEPARATOR;
  if (is_spaced_bits(text + begin, end - begin)) return (WbRow){begin, end, (end - begin + 1) / 2};
  int32_t width = 0;
  for (int32_t at = begin; at < end; at++) {
    seen |= WB_CLASS[text[at]];
    width += WB_CLASS[text[at]] != WB_SEPARATOR;
  }
  *classes = seen;
  return (WbRow){begin, end, width};
}

bool wb_is_binary(const WbReader *reader, WbRow row) {
  for (int32_t at = row.begin; at < row.end; at++)
    if (!(WB_CLASS[reader->text[at]] & (WB_BIT | WB_SEPARATOR))) return false;
  return true;
}

WbStatus wb_add_row(WbReader *reader, WbRow row) {
  if (reader->row_count > WB_MOST_ROWS) return WB_TOO_MANY_CELLS;
  if (reader->row_count == reader->row_capacity) {
    size_t capacity = (size_t)reader->row_capacity;
    WbRow *rows = wb_grow(reader->arena, reader->rows, capacity, capacity + 1024, sizeof(WbRow));
    if (!rows) return WB_OUT_OF_MEMORY;
    reader->rows = rows;
    reader->row_capacity += 1024;
  }
  reader->rows[reader->row_count++] = row;
  return WB_OK;
}

// Boyer and Moore's majority vote. With no majority, the first row has the say.
int32_t wb_usual_width(const WbRow *rows, int32_t count) {
  int32_t width = 0, lead = 0, votes = 0;
  for (int32_t at = 0; at < count; at++) {
    if (!lead) width = rows[at].width;
    lead += rows[at].width == width ? 1 : -1;
  }
  for (int32_t at = 0; at < count; at++) votes += rows[at].width == width;
  return count && votes * 2 <= count ? rows[0].width : width;
}

static WbNote placed(const WbReader *reader, int32_t at, WbNote note) {
  if (at == WB_NONE) return note;
  note.line = note.column = 1;
  for (int32_t before = 0; before < at; before++) note.line += reader->text[before] == '\n';
  while (at > 0 && reader->text[--at] != '\n') note.column++;
  return note;
}

WbStatus wb_fail(WbReader *reader, int32_t at, WbNote note) {
  reader->reading->error = placed(reader, at, note);
  return note.code;
}

void wb_warn(WbReader *reader, int32_t at, WbNote note) {
  WbNotes *warnings = &reader->reading->warnings;
  if (!wb_has_note(warnings, note.code)) wb_add_note(warnings, placed(reader, at, note));
}

WbStatus wb_fault(WbReader *reader, int32_t at, WbNote note) {
  if (!reader->options.repair) return wb_fail(reader, at, note);
  wb_warn(reader, at, note);
  return WB_OK;
}
