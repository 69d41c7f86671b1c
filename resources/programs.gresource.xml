<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrace/Retrace">
    <file>programs/passwords.c.in</file>
    <file>programs/passwords.py.in</file>
    <file>programs/queens.c.in</file>
    <file>programs/queens.py.in</file>
    <file>programs/search.c.in</file>
    <file>programs/search.py.in</file>
    <file>programs/sequences.c.in</file>
    <file>programs/sequences.py.in</file>
    <file>programs/sudoku.c.in</file>
    <file>programs/sudoku.py.in</file>
  </gresource>
</gresources>
