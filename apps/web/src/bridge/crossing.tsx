// Crossing a bridge: the moves, a fall, and the final result.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Confetti } from "../confetti";
import { useKeys } from "../keys";
import { type BridgeState, library, unwrap } from "../library";
import { canLink, linkTo } from "../link";
import { Confirm, Title } from "../parts";
import { shareText } from "../share";
import { type Crossing, update } from "../state";
import { words } from "../words";
import { setProgress } from "./moves";
import { Scene } from "./scene";

interface Props {
  crossing: Crossing;
  bridge: BridgeState;
}

/** Returns the attempts that the sender of the link took. A rerun competes with nobody. */
const getScoreToBeat = ({ fields, progress }: Crossing): number | undefined =>
  !progress.isRerun && /^[1-9]\d{0,5}$/.test(fields.beat ?? "") ? Number(fields.beat) : undefined;

/** A challenge has the length and the score, but no tile. */
function shareChallenge({ crossing: { fields, progress }, bridge }: Props): void {
  const score = bridge.crossed && !progress.isRerun ? bridge.attempts : undefined;
  const message = words().challenge(bridge.length, score);
  const linkFields = { bridge: fields.bridge, seed: fields.seed, beat: score?.toString() };
  void shareText(canLink ? linkTo(linkFields).then((link) => `${message}\n${link}`) : message);
}

function FinalResult({ crossing, bridge }: Props): VNode {
  const w = words();
  const { crossed, attempts, length, chance, meanAttempts } = bridge;
  return (
    <section id="final" class="card">
      <h2>{w.finalResult}</h2>
      <pre style={`--cells: ${bridge.map.indexOf("\n") + 1}`}>{bridge.map}</pre>
      <p>
        <b>{crossed ? w.success : w.failure}</b>
        <br />
        <b>{w.totalAttempts(attempts)}</b>
      </p>
      {crossed && (
        <p id="chance">
          {crossing.progress.isRerun
            ? w.rerun
            : w.chance(attempts, Math.round(chance * 2 ** length), 2 ** length, meanAttempts)}
        </p>
      )}
      {crossing.progress.gaveUp && (
        <button
          id="go-on"
          onClick={() => setProgress(crossing, { ...crossing.progress, gaveUp: false })}
        >
          {w.goOn}
        </button>
      )}
    </section>
  );
}

function StartAfresh({ crossing }: { crossing: Crossing }): VNode {
  const w = words();
  const [isConfirming, setConfirming] = useState(false);
  return (
    <>
      <button id="afresh" class="quiet" onClick={() => setConfirming(true)}>
        {w.afresh}
      </button>
      {isConfirming && (
        <Confirm
          question={w.afreshQuestion}
          yes={w.afreshYes}
          onYes={() => setProgress(crossing, { moves: "", isRerun: true })}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}

export function CrossingScreen({ crossing }: { crossing: Crossing }): VNode {
  const w = words();
  const { fields, progress } = crossing;
  const bridge = unwrap(library.cross(fields, progress.moves));
  const isOver = bridge.crossed || Boolean(progress.gaveUp);
  const beat = getScoreToBeat(crossing);
  const createMove = (letter: string) => (): void =>
    setProgress(crossing, { ...progress, moves: progress.moves + letter, against: beat });
  const giveUp = (): void => setProgress(crossing, { ...progress, gaveUp: true });
  const stepKeys = {
    U: createMove("U"),
    ArrowUp: createMove("U"),
    D: createMove("D"),
    ArrowDown: createMove("D"),
  };
  useKeys(isOver ? {} : bridge.fallen ? { R: createMove("R"), Q: giveUp } : stepKeys, {
    areRisky: true,
  });

  // The control that was pressed is gone, so the focus goes to what comes next.
  useLayoutEffect(() => {
    const next = isOver ? "#progress" : bridge.fallen ? "#retry" : ".tile:enabled";
    if (progress.moves) document.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }, [progress, isOver, bridge.fallen]);

  const newBridgeButton = (
    <button
      id="new-bridge"
      class={isOver ? "primary" : "quiet"}
      onClick={() => update({ crossing: undefined }, true)}
    >
      {w.newBridge}
    </button>
  );
  const fell = progress.gaveUp ? w.gaveUp : w.fell(bridge.steps);
  return (
    <div id="crossing" class="screen wide">
      <div class="spread">
        <Title>{w.bridgeTitle}</Title>
        <p id="attempts" class="badge">
          {w.attempt(bridge.attempts)}
        </p>
      </div>
      <p id="rules" class="lead">
        {w.bridgeLead}
      </p>
      {beat && !isOver && (
        <p id="beat" class="stakes">
          {w.toBeat(beat)}
        </p>
      )}
      {crossing.isPlain && (
        <p id="plain" class="notice">
          {w.plainBridge}
        </p>
      )}
      <Scene bridge={bridge} onStep={(side) => createMove(side)()} />
      <div class="bar">
        <p
          id="progress"
          class={bridge.crossed ? "victory pop" : undefined}
          role="status"
          tabIndex={-1}
        >
          {bridge.crossed
            ? w.crossed(bridge.attempts)
            : bridge.fallen
              ? fell
              : w.choose(bridge.steps + 1, bridge.length)}
          {beat && isOver && (
            <small id="verdict">
              <span id="beat">{w.toBeat(beat)}</span>.{" "}
              <b>{w.verdict(bridge.crossed ? Math.sign(beat - bridge.attempts) : -1)}</b>
            </small>
          )}
        </p>
        <div class="row">
          {bridge.fallen && !isOver && (
            <button id="retry" class="primary" data-risky onClick={createMove("R")}>
              {w.retry}
            </button>
          )}
          {bridge.fallen && !isOver && (
            <button id="give-up" onClick={giveUp}>
              {w.giveUp}
            </button>
          )}
          {isOver && newBridgeButton}
          {isOver && (
            <button id="challenge" onClick={() => shareChallenge({ crossing, bridge })}>
              {w.challengeFriend}
            </button>
          )}
        </div>
      </div>
      {bridge.crossed && <Confetti />}
      {isOver && <FinalResult crossing={crossing} bridge={bridge} />}
      <div class="row actions">
        {!isOver && newBridgeButton}
        {progress.moves && <StartAfresh crossing={crossing} />}
      </div>
      <p class="note keys">{w.bridgeKeys}</p>
    </div>
  );
}
