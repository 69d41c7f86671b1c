<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrace/Retrace">
    <file>tracer/retrace_main.py</file>
    <file>tracer/retrace_rewrite.py</file>
    <file>tracer/retrace_stream.py</file>
    <file>tracer/retrace_survey.py</file>
  </gresource>
</gresources>
