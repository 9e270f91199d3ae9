"""Recomputes a fair draw without dari, by the steps in fairness.md.

    python3 recompute.py SEED PLAYERS [ROWS]
    python3 recompute.py RECORD

prints, for each player in input order, which result they get, counted from 1. ROWS is the ladder,
such as "0 2/1//0", if it was given before the seed. From a RECORD file, it takes the seed, the
number of players, a given ladder, the tickets and the exclusions.
"""

import json
import pathlib
import re
import sys
import unicodedata
from collections.abc import Iterator

FILLERS = "\u115f\u1160\u3164\uffa0"  # Letters that show nothing.
JOINERS = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180d\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
TAGS = re.compile("[\U000e0020-\U000e007f]")


def is_version_dependent(point: str) -> bool:
    """Returns true if dari and this Python may disagree on whether to keep `point`."""
    is_old = unicodedata.ucd_3_2_0.category(point) != "Cn" or point in "\u061c\u2064"
    return not is_old and unicodedata.category(point) in ("Cn", "Cf")


def clean_seed(seed: str) -> str:
    """Returns the seed as the programs read it: trimmed, with single spaces, and in NFC."""
    text = ""
    for point in seed:
        last = text[-1:] or " "
        if point.isspace() or point == "\u2800":
            text += "" if last == " " else " "
        elif JOINERS.match(point):
            text += "" if last == " " else point
        elif TAGS.match(point):
            text += point if last == "\U0001f3f4" or TAGS.match(last) else ""
        elif is_version_dependent(point):
            sys.exit(f"Versions of Unicode disagree about U+{ord(point):04X}. Use another seed.")
        elif unicodedata.category(point) != "Cf" and point not in FILLERS:
            text += point
    return unicodedata.normalize("NFC", text.rstrip(" "))


def seed_seq(values: bytes, n: int = 624) -> list[int]:
    """std::seed_seq::generate, for 624 words of 32 bits."""
    words, p, q, m = [0x8B8B8B8B] * n, 306, 317, max(len(values) + 1, n)
    added = [len(values)] + list(values) + [0] * n
    for k in range(m):
        x = words[k % n] ^ words[(k + p) % n] ^ words[(k - 1) % n]
        r1 = 1664525 * (x ^ x >> 27) % 2**32
        r2 = (r1 + k % n + added[k]) % 2**32
        words[(k + p) % n] = (words[(k + p) % n] + r1) % 2**32
        words[(k + q) % n] = (words[(k + q) % n] + r2) % 2**32
        words[k % n] = r2
    for k in range(m, m + n):
        x = (words[k % n] + words[(k + p) % n] + words[(k - 1) % n]) % 2**32
        r3 = 1566083941 * (x ^ x >> 27) % 2**32
        r4 = (r3 - k % n) % 2**32
        words[(k + p) % n] ^= r3
        words[(k + q) % n] ^= r4
        words[k % n] = r4
    return words


def mt19937_64(words: list[int]) -> Iterator[int]:
    """Yields the outputs of std::mt19937_64, seeded with those words."""
    state = [low + (high << 32) for low, high in zip(words[::2], words[1::2], strict=True)]
    while True:
        y = (state[0] & ~0x7FFFFFFF) | (state[1] & 0x7FFFFFFF)
        x = state[156] ^ y >> 1 ^ (0xB5026F5AA96619E9 if y & 1 else 0)
        state = state[1:] + [x]
        x ^= x >> 29 & 0x5555555555555555
        x ^= x << 17 & 0x71D67FFFEDA60000
        x ^= x << 37 & 0xFFF7EEE000000000
        yield x ^ x >> 43


def shuffle(engine: Iterator[int], size: int) -> list[int]:
    """Returns R. It starts with a new output of the engine."""
    pieces = (value >> shift & 0xFFFF for value in engine for shift in (0, 16, 32, 48))
    items = list(range(size))
    for m in range(size, 1, -1):
        j = next(x * m // 65536 for x in pieces if x * m % 65536 >= 65536 % m)
        items[m - 1], items[j] = items[j], items[m - 1]
    return items


def order_by_last_rail(rows: list[list[int]], player_count: int) -> list[int]:
    """Returns the player who ends on each rail."""
    players = list(range(player_count))
    for gaps in rows:
        rails = [rail for gap in gaps for rail in (gap, gap + 1)]
        if len(set(rails)) < len(rails) or not all(0 <= rail < player_count for rail in rails):
            sys.exit(f"The rungs of the row {gaps} touch, or lie outside the ladder.")
        for gap in gaps:
            players[gap], players[gap + 1] = players[gap + 1], players[gap]
    return players


def sample_outcomes(seed: str, rows: list[list[int]], tickets: list[int]) -> Iterator[list[int]]:
    """Yields each attempt's result for every player, who has that many `tickets`."""
    engine = mt19937_64(seed_seq(seed.encode("utf-8")))
    players = order_by_last_rail(rows, len(tickets))
    holders = [player for player in players for _ in range(tickets[player])]
    while True:
        ranked = sorted(zip(shuffle(engine, len(holders)), holders, strict=True))
        winners = dict.fromkeys(player for _, player in ranked)
        result_by_player = {player: result for result, player in enumerate(winners)}
        yield [result_by_player[player] for player in range(len(tickets))]


def recompute_record(path: str) -> list[int]:
    record = json.loads(pathlib.Path(path).read_bytes())
    if record["generator"] == "classic":
        sys.exit("A classic draw has no shuffle to recompute.")
    rows = record["rows"] if record["generator"] == "given" else []
    tickets = record.get("ticket_counts") or [1] * len(record["players"])
    excluded = [
        (player, record["typed_results"][result]) for player, result in record.get("exclusions", [])
    ]
    return next(
        outcome
        for outcome in sample_outcomes(record["seed"], rows, tickets)
        if all(record["typed_results"][outcome[player]] != label for player, label in excluded)
    )


def recompute_arguments(seed_text: str, player_count: str, rows_text: str = "") -> list[int]:
    seed = clean_seed(seed_text)
    if unusual := [
        f"U+{ord(point):04X}" for point in seed if point > "~" and not "가" <= point <= "힣"
    ]:
        print("Special characters in the seed:", *unusual, file=sys.stderr)
    rows = [
        [int(gap) for gap in row.split()]
        for row in unicodedata.normalize("NFKC", rows_text).split("/")
    ]
    return next(sample_outcomes(seed, rows, [1] * int(player_count)))


if __name__ == "__main__":
    arguments = sys.argv[1:]
    if len(arguments) not in (1, 2, 3):
        sys.exit(__doc__)
    results = recompute_arguments(*arguments) if arguments[1:] else recompute_record(arguments[0])
    print(*(result + 1 for result in results), sep="\n")
