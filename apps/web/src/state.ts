// The page's one state. Every view renders it, and the address and the storage subscribe to it.
import type { RevealState } from "./draw/reveal";
import type { Bytes, Check, Fields, Language, LocalizedText } from "./library";

export interface Prize {
  name: string;
  count: string;
}

export interface Stakes {
  kind: "prizes" | "teams" | "order";
  /** Until they are edited, these two follow the language. */
  prizes?: Prize[];
  rest?: string;
  teamsBy: "number" | "size";
  teamsValue: string;
  teamNames: string[];
}

export interface Form {
  text: string;
  /** True if `*3` after a name in `text` is a number of tickets. */
  hasTickets?: boolean;
  /** The names of the players who are out of this draw and its redraws. */
  absent: string[];
  /** When `absent` last changed, in milliseconds since the epoch. */
  absentSince: number;
  /** Pasted prizes that have several readings, and the range of rows that they will replace. */
  pastedPrizes?: { text: string; start: number; end: number };
  height: string;
  note: string;
}

/** A rung that a player drew. `level` is its vertical position, from 0 to 1. */
export interface AddedRung {
  level: number;
  gap: number;
}

export interface Draw extends RevealState {
  /** Where the draw comes from: a link's fields, or else a record that no link could hold. */
  fields?: Fields;
  record?: Bytes;
  /** A draw that was made here has an id, and a count of the draws of its names. */
  id?: string;
  turn?: number;
  /** The rows that its ladder started with. With the `added` rungs, they are `fields.rows`. */
  base?: string;
  added?: AddedRung[];
  isPlain?: boolean;
  check?: Check;
}

/** A draw takes rungs for as long as it has no seed. */
export const isOpen = ({ fields }: Draw): boolean => fields !== undefined && !fields.seed;

/** What is kept of a draw that got its seed here, or was announced. `list` is its names' hash. */
export interface Seeded extends Pick<Draw, "id" | "turn" | "added"> {
  list: number;
  time: number;
  fields: Pick<Fields, "seed" | "note" | "rows" | "player_rungs">;
}

export interface Announcement {
  fields: Fields;
  isPlain?: boolean;
  seed: string;
}

export interface Crossing {
  fields: Fields;
  isPlain?: boolean;
  progress: Progress;
}

export interface Progress {
  /** U, D and R, in the order made. */
  moves: string;
  gaveUp?: boolean;
  /** Whether the player started afresh, knowing some of the way. */
  isRerun?: boolean;
  /** The score that the player was trying to beat. */
  against?: number;
}

/** What a tab keeps in its history, where it outlasts a reload. */
export interface Tab {
  game: "ladder" | "bridge";
  ladderScreen: "form" | "announcement" | "draw";
  form: Form;
  /** The form as it was before its list was replaced. */
  replaced?: Form;
  draw?: Draw;
  announcement?: Announcement;
  crossing?: Crossing;
  linkError?: "damaged" | LocalizedText;
}

/** What the device keeps for the next visit. docs/page.md describes it. */
export interface Device {
  language: Language;
  stakes: Stakes;
  /** The names of the groups that were drawn, each as one line, the latest first. */
  groups: string[];
  /** The latest first. */
  seeded: Seeded[];
  bridgeLength: number;
  /** The progress on recent bridges, each by its length and seed. */
  bridges: [string, Progress][];
}

export type State = Tab & Device;

/** Returns true for a member that tracks changes made in other tabs. The rest of `Device` is read once, when a tab opens. */
export const isShared = (name: string): boolean => ["groups", "seeded", "bridges"].includes(name);

/** Draws of the same names within this time are redraws. An absence expires after it. */
export const redrawWindowMs = 12 * 60 * 60 * 1000;

export const newTab: Tab = {
  game: "ladder",
  ladderScreen: "form",
  form: { text: "", absent: [], absentSince: 0, height: "", note: "" },
};

export const newDevice: Device = {
  language: navigator.language.startsWith("ko") ? "ko" : "en",
  stakes: { kind: "prizes", teamsBy: "number", teamsValue: "2", teamNames: [] },
  groups: [],
  seeded: [],
  bridgeLength: 5,
  bridges: [],
};

export let state: State = { ...newTab, ...newDevice };

type Listener = (change: Partial<State>, pushesHistory: boolean) => void;
const listeners: Listener[] = [];

export function subscribe(listener: Listener): void {
  listeners.push(listener);
}

/** An old entry of the history, or another tab, may still have a draw as it was before its seed. */
function restoreSeed({ draw, seeded }: State): Draw | undefined {
  const stored =
    draw && isOpen(draw) && !draw.fields?.note
      ? seeded.find(({ id }) => id === draw.id)
      : undefined;
  return draw && stored
    ? {
        ...draw,
        turn: stored.turn,
        added: stored.added,
        fields: { ...draw.fields, ...stored.fields },
      }
    : draw;
}

/** With `pushesHistory`, the browser's Back button returns to the previous screen. */
export function update(change: Partial<State>, pushesHistory = false): void {
  state = { ...state, ...(pushesHistory && { linkError: undefined }), ...change };
  state.draw = restoreSeed(state);
  // An announced ladder takes no seed but its public value.
  const fields = state.ladderScreen === "draw" ? state.draw?.fields : undefined;
  if (fields?.note && !fields.seed)
    state = { ...state, ladderScreen: "announcement", announcement: { fields, seed: "" } };
  if (state.form.absent.length > 0 && Date.now() - state.form.absentSince > redrawWindowMs)
    state.form = { ...state.form, absent: [] };
  for (const listener of listeners) listener(change, pushesHistory);
}
