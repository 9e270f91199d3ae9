// Choosing a bridge's length.
import type { VNode } from "preact";
import { library } from "../library";
import { Title } from "../parts";
import { state, update } from "../state";
import { words } from "../words";
import { listUnfinishedGames } from "./moves";

export function BridgeSetup(): VNode {
  const w = words();
  const start = (event: Event): void => {
    event.preventDefault();
    const fields = { bridge: String(state.bridgeLength), seed: library.freshSeed() };
    update({ crossing: { fields, progress: { moves: "" } } }, true);
  };
  return (
    <form id="bridge-setup" class="screen" onSubmit={start}>
      <Title>{w.bridgeTitle}</Title>
      <p class="lead">{w.bridgeLead}</p>
      {listUnfinishedGames()
        .slice(0, 3)
        .map(({ crossing, bridge }) => (
          <button
            key={crossing.fields.seed}
            type="button"
            class="go-on"
            onClick={() => update({ crossing }, true)}
          >
            {w.goOnWith(bridge.known.length, bridge.length, bridge.attempts)}
          </button>
        ))}
      <div class="card">
        <div class="spread">
          <label class="title" for="length">
            {w.length}
          </label>
          <span class="figure" aria-hidden="true">
            {state.bridgeLength}
          </span>
        </div>
        <input
          id="length"
          type="range"
          min={library.shortestBridge}
          max={library.longestBridge}
          value={state.bridgeLength}
          onInput={({ currentTarget }) => update({ bridgeLength: currentTarget.valueAsNumber })}
        />
      </div>
      <button id="start" class="primary">
        {w.start}
      </button>
    </form>
  );
}
