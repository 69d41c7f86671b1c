"""Korean, the keyboard alone, screen readers, and windows of every size."""

import os
import re

from driver import EASY, Atspi, GLib, WindowTest, ask, name_of, run, wait_for, xdotool

CONTROLS = {"push button", "toggle button", "check box", "combo box", "slider", "spin button", "table cell"}


class Listener:
    """Hears what a screen reader would be told to say."""

    def __init__(self):
        self.heard = []
        self.listener = Atspi.EventListener.new(self.hear)
        for kind in "property-change:accessible-description", "announcement":
            self.listener.register(f"object:{kind}")

    def hear(self, event):
        self.heard.append(str(event.any_data))

    def catch_up(self):
        while GLib.MainContext.default().iteration(False):
            pass
        return self

    def wait_for(self, text):
        wait_for(lambda: any(text in one for one in self.catch_up().heard), f"the announcement {text}")


def set_keymap(keymap):
    run("xkbcomp", "-", os.environ["DISPLAY"], input=keymap)


class Reaching(WindowTest):
    def test_korean(self):
        # A Hangul layout sends its own letters, such as this one on the key of S.
        keymap = run("xkbcomp", os.environ["DISPLAY"], "-")
        self.addCleanup(set_keymap, keymap)
        set_keymap(re.sub(r"key <AC02> \{.*?\};", "key <AC02> { [ Hangul_Nieun ] };", keymap, flags=re.DOTALL))
        app = self.start(env={"LANGUAGE": "ko"})
        app.read("해가 하나뿐입니다")
        app.keys("ctrl+u", "Right", "Right", "4", "question")
        app.find(re.compile("깊이 1, .*추측으로 되돌아가기"))
        app.keys("ctrl+Return")
        app.find("타임라인")
        app.keys("Home", "Hangul_Nieun")
        app.read("풀었습니다")

    def test_the_preferences_stay(self):
        kept = {"GSETTINGS_BACKEND": "keyfile"}
        app = self.start(env=kept)
        app.keys("ctrl+comma")
        app.select("Language", 2)
        app.press("Restart")
        app.wait_for_restart()
        app.read("해가 하나뿐입니다")
        app.quit()
        self.start(env=kept).read("해가 하나뿐입니다")

    def test_a_screen_reader_hears_the_status_and_the_narration(self):
        app = self.start(self.write("puzzle.txt", EASY))
        app.wait_for_board(EASY)
        listener = Listener()
        app.keys("Right", "Right", "5")
        listener.wait_for("No solution")
        app.find("Row 1, column 3, 5, clue, clashes", "table cell")
        app.keys("ctrl+z", "ctrl+h")
        listener.wait_for("Look at box")
        app.keys("ctrl+h", "ctrl+h")
        listener.wait_for("the only place for")
        app.keys("ctrl+Return")
        app.find("Timeline")
        app.keys("Home", "Right")
        listener.wait_for("Place 1 in row 1, column 3")
        app.tab_to("Search tree")
        app.keys("Down", "Down", "Right")
        listener.wait_for("r1c4\xa0←\xa02\nDepth 2, still to come")
        app.keys("Return")
        listener.wait_for("Place 2 in row 1, column 4")
        app.tab_to("Board")
        app.keys("Right", "Right", "Right", "Right", "Right", "Return", "c")
        listener.wait_for("in row 1, column 6: it breaks no rule")

    def test_every_control_has_a_name(self):
        app = self.start()
        for keys, sign in ([], "Solve"), (["ctrl+g"], "How Many"), (["Escape", "ctrl+i"], "Next Step"), (
                ["ctrl+u", "Right", "Right", "4", "question", "Return"], "Digit Picker"), (
                ["ctrl+Return"], "Timeline"), (["ctrl+e"], "Save…"), (["Escape", "ctrl+question"], "Play or pause"):
            for key in keys:
                app.keys(key)
                if key == "Escape":
                    wait_for(lambda: len(app.windows()) == 1, "the dialog to close")
            app.find(sign)
            unnamed = [(name_of(node.get_parent()), name) for node, name, role in app.survey()
                       if role in CONTROLS and re.fullmatch("|(Gtk|Adw|Rt).*", name)]
            self.assertEqual(unnamed, [])

    def test_a_phone_and_a_projector(self):
        app = self.start()
        xdotool("windowsize", app.x_window(), 360, 640)
        app.wait_until_gone("Export")
        self.assertIn("360x640", xdotool("getwindowgeometry", app.x_window()))
        app.press("Watch")
        app.press("Tree")
        app.find("Search tree")

        def list_overflowing():
            boxes = [(node, node.get_extents(Atspi.CoordType.WINDOW)) for node in app.nodes("push button")]
            return [node.get_name() for node, box in boxes if box.x + box.width > 360 or box.y + box.height > 640]

        self.assertEqual(ask(list_overflowing, "the buttons' places"), [])
        xdotool("windowsize", app.x_window(), 1280, 800)
        app.find("Export")
        app.keys("F11", "ctrl+3")
        app.wait_until_gone("Export")
        app.wait_until_gone("Call Stack")
        app.keys("Escape")
        app.find("Export")
        app.find("Timeline")
