"""Korean, the keyboard alone, screen readers, and windows of every size."""

import re

from driver import EASY, Atspi, GLib, WindowTest, has_state, name_of, wait_for, walk, xdotool

CONTROLS = {"push button", "toggle button", "check box", "combo box", "slider", "spin button", "table cell"}


class Listener:
    """Hears what a screen reader would be told to say."""

    def __init__(self):
        self.heard = []
        self.listener = Atspi.EventListener.new(lambda event: self.heard.append(str(event.any_data)))
        for kind in "object:property-change:accessible-description", "object:announcement":
            self.listener.register(kind)

    def wait_for(self, text):
        def has_heard():
            while GLib.MainContext.default().iteration(False):
                pass
            return any(text in one for one in self.heard)

        wait_for(has_heard, f"the announcement {text}")


def tab_to(app, name):
    for _ in range(60):
        node = app.find(name)
        if any(has_state(one, Atspi.StateType.FOCUSED) for one, _, _ in walk(node, into_cells=name == "Board")):
            return
        app.keys("Tab")
    raise AssertionError(f"Tab never reaches {name}")


class Reaching(WindowTest):
    def test_korean(self):
        app = self.start(env={"LANGUAGE": "ko"})
        app.read("해가 하나뿐입니다")
        app.keys("ctrl+Return")
        app.find("타임라인")
        # A Hangul layout sends its own letters: this one is on the key of S.
        app.keys("Home")
        xdotool("key", "--delay", 600, "Hangul_Nieun")  # xdotool maps it only for so long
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
        listener.wait_for("the only place for")
        app.keys("ctrl+Return")
        app.find("Timeline")
        app.keys("Home", "Right")
        listener.wait_for("Place 1 in row 1, column 3")
        tab_to(app, "Search tree")
        app.keys("Down", "Down", "Right")
        listener.wait_for("Depth 2, 2, still to come")
        app.keys("Return")
        listener.wait_for("Place 2 in row 1, column 4")
        tab_to(app, "Board")
        app.keys("Right", "Right", "Right", "Right", "Right", "Return", "c")
        listener.wait_for("in row 1, column 6: it breaks no rule")

    def test_every_control_has_a_name(self):
        app = self.start()
        for keys, sign in ([], "Solve"), (["ctrl+g"], "How Many"), (["Escape", "ctrl+i"], "Next Step"), (
                ["ctrl+Return"], "Timeline"), (["ctrl+question"], "Play or pause"):
            for key in keys:
                app.keys(key)
                if key == "Escape":
                    app.find("Solve")
            app.find(sign)
            unnamed = [(name_of(node.get_parent()), name) for node, name, role in walk(app.front())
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
        for node in app.nodes("push button"):
            box = node.get_extents(Atspi.CoordType.WINDOW)
            self.assertTrue(box.x + box.width <= 360 and box.y + box.height <= 640, node.get_name())
        xdotool("windowsize", app.x_window(), 1280, 800)
        app.find("Export")
        app.keys("F11", "ctrl+3")
        app.wait_until_gone("Export")
        app.wait_until_gone("Call Stack")
        app.keys("Escape")
        app.find("Export")
        app.find("Timeline")
