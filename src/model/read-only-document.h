/* A document that is looked at but never edited: a collection or a recording.
 *
 * Either can be very large, so it keeps only where it came from: a file, or text that was pasted or
 * generated. One that comes back from a draft is read again, in a job, when it is first shown.
 * Emits "loaded" as more of it arrives.
 */
#pragma once

#include "files/contents.h"
#include "model/document.h"

#define RT_TYPE_READ_ONLY_DOCUMENT (rt_read_only_document_get_type ())
G_DECLARE_DERIVABLE_TYPE (RtReadOnlyDocument, rt_read_only_document, RT, READ_ONLY_DOCUMENT,
                          RtDocument)

struct _RtReadOnlyDocumentClass {
  RtDocumentClass parent_class;

  /* Whether what was read is a document of this type. */
  gboolean (*is_found_in) (const RtContents *contents);
};

/* Takes over a job from rt_reading_start(), which may still be running. */
RtDocument *rt_read_only_document_new_for_job (GType type, RtJob *reader);

/* One that is read when it is shown. Give either a file or text. */
RtDocument *rt_read_only_document_new (GType type, GFile *file, GBytes *text);

RtContents *rt_read_only_document_get_contents (RtReadOnlyDocument *self);
gboolean rt_read_only_document_is_loading (RtReadOnlyDocument *self);
