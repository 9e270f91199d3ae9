"""A real terminal for tests."""

import os
import pathlib
import subprocess
import tempfile
import time
import unittest


class TmuxCase(unittest.TestCase):
    """Each test has a shell in a window of 80 by 24, with `programs` on its PATH."""

    programs = ""

    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.directory = pathlib.Path(directory.name)
        shell = (
            f"env PS1='ready> ' PATH='{self.programs}:{os.environ['PATH']}' bash --norc --noprofile"
        )
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", directory.name, shell)
        self.addCleanup(self.tmux, "kill-server")
        self.wait_for("ready>")

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self.directory / "socket", *arguments]
        return subprocess.check_output(
            command, encoding="utf-8", env={"LC_ALL": "C.UTF-8"} | dict(os.environ)
        )

    def type(self, line):
        self.tmux("send-keys", "-l", line + "\r")

    def capture_screen(self, spaces):
        return self.tmux("capture-pane", "-p").replace(" ", " " if spaces else "")

    def wait_until(self, read, text, times=1):
        """Returns the first result of `read()` that contains `text` at least `times` times."""
        deadline = time.monotonic() + 30
        while (content := read()).count(text) < times:
            self.assertLess(time.monotonic(), deadline, f"No {text!r} in:\n{content}")
            time.sleep(0.02)
        return content

    def wait_for(self, text, times=1, spaces=True):
        return self.wait_until(lambda: self.capture_screen(spaces), text, times)
