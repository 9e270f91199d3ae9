"""Times shell commands in turn, so that a change in the machine's load affects them alike.

    interleave.py ROUND_COUNT BASELINE_COMMAND COMMAND...

Prints each command's fastest time, and the median of its ratios to the baseline in the same round.
"""

import statistics
import subprocess
import sys
import time


def measure_seconds(command: str) -> float:
    """Returns the wall time of `command`. Raises unless its status is 0, or 2 for offers."""
    start = time.perf_counter()
    process = subprocess.run(
        command, shell=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False
    )
    if process.returncode not in (0, 2):
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - start


def main() -> None:
    round_count, commands = int(sys.argv[1]), sys.argv[2:]
    rounds = [[measure_seconds(command) for command in commands] for _ in range(round_count)]
    print("fastest ms  median ratio")
    for index, command in enumerate(commands):
        fastest = min(times[index] for times in rounds)
        ratio = statistics.median(times[index] / times[0] for times in rounds)
        print(f"{1000 * fastest:10.1f}  {ratio:12.2f}  {command}")


if __name__ == "__main__":
    main()
