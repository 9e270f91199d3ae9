// The reveal's state machine, under random events, double presses and reloads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { computeProgress, doublePressMs, transition } from "../src/draw/reveal.ts";
import { createRandom } from "./random.js";

const randomBelow = createRandom();

function generateLottery() {
  const playerCount = 2 + randomBelow(20);
  const players = [];
  for (let player = 0; player < playerCount; ++player)
    players.splice(randomBelow(player + 1), 0, player);
  const winners = new Map();
  while (players.length > 0 && randomBelow(4) > 0)
    winners.set(`prize ${winners.size}`, players.splice(0, 1 + randomBelow(4)));
  const calls = new Map([...winners].map(([result, members]) => [result, members.length]));
  return { playerCount, calls, getWinners: (result) => winners.get(result) };
}

function generateEvent({ playerCount }) {
  const events = [
    ...Array(6).fill({ type: "next" }),
    { type: "finish" },
    { type: "finish" },
    { type: "restore" },
    { type: "player", player: randomBelow(playerCount) },
    { type: "call", result: `prize ${randomBelow(4)}` },
    { type: "setMode", isOneByOne: randomBelow(2) === 1 },
  ];
  return randomBelow(80) === 0 ? { type: "confirmAll" } : events[randomBelow(events.length)];
}

const countShownSteps = ({ reveals, isRunning }) => reveals.length - Number(Boolean(isRunning));

/** Asserts that `step`, which no confirmation started, uncovers one player or one result. */
function assertIsOneStep({ reveal, players }, before, lottery) {
  const { isRevealed } = computeProgress(before, lottery);
  if (reveal === "all") {
    const called =
      lottery.calls.size > 0 ? [...lottery.calls.keys()].flatMap(lottery.getWinners) : players;
    assert.deepEqual(
      called.filter((player) => !isRevealed[player]),
      [],
    );
  } else if (typeof reveal === "number" || before.isOneByOne) {
    assert.equal(players.length, 1);
  } else {
    assert.notEqual(players.length, 0);
    assert.ok(players.every((player) => lottery.getWinners(reveal.result).includes(player)));
  }
}

test("only a confirmation reveals more than one step, and each player is announced once", () => {
  for (let iteration = 0; iteration < 1500; ++iteration) {
    const lottery = generateLottery();
    const skipsBuildUp = randomBelow(2) === 1; // As with reduced motion.
    let [state, time] = [{ reveals: [] }, 0];
    while (!state.reveals.includes("all")) {
      const [before, event] = [state, generateEvent(lottery)];
      if (event.type === "restore") state = JSON.parse(JSON.stringify(state));
      time += doublePressMs + randomBelow(2000);
      for (let pressCount = 1 + randomBelow(2); pressCount > 0; --pressCount) {
        state = transition(state, event, time, lottery);
        if (skipsBuildUp) state = transition(state, { type: "finish" }, time, lottery);
        time += randomBelow(doublePressMs);
      }

      const newSteps = computeProgress(state, lottery).steps.slice(before.reveals.length);
      assert.ok(newSteps.length <= 1);
      if (event.type !== "setMode") assert.equal(state.isOneByOne, before.isOneByOne);
      if (event.type === "next") assert.equal(newSteps.length, before.isRunning ? 0 : 1);
      if (event.type === "confirmAll") continue;
      assert.ok(countShownSteps(state) - countShownSteps(before) <= 1);
      for (const step of newSteps) assertIsOneStep(step, before, lottery);
    }
    const announced = computeProgress(state, lottery).steps.flatMap(({ players, isLookup }) =>
      isLookup ? [] : players,
    );
    assert.deepEqual(
      announced.toSorted((left, right) => left - right),
      [...Array(lottery.playerCount).keys()],
    );
  }
});
