#!/bin/sh
# Runs wayland.py under a headless Weston: wayland.sh BUILD-FOLDER
here=$(dirname "$0")
export RETRACE="$1/src/app/retrace" RETRACE_CLI="$1/src/cli/retrace-cli" PYTHONDONTWRITEBYTECODE=1
export GDK_BACKEND=wayland WAYLAND_DISPLAY=retrace GSK_RENDERER=cairo
export GSETTINGS_BACKEND=memory GIO_USE_VFS=local GTK_USE_PORTAL=0
unset DISPLAY AT_SPI_BUS_ADDRESS NO_AT_BRIDGE GTK_A11Y
XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR
weston --backend=headless-backend.so --use-pixman --debug --socket=retrace --width=1400 --height=900 \
  --log="$XDG_RUNTIME_DIR/weston.log" &
trap 'kill $!; rm -rf "$XDG_RUNTIME_DIR"' EXIT
until [ -S "$XDG_RUNTIME_DIR/retrace" ]; do
  kill -0 $! || exit
  sleep 0.1
done
dbus-run-session /usr/bin/python3 "$here/../tap.py" "$here/wayland.py"
