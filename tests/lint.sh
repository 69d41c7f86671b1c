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
  find src tests resources -path tests/cases -prune -o -regex '.*\.\(c\|h\|cpp\|hh\)' -print0 |
    xargs -0 clang-format --dry-run --Werror
}

# Prints each pair of folders of src in which the first includes a header of the second.
list_includes() {
  local file name header

  while IFS='"' read -r file name _; do
    file=${file%%:*}
    header=${file%/*}/$name
    [[ -e $header ]] || header=src/$name
    [[ $header != *../* ]] || header=$(realpath --relative-to=. "$header")
    [[ ! -e $header ]] || echo "${file%/*} ${header%/*}"
  done < <(grep -rE --include='*.[ch]' '^\s*#\s*include\s*"' src)
}

# tsort fails on a circle, and names its folders.
no_circles() {
  list_includes | sort -u | grep . | tsort >/dev/null
}

# A header of src/app would bring GTK with it.
gtk_only_in_app() {
  ! grep -rnE '^\s*#\s*include\s*[<"](gtk|gdk/|gsk/|adwaita|(\.\./)*app/)' src | grep -v '^src/app/' | grep .
}

# Retrace has no home page. Only later versions of AppStream ask for one, and the others refuse to waive it.
appstream() {
  local validate=(appstreamcli validate --no-net "$build"/data/*.metainfo.xml)

  if [[ $("${validate[@]}") == *url-homepage-missing* ]]; then
    validate+=(--override url-homepage-missing=info)
  fi
  "${validate[@]}"
}

translatable() {
  diff po/POTFILES <({ ls data/*.in; grep -rlE '\b(_|N_|C_|ngettext) \(|translatable=' src ui; } | LC_ALL=C sort)
}

# Every string is translated, none is left over, and no particle depends on a value that is filled in.
korean() {
  xgettext --from-code=UTF-8 -k_ -kN_ -kC_:1c,2 -kNC_:1c,2 --files-from=po/POTFILES -o "$scratch/all.pot" &&
    msgcmp po/ko.po "$scratch/all.pot" &&
    is_silent msgcmp po/ko.po "$scratch/all.pot" &&
    msgfmt --check -o /dev/null po/ko.po &&
    ! LC_ALL=C.UTF-8 grep -nP '(%[\d$.]*l*[a-z]|\$\{\w+\})[”)]?(이|가|을|를|은|는|과|와|으로|로)[ .,"]' po/ko.po
}

# Each link of the manual leads to a file, and to a heading in it if it names one.
links() {
  local page link file n_broken=0

  while IFS=: read -r page link; do
    file=${link%%#*}
    file=${file:+$(dirname "$page")/$file}
    [[ -e ${file:=$page} ]] && { [[ $link != *#* ]] || list_anchors "$file" | grep -x "${link#*#}" >/dev/null; } && continue
    echo "$page: $link leads nowhere"
    ((++n_broken))
  done < <(grep -oP '\]\(\K[^):]+(?=\))' README.md docs/*.md)
  ((n_broken == 0))
}

list_anchors() {
  sed -n 's/^#\+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-'
}

# Each example has a class Main, and so gets a package of its own.
java_warnings() {
  local example name

  for example in resources/{examples,generators}/*.java; do
    name=$(basename "$example" .java)
    sed "1s/^/package ${name//-/}; /" "$example" >"$scratch/$name.java"
  done
  javac --release 11 -encoding UTF-8 -Xlint:all -Werror -d "$scratch/classes" \
    src/languages/java/*.java src/languages/java/*/*.java "$scratch"/*.java
}

mime_types() {
  mkdir -p "$scratch/mime/packages" && cp data/*.mime.xml "$scratch/mime/packages" &&
    XDG_DATA_HOME=$scratch is_silent update-mime-database "$scratch/mime"
}

check clang-format format
check no-circle-of-folders no_circles
check gtk-only-in-app gtk_only_in_app
check POTFILES translatable
check korean korean
check links links
check flake8 /usr/bin/python3 -m flake8 resources src tests
check mypy /usr/bin/python3 -m mypy --strict --cache-dir "$scratch" src/languages/python/tracer
check checkstyle checkstyle -c tests/checkstyle.xml src/languages/java resources/{examples,generators}/*.java
check javac java_warnings
check shellcheck shellcheck run .ci/run data/*.sh data/*.bash tests/*.sh tests/*/*.sh
check desktop-file desktop-file-validate "$build"/data/*.desktop
check appstream appstream
check schema glib-compile-schemas --strict --dry-run data
check mime-types mime_types
check man-pages is_silent groff -man -ww -z data/*.1
exit $status
