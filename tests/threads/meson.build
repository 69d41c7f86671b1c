# Built in every configuration, so that it keeps compiling and gets linted.
glib_order = static_library('glib-order', 'glib-order.c', dependencies: gio_dep)
glib_order_dep = declare_dependency()

if get_option('b_sanitize') == 'thread'
  wraps = []
  foreach function : [
    'g_atomic_rc_box_release',
    'g_atomic_rc_box_release_full',
    'g_cond_wait',
    'g_cond_wait_until',
    'g_idle_add_full',
    'g_mutex_lock',
    'g_mutex_unlock',
    'g_once_impl',
    'g_once_init_enter',
    'g_once_init_enter_pointer',
    'g_once_init_leave',
    'g_once_init_leave_pointer',
    'g_task_new',
    'g_task_return_boolean',
    'g_task_return_error',
    'g_task_run_in_thread',
  ]
    wraps += '-Wl,--wrap=' + function
  endforeach
  glib_order_dep = declare_dependency(link_whole: glib_order, link_args: wraps)
endif
