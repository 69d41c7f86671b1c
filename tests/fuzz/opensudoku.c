#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length)
{
  rt_fuzz_open ("<opensudoku>", bytes, length);
  return 0;
}
