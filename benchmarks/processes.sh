#!/usr/bin/env bash
# Times whole processes and compilations against their baselines.
# Usage: benchmarks/processes.sh BUILD_DIR
set -euo pipefail
include=$(cd "$(dirname "$0")/../include" && pwd)
cd "$1"
interleave() { python3 "$include/../benchmarks/interleave.py" "$@"; }

printf 'pobi,honux,crong,jk\n꽝,5000,꽝,3000\n5\npobi\nall\n' >ladder.in
printf '3\nD\nR\nU\nD\nU\n' >bridge.in # A fall, a retry and a crossing, with the seed below.
interleave 1000 ./benchmarks/empty-program './dari-ladder <ladder.in' './dari-bridge --seed dari <bridge.in'

seq 1000 >numbers.txt
interleave 50 ./benchmarks/plain-program './dari-ladder --height 1000 --names-file numbers.txt'

python3 -c 'import random
names = ["김이박최정"[n % 5] + chr(0xAC00 + n // 11172) + chr(0xAC00 + n % 11172)
         for n in random.Random(1).sample(range(11172**2), 50000)]
with open("names.txt", "w") as plain, open("titled.txt", "w") as titled, open("chat.txt", "w") as chat:
    print(*names, sep="\n", file=plain)
    print("참가자 명단입니다", *names, sep="\n", file=titled)
    for line in range(50000):
        print(f"[{names[line * 7 % 5000]}] [오후 {line % 12 + 1}:{line % 50 + 10}] 저요 {line}", file=chat)'
read_list='./dari-ladder --format csv --names-file'
interleave 200 'sort -u names.txt | shuf' "$read_list names.txt"

head -n 10000 names.txt | sed 's/$/*5/' >tickets.txt
sed 's/$/*1/' names.txt | sed '1s/1$/2/; $d' >most-tickets.txt # 49,999 players with 50,000 tickets.
# The second and third print offers.
interleave 50 "$read_list "{names.txt,titled.txt,chat.txt,{,most-}'tickets.txt --tickets suffix'} \
    "$read_list names.txt --gift-exchange"

printf '#include <%s>\n' algorithm iostream random string vector >standard.cpp
for header in dari lottery json text; do
    printf '#include <dari/%s.hpp>\n' "$header" >"$header.cpp"
done
cp "$include"/../examples/{bridge,ladder}.cpp .
interleave 5 "${CXX:-g++} -std=c++23 -I'$include' -c "{standard,dari,lottery,json,text,bridge,ladder}.cpp
