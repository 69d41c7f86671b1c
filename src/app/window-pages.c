/* The pages other than Edit. Each is built when it is first needed, which keeps it out of the
 * start. */
#include "app/compat/accessible.h"
#include "app/window-private.h"

static gpointer
add_page (RtWindow *self, GtkWidget *page, const char *mode)
{
  gtk_widget_set_visible (page, FALSE);
  gtk_stack_add_named (self->pages, page, mode);
  rt_adaptive_adopt (self->adaptive, page);
  rt_name_by_tooltips (page);
  return page;
}

static void
on_language_chosen (RtWindow *self, GParamSpec *property, GtkDropDown *languages)
{
  self->language = gtk_drop_down_get_selected (languages);
  rt_state_touch (self->state);
}

static void
build_watch_page (RtWindow *self)
{
  self->watch_page = add_page (self, rt_watch_page_new (self->player), RT_MODE_WATCH);

  GtkDropDown *languages = rt_watch_page_get_languages (self->watch_page);

  gtk_drop_down_set_selected (languages, self->language);
  rt_listen (languages, "notify::selected", on_language_chosen, self);
  rt_window_show_panes (self);
}

void
rt_window_load_player (RtWindow *self, const RtPuzzle *puzzle, const RtPlan *plan)
{
  if (self->watch_page == NULL)
    build_watch_page (self);
  rt_player_load (self->player, puzzle, plan);
}

RtProgramPage *
rt_window_get_program_page (RtWindow *self)
{
  if (self->program_page == NULL) {
    self->program_page =
        add_page (self, rt_program_page_new (self->state, self->notice), RT_MODE_PROGRAM);
    rt_listen (self->program_page, "recorded", rt_window_on_recorded, self);
    rt_listen (self->player, "stopped", rt_program_page_stop, self->program_page);
  }
  return self->program_page;
}

void
rt_window_set_collection (RtWindow *self, RtCollection *collection, gboolean is_loading)
{
  if (self->collection_page == NULL) {
    self->collection_page =
        add_page (self, g_object_new (RT_TYPE_COLLECTION_PAGE, NULL), RT_MODE_COLLECTION);
    rt_listen (self->collection_page, "chosen", rt_window_on_puzzle_chosen, self);
  }
  rt_collection_page_show (self->collection_page, collection, is_loading);
}

RtCollection *
rt_window_get_collection (RtWindow *self)
{
  return self->collection_page != NULL ? rt_collection_page_get_collection (self->collection_page)
                                       : NULL;
}
