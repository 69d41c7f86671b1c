/* GLib drops the first tables that it makes, before main (). This tells LeakSanitizer to pass over
 * what the libraries allocate as they are loaded, which it otherwise takes full stacks to see. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

static void (*const before_libraries) (void)
    __attribute__ ((used, section (".preinit_array"))) = __lsan_disable;

__attribute__ ((constructor (101))) static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif
