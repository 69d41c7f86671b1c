#include "model/remarks.h"

#include "base/objects.h"

#include <glib/gi18n.h>

static void
clear_remark (gpointer remark)
{
  g_free (((RtRunRemark *) remark)->text);
}

/* Takes the text, and adds nothing if that is NULL. */
static void
add (GArray *remarks, RtRunRemark remark)
{
  if (remark.text != NULL)
    g_array_append_val (remarks, remark);
}

static void
add_contrast (GArray *remarks, const RtContrast *contrast)
{
  const RtContrastFact *loss = &contrast->facts[RT_CONTRAST_LOSS],
                       *parting = &contrast->facts[RT_CONTRAST_PARTING];
  const char *saving = contrast->facts[RT_CONTRAST_SAVING].sentence;
  const char *legend = contrast->own_subtrees[0]->len + contrast->own_subtrees[1]->len > 0
                           ? _ ("What only one of them enters is hatched on its map.")
                           : NULL;

  add (remarks,
       (RtRunRemark){ RT_TONE_PLAIN, g_strdup (contrast->facts[RT_CONTRAST_DOUBT].sentence) });
  add (remarks, (RtRunRemark){ loss->is_fault ? RT_TONE_BAD : RT_TONE_PLAIN,
                               g_strdup (loss->sentence), loss->step });
  add (remarks, (RtRunRemark){ RT_TONE_PLAIN, saving != NULL ? g_strjoin (" ", saving, legend, NULL)
                                                             : g_strdup (legend) });
  add (remarks, (RtRunRemark){ RT_TONE_PLAIN, g_strdup (parting->sentence), parting->step });
}

/* Returns how many are left out. A run that has shown no fault keeps quiet about what a right
 * program could do too, but for work that it could save. */
static guint
add_findings (GArray *remarks, const RtRunDiagnosis *diagnosis, gboolean has_fault,
              gboolean is_right)
{
  guint n_wanted = 0;

  for (guint i = 0; diagnosis != NULL && i < diagnosis->findings->len; i++) {
    const RtFinding *finding = &g_array_index (diagnosis->findings, RtFinding, i);
    gboolean is_mistake = finding->severity == RT_SEVERITY_MISTAKE;

    if ((is_mistake || has_fault || (!is_right && finding->kind == RT_FINDING_REPEATED_STATE)) &&
        n_wanted++ < RT_MOST_REMARKED_FINDINGS)
      add (remarks, (RtRunRemark){ is_mistake ? RT_TONE_BAD : RT_TONE_PLAIN,
                                   g_strdup (finding->text), finding->step });
  }
  return n_wanted - MIN (n_wanted, RT_MOST_REMARKED_FINDINGS);
}

/* What the plain run has shown that the recorded one has not, or NULL. */
static char *
describe_breach (const RtReport *report)
{
  const RtVerdict *timing = report->timing;

  if (timing == NULL || timing->type <= RT_VERDICT_UNCHECKED)
    return NULL;
  if (timing->type >= RT_VERDICT_SLOW)
    return g_strdup (timing->sentence);
  if (report->verdict != NULL && report->verdict->type == RT_VERDICT_WRONG)
    return NULL;
  return g_strdup_printf (_ ("With nothing recorded: %s"), timing->sentence);
}

/* For a run whose output is right, or is not checked, and which has broken no limit. */
static RtRunRemark
describe_success (const RtReport *report, gboolean has_mistakes)
{
  const RtVerdict *timing = report->timing;
  g_autofree char *usage = timing != NULL ? rt_usage_describe (&timing->usage) : NULL;
  g_autofree char *time =
      timing != NULL ? g_strdup_printf (_ ("With nothing recorded it takes %s."), usage)
                     : g_strdup (report->is_timing ? _ ("Timing it with nothing recorded…") : NULL);
  const char *answer = report->sentence != NULL                             ? report->sentence
                       : timing != NULL && timing->type == RT_VERDICT_RIGHT ? timing->sentence
                       : time != NULL && report->is_of_run
                           ? _ ("It ran to its end, and its answer is not checked.")
                           : NULL;
  gboolean is_good = timing != NULL && !has_mistakes &&
                     (report->sentence != NULL || timing->type == RT_VERDICT_RIGHT);

  return (RtRunRemark){ is_good ? RT_TONE_GOOD : RT_TONE_PLAIN,
                        answer != NULL ? g_strjoin (" ", answer, time, NULL)
                                       : g_steal_pointer (&time) };
}

