#include "model/state.h"

#include "base/objects.h"

struct _RtState {
  GObject parent_instance;

  GKeyFile *keys;
};

G_DEFINE_FINAL_TYPE (RtState, rt_state, G_TYPE_OBJECT)

static guint changed_signal;

RtState *
rt_state_new (GKeyFile *keys)
{
  RtState *self = g_object_new (RT_TYPE_STATE, NULL);

  self->keys = g_key_file_ref (keys);
  return self;
}

int
rt_state_get_int (RtState *self, const char *group, const char *key, int min, int max, int fallback)
{
  g_autoptr (GError) error = NULL;
  int value = g_key_file_get_integer (self->keys, group, key, &error);

  return error == NULL && value >= min && value <= max ? value : fallback;
}

void
rt_state_set_int (RtState *self, const char *group, const char *key, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  rt_state_set_string (self, group, key, text);
}

char *
rt_state_dup_string (RtState *self, const char *group, const char *key)
{
  return g_key_file_get_string (self->keys, group, key, NULL);
}

void
rt_state_set_string (RtState *self, const char *group, const char *key, const char *value)
{
  g_autofree char *before = rt_state_dup_string (self, group, key);

  if (g_strcmp0 (before, value) == 0)
    return;
  g_key_file_set_string (self->keys, group, key, value);
  g_signal_emit (self, changed_signal, 0);
}

const char *
rt_switch_get_key (RtSwitch which)
{
  static const char *const keys[RT_N_SWITCHES] = { "digit-first", "show-picker", "show-timer",
                                                   "tidy-marks" };

  return keys[which];
}

gboolean
rt_state_is_on (RtState *self, RtSwitch which)
{
  return rt_state_get_int (self, "Window", rt_switch_get_key (which), 0, 1,
                           which != RT_SWITCH_DIGIT_FIRST);
}

static void
rt_state_finalize (GObject *object)
{
  g_key_file_unref (RT_STATE (object)->keys);
  G_OBJECT_CLASS (rt_state_parent_class)->finalize (object);
}

static void
rt_state_class_init (RtStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_state_finalize;
  changed_signal = rt_signal_new (klass, "changed");
}

static void
rt_state_init (RtState *self)
{
}
