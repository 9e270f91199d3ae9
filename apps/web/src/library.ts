// The types of the binding, and its loading.
import load from "dari-web";
import { fromBase64, inflate } from "./packing";

/** The fields of a link. docs/page.md defines them. */
export const fieldNames = [
  "names",
  "column",
  "tickets",
  "results",
  "counts",
  "fill",
  "height",
  "rule",
  "rows",
  "added_rows",
  "added_rungs",
  "player_rungs",
  "note",
  "bridge",
  "beat",
  "seed",
] as const;
export type Fields = Partial<Record<(typeof fieldNames)[number], string>>;
export type Bytes = Uint8Array<ArrayBuffer>;
export type Numbers = Uint32Array | number[];

export type Language = "ko" | "en";
/** One of the library's sentences, in each language. */
export type LocalizedText = Record<Language, string>;

export interface LibraryError {
  code: string;
  message: LocalizedText;
}
export type Result<T> =
  { value: T; error?: undefined } | { value?: undefined; error: LibraryError };

/** A reading that settles all of a list's questions. */
export interface Offer {
  heading: string;
  playerCount: number;
  /** The total, or 0 for equal odds. */
  ticketCount: number;
  /** The first few players, and the last one. */
  names: string[];
  omitted: LocalizedText;
}

export interface ListSnapshot {
  /** It is 0 if the list has an error. */
  playerCount: number;
  /** One per player, or empty for equal odds. */
  ticketCounts: Numbers;
  /** The list's questions, which each of `offers` settles. */
  error?: LibraryError;
  offers: Offer[];
  /** What the reader skipped or changed. */
  note?: LocalizedText;
  /** The first rows, if the list is a table. */
  preview: string[][];
}

/** An immutable list. A player is an index below `playerCount`. */
export interface List {
  getSnapshot(): ListSnapshot;
  getName(player: number): string;
  findPlayer(name: string): number | undefined;
  search(query: string): Uint32Array;
  /** Returns the players as one stored line. */
  encodePlayers(absent: number[]): string;
  /** Returns the `tickets` of a link for the same players. */
  encodeTickets(absent: number[]): string;
  /** Returns the players of an offer as plain names. */
  importOffer(index: number): string;
  delete(): void;
}

export interface PrizeReading {
  names: string[];
  counts: Uint32Array;
}

/** The library's `ResultSummary`. The three arrays have one item per distinct result. */
export interface SummarySnapshot {
  kind: "unspecified" | "prizes" | "teams" | "order";
  results: string[];
  counts: Uint32Array;
  isPrize: Uint32Array;
  blank: string | undefined;
  callOrder: string[];
}

export interface DrawSnapshot {
  players: string[];
  summary: SummarySnapshot;
  sampling: { ticketCounts: Uint32Array; note: LocalizedText };
  height: number;
}

/** A draw that has no seed yet. */
export interface Lobby {
  getSnapshot(): DrawSnapshot;
  /** A row and a gap for each rung that may be seen. */
  rungs(): Numbers;
  search(query: string): Uint32Array;
  delete(): void;
}

export interface Game extends Lobby {
  /** `added` has a row and a gap for each rung that was added after the seed was known. */
  getSnapshot(): DrawSnapshot & { showsRungs: boolean; added: Uint32Array; seed: LocalizedText };
  /** Each player's result, and the result under each rail. One that is covered is empty. */
  resultByPlayer(): string[];
  resultByRail(): string[];
  /** The player's rail, then their rail after each row. */
  getPath(player: number): Uint32Array;
  /** In the order in which they are called one by one. */
  getWinners(result: string): Uint32Array;
  /** Every name, ordered by result as the summary is. */
  getGroupedPlayers(): string[];
  reveal(players: number[]): void;
  revealAll(): void;
  csv(): Bytes;
  record(): Bytes;
}

export interface Check {
  isAnnounced: boolean;
  note: LocalizedText;
}

export interface BridgeState {
  length: number;
  attempts: number;
  fallen: boolean;
  crossed: boolean;
  /** How many tiles this attempt has stepped on, with one that broke. */
  steps: number;
  /** U or D for the tile that holds, at each step that has been tried. */
  known: string;
  map: string;
  /** The chance of crossing within this many attempts, for a player who forgets nothing. */
  chance: number;
  meanAttempts: number;
}

interface Library {
  maxListBytes: number;
  shortestBridge: number;
  longestBridge: number;
  freshSeed(): string;
  readList(text: string, columns: number[], hasTickets: boolean): Result<List>;
  readPrizes(text: string): Result<{ isCertain: boolean; readings: PrizeReading[] }>;
  /** Returns 0 if `text` is no count. */
  readCount(text: string, countsTeams: boolean): number;
  encodeLabels(labels: string[]): Result<string>;
  decodeLabels(line: string): Result<string[]>;
  /** Returns the names of a stored line as text for the form. */
  formatNames(line: string, ticketCounts: Numbers): Result<string>;
  lobby(fields: Fields): Result<Lobby>;
  newRows(rails: number, height: number): string;
  withRungs(rows: string, rails: number, rungs: Numbers): string;
  planResults(
    fields: Fields,
    players: number,
  ): Result<{ summary: SummarySnapshot; height: number }>;
  /** `namesFile` is the text of the file `fileName`, if the command reads one. */
  formatCommand(fields: Fields, fileName: string): Result<{ command: string; namesFile?: string }>;
  quoteName(name: string): string;
  /** Returns 0 if `size` makes fewer than two teams. */
  countTeams(playerCount: number, size: number): number;
  checkRecord(
    json: Bytes,
    announced: Fields | undefined,
  ): Result<Check & { fields: Fields | undefined }>;
  draw(fields: Fields): Result<Game>;
  openRecord(json: Bytes): Result<Game>;
  cross(fields: Fields, moves: string): Result<BridgeState>;
}

/** Set by `loadLibrary`, before anything is shown. */
export let library: Library;

export async function loadLibrary(): Promise<void> {
  const wasm = await inflate(fromBase64(PACKED_WASM));
  library = (await load({ wasmBinary: wasm.buffer })) as Library;
}

/** Returns the value of a call whose arguments have been validated. */
export function unwrap<T>(result: Result<T>): T {
  if (result.error) throw new Error(result.error.message.en);
  return result.value;
}
