<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrace/Retrace">
    <file>examples/graph-colouring.py</file>
    <file>examples/knights-tour.py</file>
    <file>examples/maze.py</file>
    <file>examples/subset-sum.py</file>
    <file>examples/template.py</file>
  </gresource>
</gresources>
