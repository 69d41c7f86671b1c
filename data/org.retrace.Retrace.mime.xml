<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-retrace">
    <comment>Retrace document</comment>
    <comment xml:lang="ko">Retrace 문서</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="[Retrace]"/></magic>
    <glob pattern="*.retrace"/>
  </mime-type>
  <mime-type type="application/x-retrace-recording">
    <comment>Retrace recording</comment>
    <comment xml:lang="ko">Retrace 기록</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="[Retrace Recording]"/></magic>
    <glob pattern="*.recording"/>
  </mime-type>
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzles</comment>
    <comment xml:lang="ko">스도쿠 퍼즐</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
