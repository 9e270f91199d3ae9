// A draw as a link, a file, and a chat message.
import type { VNode } from "preact";
import { type Fields, type Game, library } from "../library";
import { save } from "../share";
import { ShareLink } from "../share-link";
import { type Draw, isOpen, state, update } from "../state";
import type { Line } from "../summary";
import { words } from "../words";
import { closeDraw } from "./seed";

export function SaveRecord({ id, game }: { id: string; game: Game }): VNode {
  const saveRecord = (): void =>
    save(new File([game.record()], "dari.json", { type: "application/json" }));
  return (
    <button id={id} class="quiet" onClick={saveRecord}>
      {words().saveRecord}
    </button>
  );
}

/** A link needs a seed. The draw takes it first, so that it agrees with the link whatever follows. */
export function ShareDraw({ draw, game }: { draw: Draw; game?: Game }): VNode | null {
  const w = words();
  const { fields } = draw;
  if (!fields) return null;
  const getSeededFields = (): Fields => {
    if (isOpen(draw)) update(closeDraw(draw));
    return state.draw?.fields ?? fields;
  };
  return (
    <ShareLink label={w.shareLink} getFields={getSeededFields}>
      {w.recordIsSafer} {game && <SaveRecord id="record-instead" game={game} />}
    </ShareLink>
  );
}

/** Right-to-left text is put in an isolate, so that it cannot reorder the names beside it. */
export const isolateBidi = (text: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(text)
    ? `\u2068${text}\u2069`
    : text;

/** A line's players, as pieces that a picture does not break. */
export function formatPlayers({ players, more }: Line): string[] {
  const w = words();
  const names = players.map(
    (name, index) =>
      isolateBidi(library.quoteName(name)) + (index + 1 < players.length ? ", " : ""),
  );
  if (more === 0) return names;
  return players.length > 0 ? [...names, ` ${w.andOthers(more)}`] : [w.people(more)];
}

export const formatMessage = (players: number, lines: Line[]): string =>
  [
    words().resultsOf(players),
    ...lines.map((line) => `${isolateBidi(line.result)}: ${formatPlayers(line).join("")}`),
  ].join("\n");
