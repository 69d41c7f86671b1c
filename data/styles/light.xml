<?xml version="1.0" encoding="UTF-8"?>
<!-- Comments hold instructions and messages name lines, so both are as legible as other labels. -->
<style-scheme id="retrace-light" name="Retrace light" parent-scheme="Adwaita" version="1.0">
  <style name="def:comment" foreground="#6b6a71"/>
  <style name="line-numbers" foreground="#6b6a71"/>
  <style name="current-line-number" foreground="#6b6a71" bold="true"/>
</style-scheme>
