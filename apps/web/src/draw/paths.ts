// A ladder's lines as SVG path data, for the board and for the result card.
import type { Numbers } from "../library";
import type { AddedRung } from "../state";

/** The coordinates of the rails and rows in a box. Each rail is in the middle of its column. */
export class Grid {
  constructor(
    readonly rails: number,
    /** The vertical position of each row, from 0 to 1. */
    readonly levels: number[],
    readonly width: number,
    readonly height: number,
  ) {}

  x = (rail: number): number => Math.round(((rail + 0.5) * this.width) / this.rails);
  y = (row: number): number => Math.round((this.levels[row] ?? 0) * this.height);

  railLines(): string {
    return Array.from(
      { length: this.rails },
      (_, rail) => `M${this.x(rail)} 0V${this.height}`,
    ).join("");
  }

  rungLines(rungs: Rung[]): string {
    return rungs
      .map(({ row, gap }) => `M${this.x(gap)} ${this.y(row)}H${this.x(gap + 1)}`)
      .join("");
  }

  /** `path` has the player's rail, then their rail after each row. */
  pathLine([start = 0, ...rails]: Uint32Array): string {
    const turns = rails.map((rail, row) =>
      rail === (rails[row - 1] ?? start) ? "" : `V${this.y(row)}H${this.x(rail)}`,
    );
    return `M${this.x(start)} 0${turns.join("")}V${this.height}`;
  }
}

export interface Rung {
  row: number;
  gap: number;
}

export const decodeRungs = (pairs: Numbers): Rung[] =>
  Array.from({ length: pairs.length / 2 }, (_, index) => ({
    row: pairs[2 * index] ?? 0,
    gap: pairs[2 * index + 1] ?? 0,
  }));

/** The first rows are evenly spaced. Each added rung has a row of its own, so nothing else moves. */
export function computeLevels(
  rows: number,
  added: AddedRung[],
): { levels: number[]; added: Rung[] } {
  const even = Array.from({ length: rows }, (_, row) => ({
    level: (row + 1) / (rows + 1),
    gap: -1,
  }));
  const all = [...even, ...added].sort((one, other) => one.level - other.level);
  return {
    levels: all.map(({ level }) => level),
    added: all.flatMap(({ gap }, row) => (gap < 0 ? [] : [{ row, gap }])),
  };
}

/** Returns the `player_rungs` of a link. */
export const encodeAddedRungs = (added: AddedRung[]): string =>
  added.map(({ level, gap }) => `${level} ${gap}`).join(", ");

/** Returns the rungs that `text` marks, or none unless each is among the ladder's `rungs`. */
export function decodeAddedRungs(text: string, height: number, rungs: Rung[]): AddedRung[] {
  const added = text.split(", ", height).map((item) => {
    const [level = NaN, gap = NaN] = item.split(" ").map(Number);
    return { level, gap };
  });
  const existing = new Set(rungs.map(({ row, gap }) => `${row} ${gap}`));
  const isValid =
    added.every(({ level, gap }) => level > 0 && level < 1 && gap >= 0) &&
    computeLevels(height - added.length, added).added.every(({ row, gap }) =>
      existing.has(`${row} ${gap}`),
    );
  return isValid ? added : [];
}

/** The number of path colours in base.css. */
export const colourCount = 8;
