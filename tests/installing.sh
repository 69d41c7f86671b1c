#!/bin/bash
# Installs a clone both ways, takes the clone away, and then uses what was installed. Reports in TAP.
set -uo pipefail

here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
exec 3>&1 >&2
n_checks=0

check() {
  "${@:2}" || {
    echo "not ok $((++n_checks)) $1" >&3
    exit 1
  }
  echo "ok $((++n_checks)) $1" >&3
}

clone() {
  if git -C "$here" rev-parse --verify --quiet HEAD; then
    git clone --quiet "file://$here/.." "$work/clone"
  else
    mkdir "$work/clone" && tar -C "$here/.." --exclude=./build -c . | tar -C "$work/clone" -x
  fi
}

# Unoptimised, because that compiles several times as fast.
package() {
  meson setup --prefix=/usr -Doptimization=0 -Ddebug=false "$work/clone/build/package" "$work/clone" >/dev/null &&
    "$work/clone/run" package >/dev/null && mv "$work"/clone/build/*.deb "$work/retrace.deb"
}

install_by_meson() {
  meson install -C "$work/clone/build/package" --no-rebuild --quiet --destdir "$work/meson"
}

# Each package that it depends on must be one that apt could install.
unpack() {
  apt-get --simulate --no-install-recommends install "$work/retrace.deb" >/dev/null &&
    dpkg-deb --extract "$work/retrace.deb" "$work/deb"
}

use() {
  glib-compile-schemas "$1/share/glib-2.0/schemas" &&
    RETRACE=$1/bin/retrace RETRACE_CLI=$1/bin/retrace-cli PYTHONDONTWRITEBYTECODE=1 \
      "$here/window/session.sh" /usr/bin/python3 "$here/tap.py" "$here/window/installed.py"
}

cd "$work" || exit
check "a clone is made" clone
check "the clone makes a package" package
check "meson installs the clone" install_by_meson
rm -rf "$work/clone"
check "lintian finds no error" lintian --fail-on error --allow-root "$work/retrace.deb"
check "the package unpacks" unpack
check "what the package installed works" use "$work/deb/usr"
check "what meson installed works" use "$work/meson/usr"
