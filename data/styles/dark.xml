<?xml version="1.0" encoding="UTF-8"?>
<!-- Comments hold instructions and messages name lines, so both are as legible as other labels. -->
<style-scheme id="retrace-dark" name="Retrace dark" parent-scheme="Adwaita-dark" version="1.0">
  <style name="def:comment" foreground="#b0afb3"/>
  <style name="line-numbers" foreground="#b0afb3"/>
  <style name="current-line-number" foreground="#b0afb3" bold="true"/>
</style-scheme>
