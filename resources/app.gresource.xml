<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrace/Retrace">
    <file>style.css</file>
    <file>advice-card.ui</file>
    <file>case-card.ui</file>
    <file>cases-pane.ui</file>
    <file>code-pane.ui</file>
    <file>collection-page.ui</file>
    <file>comparison.ui</file>
    <file>corners-dialog.ui</file>
    <file>drafts-dialog.ui</file>
    <file>edit-page.ui</file>
    <file>ending-panel.ui</file>
    <file>explain-panel.ui</file>
    <file>export-dialog.ui</file>
    <file>export-form.ui</file>
    <file>export-preview.ui</file>
    <file>game-clock.ui</file>
    <file>game-page.ui</file>
    <file>generate-dialog.ui</file>
    <file>helper-editor.ui</file>
    <file>hunt-dialog.ui</file>
    <file>job-bar.ui</file>
    <file>judge-dialog.ui</file>
    <file>lane-view.ui</file>
    <file>lesson-view.ui</file>
    <file>main-menu.ui</file>
    <file>notice.ui</file>
    <file>overview.ui</file>
    <file>picker.ui</file>
    <file>preferences.ui</file>
    <file>primer.ui</file>
    <file>program-page.ui</file>
    <file>review-card.ui</file>
    <file>setting-list.ui</file>
    <file>shortcuts.ui</file>
    <file>speed-pane.ui</file>
    <file>stack-pane.ui</file>
    <file>status-card.ui</file>
    <file>transport.ui</file>
    <file>watch-page.ui</file>
    <file>window.ui</file>
    <file alias="icons/scalable/actions/step-out-symbolic.svg">icons/step-out-symbolic.svg</file>
    <file alias="icons/scalable/actions/step-over-symbolic.svg">icons/step-over-symbolic.svg</file>
    <file alias="icons/scalable/apps/org.retrace.Retrace.svg">icons/org.retrace.Retrace.svg</file>
  </gresource>
</gresources>
