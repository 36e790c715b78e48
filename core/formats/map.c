// Moving AI benchmark maps: "type", "height", "width" and "map" lines, then packed rows.
#include "formats/reader.h"

static int32_t next_word(const WbReader *reader, int32_t at) {
  return wb_skip(reader, wb_line_end(reader, at), " \t\n>");
}

WbStatus wb_find_map(WbReader *reader) {
  int32_t at = wb_skip(reader, 0, " \t\n>"), first = at;
  for (int above = 0; above < 8 && !wb_starts_with(reader, at, "type "); above++)
    at = next_word(reader, at);
  if (!wb_starts_with(reader, at, "type ")) return WB_NO_GRID;
  int32_t header = at;
  int64_t rows = 0, cols = 0;
  for (int field = 0; field < 2; field++) {
    at = next_word(reader, at);
    bool is_height = wb_starts_with(reader, at, "height");
    if (!is_height && !wb_starts_with(reader, at, "width")) return WB_NO_GRID;
    at = wb_skip(reader, at + (is_height ? 6 : 5), " \t");
    wb_scan_number(reader, &at, is_height ? &rows : &cols);
  }
  at = next_word(reader, at);
  if (!wb_starts_with(reader, at, "map")) return WB_NO_GRID;

  if (header > first) wb_warn(reader, first, (WbNote){.code = WB_IGNORED_ABOVE});
  WbStatus size = wb_check_size(rows, cols);
  if (size != WB_OK) return wb_fail(reader, header, (WbNote){.code = size});
  for (at = next_word(reader, at); at < reader->length; at = next_word(reader, at)) {
    uint8_t classes;
    WbRow row = wb_measure_row(reader, at, wb_line_end(reader, at), &classes);
    if (row.width) WB_TRY(wb_add_row(reader, row));
  }
  if (reader->row_count != rows) {
    WbStatus code = reader->row_count < rows ? WB_MISSING_ROWS : WB_EXTRA_ROWS;
    WB_TRY(wb_fault(reader, header, (WbNote){code, .numbers = {reader->row_count, rows}}));
  }
  reader->cols = (int32_t)cols;
  reader->is_map = true;
  wb_warn(reader, WB_NONE, (WbNote){WB_OTHER_LAYOUT, .numbers = {reader->row_count, cols}});
  return WB_OK;
}
