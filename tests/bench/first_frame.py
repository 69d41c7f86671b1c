"""Times programs from their start until they have painted on an empty, black X display. Rounds are interleaved."""

import ctypes
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROUNDS = 51
x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = x11.XGetImage.restype = x11.XDefaultRootWindow.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))
root = ctypes.c_void_p(x11.XDefaultRootWindow(display))


def is_painted():
    """Looks along the header bar. A window that is only mapped is all of one colour."""
    image = ctypes.c_void_p(x11.XGetImage(display, root, 20, 28, 300, 1, ctypes.c_long(-1), 2))
    colours = {x11.XGetPixel(image, x, 0) for x in range(0, 300, 2)}
    x11.XDestroyImage(image)
    return len(colours) > 2


def wait_until(painted):
    while is_painted() != painted:
        time.sleep(0.002)


def time_start(program):
    start = time.perf_counter()
    with subprocess.Popen([program], stderr=subprocess.DEVNULL) as process:
        wait_until(True)
        seconds = time.perf_counter() - start
        process.terminate()
    wait_until(False)
    return seconds


rounds = [[time_start(program) for program in sys.argv[1:]] for _ in range(ROUNDS)]
for program, times in zip(sys.argv[1:], zip(*rounds)):
    print(f"{'Start to first frame: ' + Path(program).name:68} {statistics.median(times) * 1000:10.2f} ms")
