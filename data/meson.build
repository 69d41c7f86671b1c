datadir = get_option('datadir')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data(app_icon, install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
install_data('retrace-cli.bash', rename: 'retrace-cli', install_dir: datadir / 'bash-completion/completions')
install_man('retrace.1', 'retrace-cli.1')
subdir('styles')

# For running from the build folder.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

gnome.post_install(
  glib_compile_schemas: true,
  update_desktop_database: true,
  update_mime_database: true,
)
