// The controls and the winners of a draw that goes prize by prize, or team by team.
import type { VNode } from "preact";
import { words } from "../words";
import { GroupCards } from "./cards";
import { type DrawViewModel, dispatch } from "./game";

const maxCallButtons = 8;

/** A button for each result, if there are few. One that has been called keeps its position. */
export function Calls({ viewModel }: { viewModel: DrawViewModel }): VNode {
  const w = words();
  const { lottery, remainingCalls, isOneByOne } = viewModel;
  const toggleMode = (): void => dispatch(viewModel, { type: "setMode", isOneByOne: !isOneByOne });
  return (
    <div id="prizes" class="row calls" role="group" aria-label={w.results}>
      {lottery.calls.size <= maxCallButtons &&
        [...lottery.calls.keys()].map((result) => (
          <button
            key={result}
            aria-disabled={!remainingCalls.includes(result)}
            onClick={() => dispatch(viewModel, { type: "call", result })}
          >
            <bdi>{result}</bdi>
          </button>
        ))}
      {[...lottery.calls.values()].some((count) => count > 1) && (
        <button id="one-by-one" class="quiet" aria-pressed={isOneByOne} onClick={toggleMode}>
          {w.oneByOne}
        </button>
      )}
    </div>
  );
}

/** The results that have been called, with their winners so far. */
export function Winners({
  viewModel: { summary, players, completedSteps },
}: {
  viewModel: DrawViewModel;
}): VNode {
  const namesByResult = new Map<string, string[]>();
  for (const { reveal, players: winners } of completedSteps)
    if (typeof reveal === "object")
      namesByResult.set(reveal.result, [
        ...(namesByResult.get(reveal.result) ?? []),
        ...winners.map((player) => players[player] ?? ""),
      ]);
  const groups = [...summary.counts.keys()]
    .filter((result) => namesByResult.has(result))
    .map((result) => ({ result, players: namesByResult.get(result) ?? [] }));
  return (
    <div id="called">
      <GroupCards groups={groups} summary={summary} heightShare={0.2} />
    </div>
  );
}
