"""The Windows programs on Wine's console: test_console.py DIRECTORY_OF_THE_PROGRAMS"""

import subprocess
import sys
import time
import unittest

from support.tmux import TmuxCase

PROGRAMS = sys.argv.pop(1)


class Console(TmuxCase):
    def wait_until_read(self):
        """Wine leaves line mode only at its first read, and garbles keys that come sooner."""
        terminal = self.tmux("display", "-p", "#{pane_tty}").strip()
        deadline = time.monotonic() + 30
        while b"-icanon" not in subprocess.check_output(["stty", "-a", "-F", terminal]):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def test_korean_input_yields_the_same_game_as_on_linux(self):
        self.type(
            f"wine '{PROGRAMS}/dari-ladder.exe' --seed 점심 --fill 꽝 --height 8 --trace 지영"
        )
        for question, answer in [
            ("이름을", "민수,지영,하늘,bo"),
            ("결과를", "당첨"),
            ("사람은?", "all"),
        ]:
            self.wait_for(question, spaces=False)
            self.wait_until_read()
            self.type(answer)
        screen = self.wait_for("bo:꽝", spaces=False)
        self.assertIn("민수:당첨", screen)  # As in data/released/lunch.json.
        self.assertIn("(seed):점심", screen)

    def test_ctrl_c_at_a_prompt_ends_it_without_an_error(self):
        self.type(f"wine '{PROGRAMS}/dari-ladder.exe' --lang en")
        self.wait_for("names")
        self.wait_until_read()
        self.tmux("send-keys", "C-c")
        self.assertNotIn("ERROR", self.wait_for("ready>", 2))


unittest.main()
