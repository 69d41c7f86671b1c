# GtkSourceView 5.6 cannot read a style scheme from a resource.
foreach name : ['dark.xml', 'light.xml']
  configure_file(input: name, output: name, copy: true, install_dir: datadir / 'retrace/styles')
endforeach
