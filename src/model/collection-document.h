/* Many Sudokus, each with a mark for its solutions, seen through a filter. The marks and the filter
 * are not kept in its draft, but its corrections are. */
#pragma once

#include "model/collection-list.h"
#include "model/read-only-document.h"
#include "model/review.h"

#define RT_TYPE_COLLECTION_DOCUMENT (rt_collection_document_get_type ())
G_DECLARE_FINAL_TYPE (RtCollectionDocument, rt_collection_document, RT, COLLECTION_DOCUMENT,
                      RtReadOnlyDocument)

RtCollection *rt_collection_document_get (RtCollectionDocument *self);

/* The entries that pass the filter. A new filter makes a new list, and so does closing the
 * document. */
RtCollectionList *rt_collection_document_get_list (RtCollectionDocument *self);
RtMark rt_collection_document_get_filter (RtCollectionDocument *self);
void rt_collection_document_set_filter (RtCollectionDocument *self, RtMark mark);

/* Whether the filter may be RT_MARK_UNSURE. A picture's corrections come back after its last entry
 * has loaded, and until then that list would not only grow. */
gboolean rt_collection_document_can_be_checked (RtCollectionDocument *self);

/* Marks every entry, and writes the results too unless `results` is NULL. The document keeps the
 * job. */
RtJob *rt_collection_document_solve (RtCollectionDocument *self, GFile *results);

/* Notes that an entry is being opened, and returns a name for it that outlasts a restart. */
char *rt_collection_document_lend (RtCollectionDocument *self, guint index);

/* Takes in what the person makes of an entry while checking it against its picture, and passes over
 * any other puzzle. */
void rt_collection_document_correct (RtCollectionDocument *self, const RtReview *review,
                                     const RtGrid *grid);
gboolean rt_collection_document_is_corrected (RtCollectionDocument *self);

/* The readings that the person has kept in an entry. */
RtKept rt_collection_document_get_kept (RtCollectionDocument *self, guint index);
