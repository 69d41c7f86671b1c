<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-retrace">
    <comment>Retrace document</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="[Retrace]"/></magic>
    <glob pattern="*.retrace"/>
  </mime-type>
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzles</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
