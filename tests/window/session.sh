#!/bin/sh
# Runs a command on a display and a session bus of its own.
export GSK_RENDERER=cairo GDK_BACKEND=x11 GDK_DEBUG=gl-disable GDK_DISABLE=gl,vulkan
export GSETTINGS_BACKEND=memory GIO_USE_VFS=local GTK_USE_PORTAL=0
unset WAYLAND_DISPLAY AT_SPI_BUS_ADDRESS NO_AT_BRIDGE GTK_A11Y
XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR
trap 'rm -rf "$XDG_RUNTIME_DIR"' EXIT
# The bus's services inherit its output, which must not mix with the command's.
xvfb-run --auto-servernum --server-num $(($$ % 400 + 100)) --server-args '-screen 0 1280x800x24 -noreset' \
  dbus-run-session sh -c 'exec "$@" >&8 2>&9' sh "$@" 8>&1 9>&2 >/dev/null 2>&1
