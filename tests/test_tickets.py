"""Checks tickets, exclusions and teams through dari-ladder's flags.

test_tickets.py PATH_OF_DARI_LADDER
"""

import collections
import json
import pathlib
import re
import shlex
import subprocess
import sys
import tempfile
import unittest

LADDER = sys.argv[1]


class Flags(unittest.TestCase):
    def setUp(self):
        self.directory = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_ladder(self, names, flags):
        command = [LADDER, "--lang=en", "--names-file=-", *shlex.split(flags)]
        return subprocess.run(
            command,
            input=names,
            capture_output=True,
            encoding="utf-8",
            cwd=self.directory,
            check=False,
        )

    def draw(self, names, flags=""):
        """Returns the record, with the program's notes as `stderr`."""
        process = self.run_ladder(names, f"--format json {flags}")
        self.assertEqual(process.returncode, 0, process.stderr)
        return json.loads(process.stdout) | {"stderr": process.stderr}

    def reject(self, names, flags, message=""):
        """Asserts that nothing is drawn, and returns the flags of each offer."""
        process = self.run_ladder(names, flags)
        self.assertEqual((process.returncode, process.stdout), (2, ""))
        self.assertIn(message, process.stderr)
        return re.findall(r"^  (--.*)$", process.stderr, re.MULTILINE)

    def write_file(self, name, text):
        (self.directory / name).write_text(text, encoding="utf-8")

    def test_tickets_are_offered(self):
        for names, offer, players in [
            ("가람*3\n나래\n다온*2", "--tickets suffix", ["가람", "나래", "다온"]),
            ("Ora x3,Max3,Quin x2", "--tickets suffix", ["Ora", "Max3", "Quin"]),
            ("name,tickets\nOra,3\nPim,1\nQuin,2", "--tickets tickets", ["Ora", "Pim", "Quin"]),
        ]:
            offers = self.reject(names, "")
            self.assertEqual(offers[0], offer)
            record = self.draw(names, offer)
            self.assertEqual((record["players"], record["ticket_counts"]), (players, [3, 1, 2]))
            self.assertEqual(self.draw(names, offers[-1])["version"], 1)
        self.assertEqual(self.reject("name,weight\nOra,3\nPim,1", "")[-1], "--column 1")
        self.assertIn("--tickets repeats", self.reject("a\nb\na\nA", ""))
        self.assertEqual(self.draw("a\nb\na\nA", "--tickets repeats")["ticket_counts"], [3, 1])

    def test_zero_tickets_and_excluded_players_do_not_play(self):
        record = self.draw("a*2,b*0,c,d*4", "--tickets suffix --exclude C")
        self.assertEqual((record["players"], record["ticket_counts"]), (["a", "d"], [2, 4]))
        self.assertIn("Players with 0 tickets left out: 1", record["stderr"])

    def test_one_ticket_each_is_the_plain_draw(self):
        record, plain = (
            self.draw("a*1,b,c", "--tickets suffix --seed 1"),
            self.draw("a,b,c", "--seed 1"),
        )
        self.assertEqual(record | {"stderr": ""}, plain | {"stderr": ""})

    def test_bad_input_is_rejected(self):
        self.write_file("all.csv", "a,x\na,y\n")
        self.write_file("other.csv", "p,x\nq,y\n")
        self.write_file("teams.csv", "".join(f"p{n},{n % 4 + 1}\n" for n in range(100)))
        hundred = "\n".join(f"p{n}" for n in range(100))
        for names, flags, message in [
            ("a*1.5,b", "--tickets suffix", "tickets of 'a' must be a whole number"),
            ("name,n\na,-1\nb,\nc,2", "--tickets n", "tickets of 'b' must be a whole number"),
            ("a*50000,b", "--tickets suffix", "50001 tickets"),
            ("a\nb", "--tickets count", "column"),
            ("a*2,b", "--tickets suffix --classic", "--classic"),
            ("a,b", "--gift-exchange --odds", "--odds"),
            ("a,b", "--exclude c", "No player is named 'c'"),
            ("a,b", "--results x,y --avoid all.csv", "no result for 'a'"),
            ("a,b", "--results x,y --avoid other.csv", "No row of 'other.csv'"),
            ("a,b", "--results x,y --avoid all.csv --output all.csv", "--avoid reads"),
            (hundred, "--team-size 25 --avoid teams.csv", "Drop some"),
            ("a,b,c", "--team-size 3", "from 1 to 2"),
        ]:
            with self.subTest(flags):
                self.reject(names, flags, message)

    def test_a_gift_exchange_avoids_selves_and_earlier_pairs(self):
        names = "@a,b,c,d,e,f"
        self.assertIn("--gift-exchange", self.draw(names, f"--results {names}")["stderr"])
        for seed in range(10):
            self.run_ladder(names, f"--gift-exchange --seed first{seed} --output 1.csv")
            self.run_ladder(names, f"--gift-exchange --seed second{seed} --output 2.json")
            records = [
                self.draw(names, f"--gift-exchange --seed {flags}")
                for flags in (
                    f"first{seed}",
                    f"second{seed}",
                    f"{seed} --avoid 1.csv --avoid 2.json",
                )
            ]
            for first, second, third in zip(
                *(record["assignments"] for record in records), strict=True
            ):
                self.assertNotIn(
                    third["result"], (third["player"], first["result"], second["result"])
                )

    def test_avoid_skips_the_blank_and_counts_unmatched_rows(self):
        self.write_file("last.tsv", "No\tWho\tGot\n1\tANN\twin\n2\tBo\tpass\n3\tZed\tpass\n")
        record = self.draw("Ann,Bo,Cy", "--results win --fill pass --avoid last.tsv")
        self.assertEqual(record["exclusions"], [[0, 0]])
        self.assertIn("no result of this draw: 1", record["stderr"])

    def test_teams_are_even(self):
        results = self.draw(",".join("abcdefghij"), "--team-size 4")["results"]
        self.assertEqual(collections.Counter(results), {"1": 4, "2": 3, "3": 3})

    def test_the_check_compares_tickets_and_exclusions(self):
        self.write_file("x.csv", "a,1\n")
        self.write_file("y.csv", "b,1\n")
        for rule in ("", "--folded", "--rows 0/1"):
            flags = f"--seed 7 --tickets suffix {rule}"
            record = self.draw("a*3,b,c", f"{flags} --avoid x.csv")
            self.assertEqual(record["version"], 4)
            self.write_file("draw.json", json.dumps(record))
            check = f"{flags} --replay draw.json"
            self.assertEqual(self.draw("a*3,b,c", f"{check} --avoid x.csv")["rows"], record["rows"])
            self.reject("a*4,b,c", f"{check} --avoid x.csv", "'a*3' != 'a*4'")
            self.reject("a*3,b,c", f"{check} --avoid y.csv", "'a : 1' != 'b : 1'")
            self.reject("a*3,b,c", check, "other exclusions")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
