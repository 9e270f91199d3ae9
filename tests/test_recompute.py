"""docs/recompute.py, which shares nothing with dari, computes the results that dari-ladder does."""

import itertools
import json
import pathlib
import subprocess
import sys
import tempfile
import unicodedata

ladder, recompute = sys.argv[1:]
pasted = [
    "42 ",
    unicodedata.normalize("NFD", "점심"),
    "\ufeff 3\u00a0\u3000 11\u200b\u3164 \u200d\r\n",
    "❤️👨‍👩‍👧 🏴\U000e0067\U000e007f a\U000e0067",
]
clean = [("1", 2), ("점심", 4), ("3 11 19 24 37 42", 500), ("긴" * 300, 50000)]
for seed, players in clean + [(seed, 30) for seed in pasted]:
    names = "\n".join(str(name) for name in range(players))
    draw = subprocess.check_output(
        [ladder, "--names-file", "-", "--seed", seed, "--format", "json"], input=names.encode()
    )
    expected = [each["result"] for each in json.loads(draw)["assignments"]]
    printed = subprocess.check_output([sys.executable, recompute, seed, str(players)], text=True)
    if printed.split() != expected:
        sys.exit(f"They differ for the seed {seed!r} and {players} players")

for seed, rows in [("1", "0 2/1//0"), ("점심", "3/2/1/0/"), ("3 11", "")]:
    flags = ["--names", "a,b,c,d,e", "--seed", seed, "--rows", rows, "--format", "json"]
    draw = json.loads(subprocess.check_output([ladder, *flags]))
    printed = subprocess.check_output([sys.executable, recompute, seed, "5", rows], text=True)
    if printed.split() != [each["result"] for each in draw["assignments"]]:
        sys.exit(f"They differ for the rows {rows!r}")

with tempfile.TemporaryDirectory() as directory:
    path = f"{directory}/draw.json"
    for seed, rule in itertools.product("123", ([], ["--folded"], ["--rows", "0 2/1/3"])):
        flags = ["--names", "a*3,b,c*2,d,e*9", "--tickets", "suffix", "--gift-exchange", *rule]
        command = [ladder, *flags, "--seed", seed, "--output", path]
        subprocess.run(command, capture_output=True, check=True)
        draw = json.loads(pathlib.Path(path).read_bytes())
        printed = subprocess.check_output([sys.executable, recompute, path], text=True)
        results = [draw["typed_results"][int(number) - 1] for number in printed.split()]
        if results != [each["result"] for each in draw["assignments"]]:
            sys.exit(f"They differ for {command}")

for arguments in [["a\U00013439", "4"], ["1", "4", "0 1"], ["1", "4", "3"]]:
    run = subprocess.run([sys.executable, recompute, *arguments], capture_output=True, check=False)
    if run.stdout or run.returncode == 0:
        sys.exit(f"It did not reject {arguments}")

hidden = subprocess.run(
    [sys.executable, recompute, "42\u200c", "4"], capture_output=True, text=True, check=False
)
if "U+200C" not in hidden.stderr:
    sys.exit("An invisible character changed the draw without a word")
