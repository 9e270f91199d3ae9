"""The programs in a real terminal, which is tmux: test_terminal.py DIRECTORY_OF_THE_PROGRAMS"""

import pathlib
import subprocess
import sys
import unittest

from support.tmux import TmuxCase

PROGRAMS = sys.argv.pop(1)
QUESTION = "Whose result"


class Terminal(TmuxCase):
    programs = PROGRAMS

    def assert_tidy(self):
        self.assertEqual(
            self.tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}"), "0 1 1\n"
        )

    def test_a_picture_never_wraps(self):
        for turn, flags in enumerate(
            ["--names $(seq -s, 14)", "--names a,b,c,d,e --results x --fill '스타벅스 아메리카노'"]
        ):
            self.type(f"clear; dari-ladder --lang en {flags}; echo done$((1 + {turn}))")
            screen = self.wait_for(f"done{1 + turn}")
            self.assertIn("wider than the window", screen)
            self.assertNotIn("-|", screen)
            self.assertIn(" : ", screen)
        self.type("clear; dari-ladder --names $(seq -s, 13) --height 4")
        self.assertEqual(self.wait_for("13 : ").count("|"), 13 * 4)

    def test_a_line_that_the_terminal_cuts_is_rejected(self):
        self.type("dari-ladder --lang en")
        self.wait_for("names")
        names = self.directory / "names"
        names.write_text(",".join(f"p{n:03}" for n in range(1000)) + "\n")
        self.tmux("load-buffer", names, ";", "paste-buffer")
        self.wait_for("[ERROR] The input is too long")
        self.type("a,b")
        self.wait_for("Enter the results")

    def test_one_picture_is_redrawn_and_the_result_waits_for_the_path(self):
        flags = "--lang en --names 민수,b,c --results x,y,z --seed 1 --height 12"
        results = subprocess.check_output(
            [f"{PROGRAMS}/dari-ladder", *flags.split()], encoding="utf-8"
        ).splitlines()[-3:]
        self.type(f"NO_COLOR=1 dari-ladder {flags} --hide")
        self.assertNotIn("--|", self.wait_for(QUESTION))
        log = self.directory / "output"
        log.touch()
        self.tmux("pipe-pane", f"cat >>{log}")
        self.type("")
        self.assertIn("  .  ", self.wait_for(results[0]))
        output = self.wait_until(lambda: log.read_text(errors="replace"), results[0])
        frames = output.split("\x1b[H")[1:]
        # One frame per row, and then the whole path. Only the last has the result.
        self.assertEqual([results[0] in frame for frame in frames], [False] * 12 + [True])
        self.assertNotIn("--", frames[0], "no rung shows before the path reaches it")
        self.assertEqual(self.wait_for(QUESTION).count("x     y     z"), 1)
        self.type("all")
        screen = self.wait_for("\n".join(results))
        self.assertNotIn(".", screen[screen.index("Ladder") :])
        self.assert_tidy()

    def test_a_large_ladder_and_ctrl_c_leave_the_screen_tidy(self):
        self.type(
            "seq -f p%g 300 | dari-ladder --lang en --names-file - --height 500 --seed 7 --hide"
        )
        self.assertIn("rails 1-13 of 300  rows 1-1", self.wait_for(QUESTION))
        self.type("p200")
        self.assertIn("Ladder: p200", self.wait_for("p200 : "))
        self.assertIn("rows 487-500 of 500", self.wait_for(QUESTION))
        self.type("p7")
        self.wait_for("Ladder: p7")
        self.tmux("send-keys", "C-c")
        screen = self.wait_for("ready>", 2)
        self.assertIn("seed: 7", screen)
        self.assertNotIn("Ladder:", screen)
        self.assert_tidy()

    def test_the_notes_are_seen_before_the_first_reveal(self):
        record = pathlib.Path(__file__).parent.resolve() / "data/released/classic.json"
        self.type(f"dari-ladder --lang en --replay {record} --hide")
        screen = self.wait_for(QUESTION)
        self.assertTrue(screen.startswith("Ladder"), screen)
        for note in ["(5 players)", "the odds are not equal"]:
            self.assertIn("".join(note.split()), "".join(screen.split()))
        self.assertNotIn("seed: ", screen)
        self.type("all")
        self.wait_for("seed: ")

    def test_ctrl_z_leaves_the_second_screen_and_fg_redraws_it(self):
        self.type("dari-ladder --lang en --names ann,bo,cy --hide")
        before = self.wait_for(QUESTION)
        self.tmux("send-keys", "C-z")
        self.assertNotIn("Ladder", self.wait_for("Stopped"))
        self.assert_tidy()
        self.type("fg")
        self.assertEqual(self.wait_for(QUESTION).splitlines()[:10], before.splitlines()[:10])
        self.type("bo")
        self.wait_for("bo : ")

    def test_the_dialogue_prints_its_seed_before_the_picture(self):
        self.type("dari-ladder --lang en --seed 42 --results x,y --height 2")
        self.wait_for("names")
        self.type("a,b")
        screen = self.wait_for(QUESTION)
        self.assertLess(screen.index("seed: 42"), screen.index("Ladder"))


unittest.main()
