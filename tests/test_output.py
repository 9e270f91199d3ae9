"""Checks that --output never loses data: test_output.py PATH_OF_DARI_LADDER"""

import json
import os
import pathlib
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest

LADDER = sys.argv.pop(1)
DRAW = "./dari-ladder --lang en --names Ann,Bo"
NOBODY = 65534


class Output(unittest.TestCase):
    def setUp(self):
        self.directory = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.directory.chmod(0o755)
        shutil.copy(LADDER, self.directory)  # So that an unprivileged user can run it.
        self.file = self.directory / "old.txt"
        self.file.write_text("old\n")

    def run_shell(self, command, **options):
        return subprocess.run(
            ["bash", "-c", command],
            capture_output=True,
            encoding="utf-8",
            cwd=self.directory,
            check=False,
            **options,
        )

    def assert_unchanged(self):
        self.assertEqual(self.file.read_text(), "old\n")
        self.assertEqual(sorted(os.listdir(self.directory)), ["dari-ladder", "old.txt"])

    def test_a_file_that_the_shell_opened_is_appended_to(self):
        for target in ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>", "old.txt >>"]:
            with self.subTest(target):
                self.file.write_text("old\n")
                self.assertEqual(self.run_shell(f"{DRAW} --output {target}old.txt").returncode, 0)
                self.assertRegex(self.file.read_text(), r"(?s)^old\n.*Ann : ")

    def test_the_extension_of_another_format_is_rejected(self):
        for name in ["x.xlsx", "x.PNG", "x.pdf", "x.hwp", "x.tsv"]:
            process = self.run_shell(f"{DRAW} --output {name}")
            self.assertEqual(process.returncode, 2)
            self.assertIn("add --format", process.stderr)
        self.assert_unchanged()
        for flags in ["x.xlsx --format csv", "x", "x.2027-01-10", ".x"]:
            self.assertEqual(self.run_shell(f"{DRAW} --output {flags}").returncode, 0)

    def test_a_signal_leaves_nothing_partial(self):
        names = ",".join(map(str, range(10000)))
        for name, number in [("old.txt", signal.SIGINT), ("new.txt", signal.SIGTERM)]:
            process = subprocess.Popen(
                [LADDER, "--names", names, "--height", "10000", "--output", name],
                cwd=self.directory,
                stderr=subprocess.DEVNULL,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            while process.poll() is None and len(os.listdir(self.directory)) == 2:
                time.sleep(0.001)
            process.send_signal(number)
            self.assertEqual(process.wait(), -number)
            self.assert_unchanged()

    def test_a_failed_write_leaves_nothing_partial(self):
        for name in ["old.txt", "new.txt"]:
            process = self.run_shell(
                f"trap '' XFSZ; ulimit -f 1; {DRAW} --height 9999 --output {name}"
            )
            self.assertIn("could not be written", process.stderr)
            self.assert_unchanged()

    def test_a_symbolic_link_is_followed_and_kept(self):
        for target in ["old.txt", "new.txt", "missing/new.txt", "link"]:
            link = self.directory / "link"
            link.unlink(missing_ok=True)
            link.symlink_to(target)
            process = self.run_shell(f"{DRAW} --output link")
            self.assertEqual(str(link.readlink()), target)
            if target == "link":
                self.assertIn("levels of symbolic links", process.stderr)
            elif "/" in target:
                self.assertIn("No such file or directory", process.stderr)
            else:
                self.assertIn("Ann : ", (self.directory / target).read_text())

    def test_a_read_only_directory_or_file_is_named(self):
        user = {"user": NOBODY} if os.geteuid() == 0 else {}
        self.addCleanup(self.directory.chmod, 0o755)
        for directory_mode, file_mode, cause in [
            (0o555, 0o666, "No new file can be created in its directory"),
            (0o777, 0o444, "The file cannot be written: 'old.txt' (Permission denied)"),
        ]:
            self.directory.chmod(directory_mode)
            self.file.chmod(file_mode)
            self.assertIn(cause, self.run_shell(f"{DRAW} --output old.txt", **user).stderr)
            self.assert_unchanged()

    def test_stderr_has_the_fresh_seed_and_the_players(self):
        notes = self.run_shell(f"{DRAW} --output draw.json").stderr
        seed = json.loads((self.directory / "draw.json").read_text())["seed"]
        self.assertEqual(notes, f"Read 2 players (Ann, Bo)\nseed: {seed}\n")


unittest.main()
