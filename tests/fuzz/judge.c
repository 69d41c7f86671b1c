/* Judge input, for the problem that the first byte picks; and the same text as a spec. */
#include "judge/judge.h"

#include "fuzz.h"
#include "puzzles/registry.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length)
{
  if (length == 0)
    return 0;

  g_autoptr (GPtrArray) judges = rt_judge_list ();
  const RtJudge *judge = judges->pdata[bytes[0] % judges->len];
  g_autofree char *text = g_strndup ((const char *) bytes + 1, length - 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (RtPuzzle) puzzle = judge->read (judge, text, &error);
  g_autoptr (RtPuzzle) named = rt_puzzle_parse (text, NULL);

  g_assert_true ((puzzle == NULL) == (error != NULL));
  if (puzzle != NULL)
    rt_fuzz_use (puzzle);
  if (named != NULL)
    rt_fuzz_use (named);
  return 0;
}