static guint
add_report (GArray *remarks, const RtReport *report, const RtRunDiagnosis *diagnosis)
{
  gboolean is_at_fault = report->sentence != NULL && !report->is_good;
  gboolean has_mistakes = diagnosis != NULL && rt_run_diagnosis_count_mistakes (diagnosis) > 0;
  char *breach = describe_breach (report);

  if (is_at_fault || (report->sentence != NULL && !report->is_of_run))
    add (remarks, (RtRunRemark){ report->is_stopped  ? RT_TONE_PLAIN
                                 : is_at_fault       ? RT_TONE_BAD
                                 : report->is_unsure ? RT_TONE_PLAIN
                                                     : RT_TONE_GOOD,
                                 g_strdup (report->sentence), report->step, report->failing_input,
                                 report->verdict != NULL ? report->verdict->difference : NULL });
  else if (breach == NULL && (!has_mistakes || report->sentence != NULL))
    add (remarks, describe_success (report, has_mistakes));
  add (remarks, (RtRunRemark){ RT_TONE_BAD, breach });
  add (remarks, (RtRunRemark){ RT_TONE_PLAIN, g_strdup (report->caveat) });
  return add_findings (remarks, diagnosis, is_at_fault || breach != NULL, report->is_good);
}

/* A fault is still of use while it is being mended, but praise is not. */
static void
mark_as_stale (GArray *remarks)
{
  if (remarks->len > 0 && g_array_index (remarks, RtRunRemark, 0).tone == RT_TONE_GOOD)
    g_array_remove_index (remarks, 0);
  if (remarks->len > 0) {
    char **text = &g_array_index (remarks, RtRunRemark, 0).text;

    rt_take_string (text, g_strdup_printf (_ ("Before your edit: %s"), *text));
  }
}

GArray *
rt_workspace_list_remarks (RtWorkspace *self)
{
  GArray *remarks = g_array_new (FALSE, FALSE, sizeof (RtRunRemark));
  const RtContrast *contrast = rt_player_get_contrast (rt_workspace_get_player (self));
  RtProgramDocument *program = rt_workspace_get_program (self);
  const RtReport *report = program != NULL ? rt_program_document_get_report (program) : NULL;
  RtRecording *recording =
      report != NULL && report->is_of_run
          ? rt_recording_document_get (rt_program_document_get_recording (program))
      : report == NULL ? rt_workspace_get_recording (self)
                       : NULL;
  const RtRunDiagnosis *diagnosis =
      recording != NULL ? rt_recording_get_diagnosis (recording) : NULL;
  guint n_more = 0;

  g_array_set_clear_func (remarks, clear_remark);
  if (contrast != NULL)
    add_contrast (remarks, contrast);
  else if (*rt_workspace_get_rival (self) == '\0')
    n_more = report != NULL ? add_report (remarks, report, diagnosis)
                            : add_findings (remarks, diagnosis, FALSE, FALSE);
  if (report != NULL && report->is_stale && contrast == NULL)
    mark_as_stale (remarks);
  if (n_more > 0)
    add (remarks,
         (RtRunRemark){ RT_TONE_PLAIN,
                        g_strdup_printf (ngettext ("Profile lists %u more finding.",
                                                   "Profile lists %u more findings.", n_more),
                                         n_more) });
  return remarks;
}

void
rt_workspace_follow_remark (RtWorkspace *self, const RtRunRemark *remark)
{
  RtPlayer *player = rt_workspace_get_player (self);
  guint64 step = remark->step;

  if (remark->input != NULL) {
    rt_workspace_run_on (self, remark->input);
    return;
  }
  if (rt_workspace_get_mode (self) != RT_MODE_WATCH)
    rt_workspace_show_recorded_step (self, step);
  rt_player_pause (player);
  rt_player_seek (player, step);
}
