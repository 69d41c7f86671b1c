"""What Python is given to run. It loads the tracer from the brief, with nothing imported from the current folder.

The brief is each module's name and source, and then the program's, with a NUL between them. Compiling the modules
takes longer than many a program, so their code is kept in the file that the first argument names.
"""

import sys

sys.path[:] = filter(None, sys.path)
if sys.hexversion < 0x03090000:
    sys.exit("Python 3.9+")


def compile_all(parts: "list[bytes]", path: str) -> "list[object]":
    import marshal
    import os
    try:
        with open(path, "rb") as file:
            key, kept = marshal.loads(file.read())
        if key == [sys.version, parts]:
            return list(kept)
    except (OSError, ValueError, EOFError, TypeError):
        pass
    codes = [compile(text, name.decode(), "exec") for name, text in zip(parts[::2], parts[1::2])]
    try:
        with open(f"{path}.{os.getpid()}", "wb") as draft:
            marshal.dump(([sys.version, parts], codes), draft)
        os.replace(draft.name, path)
    except OSError:
        pass
    return list(codes)


def start(cache: str, *arguments: str) -> None:
    before = set(sys.modules)
    with open(4, "rb") as brief:
        *parts, source = brief.read().split(b"\0")
    for name, code in zip(map(bytes.decode, parts[::2]), compile_all(parts, cache)):
        module = sys.modules[name] = type(sys)(name)
        exec(code, vars(module))  # type: ignore[arg-type]
    module.main(source, before, *arguments)


start(*sys.argv[1:])
