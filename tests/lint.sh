#!/bin/bash
# Checks the form of all source and data, and reports in TAP: lint.sh BUILD-FOLDER
# shellcheck disable=SC2317  # the checks are called through check()
set -uo pipefail

build=$1
cd "$(dirname "$0")/.." || exit
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
n_checks=0
status=0

check() {
  if "${@:2}"; then
    echo "ok $((++n_checks)) $1"
  else
    echo "not ok $((++n_checks)) $1"
    status=1
  fi
}

# For tools that warn, and still succeed.
is_silent() {
  ! "$@" 2>&1 | grep .
}

format() {
  find src tests -name '*.[ch]' -print0 | xargs -0 clang-format --dry-run --Werror
}

tidy() {
  find src tests -name '*.c' -print0 | xargs -0 -P "$(nproc)" -n 8 clang-tidy --quiet -p "$build" \
    --extra-arg=-Xclang --extra-arg=-analyzer-config --extra-arg=-Xclang --extra-arg=mode=shallow \
    2> >(grep -v 'warnings\? generated' >&2)
}

# Dependencies run one way, and only the last layer knows GTK.
layers() {
  local above='app|cli' layer

  for layer in export listing files recording puzzles draw search; do
    ! grep -rnE "#include (\"($above)/|<(gtk|adwaita))" "src/$layer" || return 1
    above+="|$layer"
  done
}

translatable() {
  diff po/POTFILES <({ ls data/*.in; grep -rlE '\b(_|N_|C_|ngettext) \(|translatable=' src ui; } | LC_ALL=C sort)
}

# Every string is translated, none is left over, and no particle depends on a value that is filled in.
korean() {
  xgettext --from-code=UTF-8 -k_ -kN_ -kC_:1c,2 --files-from=po/POTFILES -o "$scratch/all.pot" &&
    msgcmp po/ko.po "$scratch/all.pot" &&
    is_silent msgcmp po/ko.po "$scratch/all.pot" &&
    msgfmt --check -o /dev/null po/ko.po &&
    ! LC_ALL=C.UTF-8 grep -nP '(%[\d$.]*l*[a-z]|\$\{\w+\})[”)]?(이|가|을|를|은|는|과|와|으로|로)[ .,"]' po/ko.po
}

mime_types() {
  mkdir -p "$scratch/mime/packages" && cp data/*.mime.xml "$scratch/mime/packages" &&
    XDG_DATA_HOME=$scratch is_silent update-mime-database "$scratch/mime"
}

check clang-format format
check clang-tidy tidy
check layers layers
check POTFILES translatable
check korean korean
check flake8 /usr/bin/python3 -m flake8 resources tests
check mypy /usr/bin/python3 -m mypy --strict --cache-dir "$scratch" resources/tracer
check shellcheck shellcheck run .ci/run data/*.sh data/*.bash tests/*.sh tests/*/*.sh
check desktop-file desktop-file-validate "$build"/data/*.desktop
check appstream appstreamcli validate --no-net "$build"/data/*.metainfo.xml
check schema glib-compile-schemas --strict --dry-run data
check mime-types mime_types
check man-pages is_silent groff -man -ww -z data/*.1
exit $status
