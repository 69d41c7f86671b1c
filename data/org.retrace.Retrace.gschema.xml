<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="retrace">
  <enum id="org.retrace.Retrace.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="org.retrace.Retrace.Language">
    <value nick="system" value="0"/>
    <value nick="en" value="1"/>
    <value nick="ko" value="2"/>
  </enum>
  <schema id="org.retrace.Retrace" path="/org/retrace/Retrace/">
    <key name="style" enum="org.retrace.Retrace.Style">
      <default>'system'</default>
      <summary>Style</summary>
    </key>
    <key name="language" enum="org.retrace.Retrace.Language">
      <default>'system'</default>
      <summary>Language</summary>
    </key>
  </schema>
</schemalist>
