// A drawn ladder, from covered to its results.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Announce } from "../announce";
import { loadDrawIntoForm } from "../form/edits";
import { Deferred, Title } from "../parts";
import { type Draw, isOpen, update } from "../state";
import { Tally } from "../tally";
import { localize, words } from "../words";
import { Board } from "./board";
import { Controls } from "./controls";
import { Finder } from "./finder";
import { dispatch, maxSmallDrawPlayers, useDrawViewModel, useRevealTimer } from "./game";
import { Calls, Winners } from "./prizes";
import { Results } from "./results";
import { closeDraw } from "./seed";
import { ShareDraw } from "./sharing";
import { Spotlight } from "./spotlight";

function Origin({ draw: { turn, check } }: { draw: Draw }): VNode {
  const w = words();
  const fromRecord = check?.isAnnounced ? w.checked : w.notChecked;
  return (
    <p id="origin" class={check?.isAnnounced ? "badge good" : "badge"}>
      {check ? fromRecord : turn ? w.newDraw(turn) : w.fromSeed}
    </p>
  );
}

export function DrawScreen({ draw }: { draw: Draw }): VNode {
  const w = words();
  const viewModel = useDrawViewModel(draw);
  const { game, players, summary, hasBoard, isDone, isOver } = viewModel;
  const [isEditing, setEditing] = useState(false);
  useRevealTimer(viewModel);
  const samplingNote = localize(viewModel.sampling.note).trim();
  const isAdding = isEditing && isOpen(draw);
  const hasCalls = viewModel.lottery.calls.size > 0 && !isOver;
  const onName = (player: number): void => dispatch(viewModel, { type: "player", player });
  const toForm = (): void =>
    update({ ladderScreen: "form", ...(!draw.turn && loadDrawIntoForm(viewModel)) }, true);
  const arena = (
    <div class="arena">
      {hasBoard && <Board viewModel={viewModel} isAdding={isAdding} onName={onName} />}
      <Spotlight viewModel={viewModel} />
    </div>
  );

  return (
    <div id="game" class="screen wide">
      {/* What a room watches. It fills the screen, and the ladder takes the height that is left. */}
      <div class={isOver && !hasBoard ? "stack" : "stack stage"}>
        <div class="spread head">
          <Title>{w.players(players.length)}</Title>
          <p id="stakes" class="stakes">
            <Tally summary={summary} />
          </p>
          <Origin draw={draw} />
        </div>
        {draw.check && (
          <p id="check" class={draw.check.isAnnounced ? "notice good" : "notice"}>
            {localize(draw.check.note)}
            {!draw.check.isAnnounced && `\n${w.howToCheck}`}
          </p>
        )}
        {samplingNote && (
          <p id="sampling" class="notice">
            {samplingNote}
          </p>
        )}
        {draw.isPlain && (
          <p id="plain" class="notice">
            {w.plainLink}
          </p>
        )}
        {/* The controls come first for the keyboard, and are shown at the bottom. */}
        <Controls viewModel={viewModel} isAdding={isAdding} onAdded={() => setEditing(false)} />
        <div class="row aids" inert={isAdding}>
          {hasCalls && <Calls viewModel={viewModel} />}
          {players.length > maxSmallDrawPlayers && <Finder viewModel={viewModel} onName={onName} />}
          {draw.base !== undefined && !isOver && (
            <button
              id={isOpen(draw) ? "add-rungs" : undefined}
              class="quiet"
              disabled={!isOpen(draw)}
              onClick={() => setEditing(true)}
            >
              {w.addRungs}
            </button>
          )}
        </div>
        {hasBoard ? <Deferred>{arena}</Deferred> : !isOver && arena}
        {hasCalls && <Winners viewModel={viewModel} />}
      </div>
      {isDone && game && (
        <Deferred>
          <Results viewModel={viewModel} game={game} draw={draw} />
        </Deferred>
      )}
      <div class="row actions">
        <button id="again" onClick={toForm}>
          {w.toForm}
        </button>
        {!isDone && <ShareDraw draw={draw} game={game} />}
      </div>
      {isOpen(draw) && (
        <details id="more" class="actions">
          <summary>{w.announceLadder}</summary>
          <Announce getFields={() => draw.fields} close={(note) => closeDraw(draw, { note })} />
        </details>
      )}
      <p id="notes" class="note">
        {viewModel.seed ? localize(viewModel.seed) : w.noSeedYet}
        {viewModel.added.length > 0 && `\n${w.rungsAdded(viewModel.added.length)}`}
        {draw.fields?.note && (
          <>
            {"\n"}
            {w.organiserSays}: <bdi>{draw.fields.note}</bdi>
          </>
        )}
      </p>
    </div>
  );
}
