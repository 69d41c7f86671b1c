#!/bin/bash
# Checks the form of all source, and reports in TAP: lint.sh BUILD-FOLDER
# shellcheck disable=SC2317  # the checks are called through check()
set -uo pipefail

build=$1
cd "$(dirname "$0")/.." || exit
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
  diff <(grep -v ^data/ po/POTFILES) \
    <(grep -rlE '\b(_|N_|C_|ngettext) \(|translatable=' src ui | LC_ALL=C sort)
}

check clang-format format
check clang-tidy tidy
check layers layers
check POTFILES translatable
check flake8 /usr/bin/python3 -m flake8 tests
check shellcheck shellcheck run .ci/run tests/lint.sh tests/window/session.sh
check desktop-file desktop-file-validate "$build"/data/*.desktop
exit $status
