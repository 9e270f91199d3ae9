"""Checks how dari-ladder reads each list of the corpora in data/lists.

    test_lists.py PATH_OF_DARI_LADDER

Each list has its made-up `text`, the right `players`, and the expected `outcome`: "read" without a
question, "offer 1" to "offer 3" for the offer that has those players, or "no offer".
"""

import concurrent.futures
import json
import pathlib
import re
import shlex
import subprocess
import sys
import unicodedata
import unittest

LADDER = sys.argv[1]
LIST_DIRECTORY = pathlib.Path(__file__).parent / "data/lists"


def normalize_names(names):
    return [unicodedata.normalize("NFKC", name).removeprefix("@").split() for name in names]


def run_reader(text, flags=""):
    """Returns the players, or None if the list is rejected, and the flags of each offer."""
    command = [LADDER, "--lang=en", "--names-file=-", "--format=json", *shlex.split(flags)]
    process = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    assert process.returncode in (0, 2), text
    players = normalize_names(json.loads(process.stdout)["players"]) if process.stdout else None
    return players, re.findall(r"^  (--.*)$", process.stderr.decode(), re.MULTILINE)


def classify_outcome(case):
    expected = normalize_names(case["players"])
    players, offers = run_reader(case["text"])
    if players is not None:
        return "read" if players == expected else "misread"
    for number, flags in enumerate(offers, 1):
        if run_reader(case["text"], flags)[0] == expected:
            return f"offer {number}"
    return "no offer"


class Lists(unittest.TestCase):
    def test_outcomes(self):
        for name in ("corpus.json", "more.json", "notices.json"):
            cases = json.loads((LIST_DIRECTORY / name).read_bytes())
            with concurrent.futures.ThreadPoolExecutor(2) as pool:
                for case, outcome in zip(cases, pool.map(classify_outcome, cases), strict=True):
                    with self.subTest(name, text=case["text"]):
                        self.assertEqual(outcome, case["outcome"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
