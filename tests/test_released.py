"""The programs print what those of 1.0.0 did, on any system.

    test_released.py PATH_OF_DARI_LADDER [EMULATOR...]

data/released/runs.json has the arguments, input and output of runs of 1.0.0. Never update one.
"""

import json
import pathlib
import shutil
import subprocess
import sys
import tempfile
import unittest

LADDER, EMULATOR = pathlib.Path(sys.argv[1]), sys.argv[2:]
DATA = pathlib.Path(__file__).parent / "data"


def run(program, *arguments, stdin="", directory=None):
    command = [*EMULATOR, LADDER.with_stem(f"dari-{program}"), *arguments]
    done = subprocess.run(
        command, input=stdin.encode(), capture_output=True, cwd=directory, check=False
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


class Released(unittest.TestCase):
    def test_every_run_reproduces_its_stored_output(self):
        for each in json.loads((DATA / "released/runs.json").read_bytes()):
            with self.subTest(each["command"]):
                self.assertEqual(
                    run(*each["command"], stdin=each["input"])[:2], (0, each["output"])
                )

    def test_korean_file_names(self):
        with tempfile.TemporaryDirectory() as directory:
            shutil.copy(DATA / "lists/roster-excel.csv", f"{directory}/명렬표.csv")
            shutil.copy(DATA / "released/lunch.json", f"{directory}/점심🍀.json")
            flags = ["--column", "이름", "--results", "청소", "--counts", "8", "--format", "csv"]
            _, out, err = run("ladder", "--names-file", "명렬표.csv", *flags, directory=directory)
            self.assertTrue(out.startswith("\ufeffplayer,result\r\n강도현,청소\r\n"), out)
            self.assertIn("8명을 읽었습니다", err)
            replay = run(
                "ladder",
                "--replay",
                "점심🍀.json",
                "--format",
                "groups",
                directory=directory,
            )
            self.assertEqual(replay[:2], (0, "당첨: 민수\n꽝: 지영, 하늘, bo\n"))


unittest.main(argv=sys.argv[:1])
