/* What some versions of GTK need done to every widget. */
#pragma once

void rt_mend_quirks (void);
