// Starting a draw, and giving it its seed. Each seed is counted, so that a redraw shows as one.
import { type Fields, library } from "../library";
import { type Draw, type State, redrawWindowMs, state } from "../state";

const maxSeededDraws = 50;

/** Returns an order-independent 32-bit hash of `names`, for counting redraws. Lists can collide. */
export function hashNames(names: string): number {
  const [comma, quote] = [0x2c, 0x22];
  let [sum, hash] = [0, 0];
  for (let index = 0; index <= names.length; ++index) {
    const unit = index < names.length ? names.charCodeAt(index) : comma;
    if (unit === comma) {
      sum = (sum + Math.imul(hash, hash | 1)) | 0;
      hash = 0;
    } else if (unit !== quote) hash = Math.imul(hash ^ unit, 0x1000193);
  }
  return sum;
}

function getNextTurn(list: number): number {
  const last = state.seeded.find(
    (each) => each.list === list && Date.now() - each.time < redrawWindowMs,
  );
  return (last?.turn ?? 0) + 1;
}

/** Returns the change of state that closes the draw's rungs: with a seed, or an announcement's note. */
export function closeDraw(
  draw: Draw,
  closing: Pick<Fields, "seed" | "note"> = { seed: library.freshSeed() },
): Pick<State, "seeded"> & { draw: Draw } {
  const { id, added, fields = {} } = draw;
  const list = hashNames(fields.names ?? "");
  const turn = getNextTurn(list);
  const stored = { ...closing, rows: fields.rows, player_rungs: fields.player_rungs };
  const seeded = { id, turn, added, list, time: Date.now(), fields: stored };
  return {
    draw: { ...draw, turn, fields: { ...fields, ...closing } },
    seeded: [seeded, ...state.seeded].slice(0, maxSeededDraws),
  };
}

/** Returns true if a ladder is small enough to be drawn on the screen. */
export const fitsScreen = (rails: number, height: number): boolean =>
  rails <= 100 && rails * height <= 12_000;

/** A ladder on the screen starts with rungs and no seed. Any other takes no rungs, so it is drawn. */
export function newDraw(
  fields: Fields & { names: string },
  rails: number,
  height: number,
): Partial<State> {
  const draw = { id: `${Date.now()} ${Math.random()}`, reveals: [] };
  if (!fitsScreen(rails, height)) return closeDraw({ ...draw, fields });
  const base = library.newRows(rails, height);
  const turn = getNextTurn(hashNames(fields.names));
  return {
    draw: {
      ...draw,
      turn,
      base,
      added: [],
      fields: { ...fields, rule: "", height: "", rows: base },
    },
  };
}
