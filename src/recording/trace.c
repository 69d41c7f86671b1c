#include "recording/trace.h"

#include "recording/phrases.h"

#include <json-glib/json-glib.h>

/* A text that reads as a whole number is written as one. */
static void
print_member (RtSink *sink, const char *name, const char *text, gboolean may_be_number)
{
  if (*text == '\0')
    return;

  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);
  const char *digits = text + (*text == '-');
  gboolean is_number = may_be_number && digits[strspn (digits, "0123456789")] == '\0' &&
                       *digits != '\0' && (*digits != '0' || digits[1] == '\0');
  g_autofree char *json = is_number ? g_strdup (text) : json_to_string (node, FALSE);
  g_autofree char *member = g_strdup_printf (",\"%s\":%s", name, json);

  rt_sink_print (sink, member);
}

static void
print_taken (RtSink *sink, const char *name, char *text)
{
  print_member (sink, name, text, FALSE);
  g_free (text);
}

static void
print_analysed (RtEventType type, const char *label, const char *text, RtSink *sink)
{
  if (type == RT_EVENT_REMOVE) {
    print_member (sink, "returns", text, FALSE);
    print_taken (sink, "cut", rt_phrase_reason (label, TRUE));
    return;
  }
  print_member (sink, "value", rt_phrase_label (label, TRUE), TRUE);
  print_taken (sink, "call",
               type == RT_EVENT_PRUNE ? rt_phrase_condition (text) : rt_phrase_call (text, FALSE));
  if (type == RT_EVENT_PRUNE)
    print_taken (sink, "reason", rt_phrase_reason (text, TRUE));
  print_member (sink, "returns", type == RT_EVENT_RECALL ? rt_phrase_get_result (text) : "", FALSE);
}

void
rt_recording_write_step (RtRecording *self, const RtPosition *position, RtSink *sink)
{
  static const char *const names[RT_N_EVENTS] = {
    [RT_EVENT_REMOVE] = "returns", [RT_EVENT_PRINT] = "text", [RT_EVENT_END] = "error"
  };
  const RtEvent *event = &position->event;
  RtSummary summary = rt_recording_summarize (self);
  const char *label = rt_recording_get_text (self, event->choice);
  const char *text = rt_recording_get_text (self, event->reason);

  if (event->variable >= !summary.is_trace) {
    rt_sink_print (sink, summary.is_trace ? ",\"variable\":" : ",\"line\":");
    rt_sink_write_number (sink, event->variable);
  }
  if (summary.origin.log != NULL && event->type != RT_EVENT_PRINT && event->type != RT_EVENT_END) {
    print_analysed (event->type, label, text, sink);
    return;
  }
  print_member (sink, "value", label, TRUE);
  if (!summary.is_trace || event->type != RT_EVENT_PLACE)
    print_member (sink,
                  summary.is_trace             ? "reason"
                  : names[event->type] != NULL ? names[event->type]
                                               : "call",
                  text, FALSE);
}

void
rt_recording_write_totals (RtRecording *self, const RtPosition *position, RtSink *sink)
{
  RtSummary summary = rt_recording_summarize (self);

  rt_sink_print (sink, ",\"calls\":");
  rt_sink_write_number (sink, position->counters.placed);
  if (summary.origin.log == NULL)
    return;
  rt_sink_print (sink, ",\"cut\":");
  rt_sink_write_number (sink, position->counters.cut);
  rt_sink_print (sink, summary.origin.has_solutions ? "" : ",\"counts_solutions\":false");
  if (summary.beyond.is_counted && position->event.type == RT_EVENT_END) {
    rt_sink_print (sink, ",\"calls_only_counted\":");
    rt_sink_write_number (sink, summary.beyond.n_calls);
    rt_sink_print (sink, summary.beyond.is_exact ? "" : ",\"at_least\":true");
  }
}
