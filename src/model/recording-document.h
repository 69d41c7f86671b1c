/* A recording: one that was opened, or the latest that a program has made.
 *
 * Emits "replaced" when its log has been analysed again, and it holds another recording. */
#pragma once

#include "model/read-only-document.h"
#include "recording/recorded-run.h"

#define RT_TYPE_RECORDING_DOCUMENT (rt_recording_document_get_type ())
G_DECLARE_FINAL_TYPE (RtRecordingDocument, rt_recording_document, RT, RECORDING_DOCUMENT,
                      RtReadOnlyDocument)

RtRecording *rt_recording_document_get (RtRecordingDocument *self);
void rt_recording_document_replace (RtRecordingDocument *self, RtRecording *recording);

/* Has a line taken for something else, with no new run. Only a finished analysis can be corrected.
 */
void rt_recording_document_correct (RtRecordingDocument *self, int line, RtRole role);

/* Those that were asked for, even if their analysis is not done. May be NULL. */
const RtLineRoles *rt_recording_document_get_corrections (RtRecordingDocument *self);

/* A window remembers each look by its variable's name, so the same looks serve from run to run. */
RtLooks rt_recording_document_get_looks (RtRecordingDocument *self, RtState *state);
void rt_remember_look (RtState *state, const char *variable, RtLook look);
