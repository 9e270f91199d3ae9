// The lines of a message or a picture.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildLines, maxNamedWinners } from "../src/summary.ts";
import { createRandom } from "./random.js";

const randomBelow = createRandom();

function generateGroups() {
  const sizes = Array.from(
    { length: 1 + randomBelow([4, 130][randomBelow(2)]) },
    () => 1 + randomBelow([1, 6, 200][randomBelow(3)]),
  );
  return sizes.map((size, group) => ({
    result: `result ${group}`,
    players: Array.from({ length: size }, (_, player) => `${group} ${player}`),
  }));
}

test("each player is named or counted once, under their own result", () => {
  for (let iteration = 0; iteration < 600; ++iteration) {
    const groups = generateGroups();
    const results = groups.map(({ result }) => result);
    const blank = randomBelow(2) ? results.at(-1) : undefined;
    const lines = buildLines({ blank }, groups);
    const coveredResults = lines.flatMap(({ result, players, more }) => {
      const [first, last = first] = result.split(" … ");
      const members = groups.slice(results.indexOf(first), results.indexOf(last) + 1);
      const allPlayers = members.flatMap((group) => group.players);
      assert.equal(players.length + more, allPlayers.length);
      assert.deepEqual(players, allPlayers.slice(0, players.length));
      return members.map((group) => group.result);
    });
    assert.deepEqual(coveredResults, results);

    const namedCount = lines.flatMap((line) => line.players).length;
    const winnerCount = groups.flatMap(({ result, players }) =>
      result === blank ? [] : players,
    ).length;
    if (winnerCount <= maxNamedWinners) assert.equal(namedCount, winnerCount);
    assert.ok(namedCount <= maxNamedWinners);
  }
});
