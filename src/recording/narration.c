#include "recording/narration.h"

#include "recording/moment.h"
#include "recording/phrases.h"

#include <glib/gi18n.h>

static char *
narrate_trace (const RtEvent *event, const RtMoment *moment)
{
  const char *format = event->type == RT_EVENT_PLACE    ? _ ("Place %s in variable %d.")
                       : event->type == RT_EVENT_REMOVE ? _ ("Take %s back from variable %d.")
                       : event->type == RT_EVENT_PRUNE  ? _ ("%s cannot go in variable %d.")
                                                        : _ ("%s must go in variable %d.");
  g_autofree char *sentence = g_strdup_printf (format, moment->label, event->variable);

  return event->type == RT_EVENT_PLACE || *moment->text == '\0'
             ? g_steal_pointer (&sentence)
             : g_strdup_printf ("%s (%s)", sentence, moment->text);
}

static char *
describe_end (const RtMoment *moment, RtBeyond beyond)
{
  const char *end = *moment->text != '\0' ? moment->text
                    : beyond.has_output   ? _ ("The program has ended. It printed more than shows "
                                                 "here, in a way that belongs to no step.")
                                          : _ ("The program has ended.");

  if (!beyond.is_counted)
    return g_strdup (end);

  g_autofree char *n_calls = rt_format_count (beyond.n_calls);
  g_autofree char *rest = g_strdup_printf (
      beyond.is_exact
          ? ngettext ("The detail ends here. After this, %s more call was only counted.",
                      "The detail ends here. After this, %s more calls were only counted.",
                      rt_plural (beyond.n_calls))
          : ngettext ("The detail ends here. After this, %s more call was only counted, so the "
                      "other counters may be too low.",
                      "The detail ends here. After this, %s more calls were only counted, so the "
                      "other counters may be too low.",
                      rt_plural (beyond.n_calls)),
      n_calls);

  return g_strjoin (" ", rest, end, NULL);
}

static char *
narrate_end (const RtMoment *moment)
{
  RtSummary summary = rt_recording_summarize (moment->recording);
  g_autofree char *end = describe_end (moment, summary.beyond);

  return summary.refusal != NULL ? g_strjoin (". ", summary.refusal, end, NULL)
                                 : g_steal_pointer (&end);
}

static char *
narrate_prune (const RtMoment *moment)
{
  g_autofree char *reason = rt_phrase_reason (moment->text, FALSE);
  const char *label = rt_phrase_label (moment->label, FALSE);

  if (!moment->is_analysed)
    return g_strdup_printf (_ ("%s turns this choice down, so it is pruned."), moment->text);
  if (*reason == '\0')
    return g_strdup (_ ("This turn of the loop ends without a call."));
  return *label != '\0' && label == moment->label
             ? g_strdup_printf (_ ("%s, so %s is skipped."), reason, label)
             : g_strdup_printf (_ ("%s, so this call is skipped."), reason);
}

static char *
narrate_return (const RtMoment *moment)
{
  g_autofree char *call = rt_phrase_call (moment->call, TRUE);
  g_autofree char *reason = rt_phrase_reason (moment->is_analysed ? moment->label : "", FALSE);

  if (*reason != '\0')
    return *moment->text != '\0' ? g_strdup_printf (_ ("%s, so %s is cut, and returns %s."), reason,
                                                    call, moment->text)
                                 : g_strdup_printf (_ ("%s, so %s is cut."), reason, call);
  return *moment->text != '\0' ? g_strdup_printf (_ ("%s returns %s."), call, moment->text)
                               : g_strdup_printf (_ ("%s returns."), call);
}

static char *
narrate_call (const RtMoment *moment, RtEventType type)
{
  g_autofree char *call = rt_phrase_call (moment->text, TRUE);

  return type == RT_EVENT_PLACE ? g_strdup_printf (_ ("Call %s."), call)
                                : g_strdup_printf (_ ("The cache already has %s: %s."), call,
                                                   rt_phrase_get_result (moment->text));
}

char *
rt_narrate_moment (const RtStepScene *scene)
{
  const RtMoment *moment = rt_frame_get_moment (scene->frame);
  RtEventType type = scene->frame->event.type;
  g_autofree char *number = rt_format_count (scene->frame->position->counters.solutions);
  g_autofree char *printed = g_strdelimit (g_strchomp (g_strdup (moment->text)), "\n", ' ');
  g_autofree char *excerpt = rt_excerpt (printed);

  switch (type) {
  case RT_EVENT_START:
    return g_strdup (_ ("Nothing has been tried yet."));
  case RT_EVENT_SOLUTION:
    return g_strdup_printf (_ ("This is solution %s."), number);
  case RT_EVENT_PRINT:
    return g_strdup_printf (_ ("The program prints “%s”."), excerpt);
  case RT_EVENT_END:
    return narrate_end (moment);
  case RT_EVENT_PASS:
    return g_strdup_printf (_ ("%s passes, so the search goes on."), moment->text);
  default:
    break;
  }
  if (moment->is_trace)
    return narrate_trace (&scene->frame->event, moment);
  if (type == RT_EVENT_PLACE || type == RT_EVENT_RECALL)
    return narrate_call (moment, type);
  return type == RT_EVENT_REMOVE ? narrate_return (moment) : narrate_prune (moment);
}
