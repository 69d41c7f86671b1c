#!/usr/bin/python3 -IS
"""Runs a compiler with the large library headers precompiled: precompile.py COMPILER ARGUMENT...

Most of a file's compile time is otherwise spent on GLib's and GTK's headers. A file gets only those that it includes
anyway, so a missing #include is still an error. This starts once for each file, and so imports little.
"""

import fcntl
import os
import re
import sys
import zlib

# Each tier includes those after it.
TIERS = [["adwaita.h", "gtksourceview/gtksource.h"], ["gtk/gtk.h"], ["gio/gio.h", "pango/pangocairo.h"], ["glib.h"]]
INCLUDE = re.compile(r'^#include ([<"])(.+)[>"]', re.MULTILINE)


def read(path):
    with open(path, encoding="utf-8") as file:
        return file.read()


def split_command(arguments):
    """Returns the source file of one of Meson's commands, and the flags that name no input or output."""
    flags, source, words = [], None, iter(arguments)
    for word in words:
        if word == "-c":
            source = next(words, None)
        elif word in ("-o", "-MQ", "-MF"):
            next(words)
        elif word != "-MD":
            flags.append(word)
    return source, flags


def find_large_headers(source, flags):
    """Those that `source` includes, by itself or through the project's headers."""
    folders = [flag[2:] for flag in flags if flag.startswith("-I")]
    files, reached = [source], set()
    for path in files:
        for bracket, name in INCLUDE.findall(read(path)):
            if bracket == "<":
                reached.add(name)
                continue
            places = (os.path.normpath(os.path.join(folder, name)) for folder in (os.path.dirname(path), *folders))
            found = next(filter(os.path.exists, places), None)
            if found and found not in files:
                files.append(found)
    return next(filter(None, ([name for name in tier if name in reached] for tier in TIERS)), [])


def name_variant(headers, flags):
    """Files can share a precompiled header if their flags differ only in where to search."""
    telling = {flag for flag in flags if not flag.startswith(("-I", "-isystem"))}
    return f"{zlib.crc32(repr((headers, sorted(telling))).encode()):08x}"


def is_current(header):
    try:
        made = os.stat(header + ".gch").st_mtime
        inputs = read(header + ".d").replace("\\\n", " ").split()[1:]
        return all(os.stat(path).st_ctime <= made for path in inputs)
    except FileNotFoundError:
        return False


def precompile(compiler, headers, flags):
    """Returns the header to include first, or None if it does not compile."""
    os.makedirs("precompiled", exist_ok=True)
    header = f"precompiled/{name_variant(headers, flags)}.h"
    with open(header + ".lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_current(header):
            with open(header, "w") as file:
                file.writelines(f"#include <{name}>\n" for name in headers)
            command = [compiler, *flags, "-MD", "-MF", header + ".d", "-o", header + ".new", "-x", "c-header", header]
            if os.spawnvp(os.P_WAIT, compiler, command) != 0:
                return None
            os.replace(header + ".new", header + ".gch")
    return header


def main(compiler, *arguments):
    first = []
    if "-MD" in arguments:  # the build itself, and not a probe or a link
        source, flags = split_command(arguments)
        headers = find_large_headers(source, flags)
        if headers and (header := precompile(compiler, headers, flags)):
            # After an upgrade the compiler passes over what the old one made, which is only slower.
            first = ["-include", header, "-fpch-deps", "-Wno-error=invalid-pch"]
    os.execvp(compiler, [compiler, *arguments, *first])


if __name__ == "__main__":
    main(*sys.argv[1:])
