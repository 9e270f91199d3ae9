// The reveal as a state machine. It has no DOM and no clock: keys, taps and timers send it events.

/** A player by their index; the remaining players with a result, or the next one; or everyone. */
export type Reveal = number | { result: string; isOne?: boolean } | "all";

/** It is stored with the draw. */
export interface RevealState {
  reveals: Reveal[];
  isOneByOne?: boolean;
  /** True during the build-up of the last of `reveals`, whose result is not yet shown. */
  isRunning?: boolean;
  /** When the last press took effect, in milliseconds. */
  lastPressTime?: number;
  /** A revealed player whose path is shown again. */
  highlightedPlayer?: number;
}

export type RevealEvent =
  | { type: "next" }
  | { type: "call"; result: string }
  | { type: "player"; player: number }
  | { type: "confirmAll" }
  | { type: "setMode"; isOneByOne: boolean }
  /** The build-up has ended. */
  | { type: "finish" }
  /** The screen has opened again, as after a reload. */
  | { type: "restore" };

/** What the machine needs of the library's game. */
export interface Lottery {
  playerCount: number;
  /** The results that Next calls, in order, with their counts. If empty, Next goes by player. */
  calls: Map<string, number>;
  getWinners(result: string): Iterable<number>;
}

export interface Step {
  reveal: Reveal;
  players: number[];
  /** True if a player was looked up in a draw that goes by result. They are still called later. */
  isLookup?: boolean;
}

export interface RevealProgress {
  steps: Step[];
  isRevealed: boolean[];
  /** The results that still have a winner to call, in order. */
  remainingCalls: string[];
  /** What Next reveals. It is "all" only if that uncovers no result that is called. */
  next: Reveal;
}

/** A second press within this time starts no step. */
export const doublePressMs = 400;

/** Replays `reveals`, including one that still runs. */
export function computeProgress(
  { reveals, isOneByOne }: RevealState,
  lottery: Lottery,
): RevealProgress {
  const { playerCount, calls } = lottery;
  const isRevealed = new Array<boolean>(playerCount).fill(false);
  const isAnnounced = [...isRevealed];
  const calledCounts = new Map<string, number>();
  const findPlayers = (reveal: Reveal): number[] => {
    if (typeof reveal === "number") return [reveal];
    if (reveal === "all") return [...isAnnounced.keys()].filter((player) => !isAnnounced[player]);
    const start = calledCounts.get(reveal.result) ?? 0;
    const winners = [...lottery.getWinners(reveal.result)].slice(
      start,
      reveal.isOne ? start + 1 : undefined,
    );
    calledCounts.set(reveal.result, start + winners.length);
    return winners.sort((left, right) => left - right);
  };
  const steps = reveals.map((reveal): Step => {
    const players = findPlayers(reveal);
    const isLookup = typeof reveal === "number" && calls.size > 0;
    for (const player of players) {
      isRevealed[player] = true;
      isAnnounced[player] ||= !isLookup;
    }
    return { reveal, players, isLookup };
  });

  const firstCovered = isRevealed.indexOf(false);
  const remainingCalls = [...calls]
    .filter(([result, count]) => firstCovered >= 0 && (calledCounts.get(result) ?? 0) < count)
    .map(([result]) => result);
  const [result] = remainingCalls;
  const nextPlayer = calls.size === 0 && firstCovered >= 0 ? firstCovered : "all";
  const next = result === undefined ? nextPlayer : { result, isOne: isOneByOne };
  return { steps, isRevealed, remainingCalls, next };
}

/** Returns the state after `event`, which occurred at `time`. It starts at most one step. */
export function transition(
  state: RevealState,
  event: RevealEvent,
  time: number,
  lottery: Lottery,
): RevealState {
  if (event.type === "finish") return { ...state, isRunning: false };
  if (event.type === "restore") return { ...state, isRunning: false, lastPressTime: undefined };
  if (event.type === "setMode") return { ...state, isOneByOne: event.isOneByOne };

  const { isRevealed, remainingCalls, next } = computeProgress(state, lottery);
  const isOver = state.reveals.includes("all");
  const start = (reveal: Reveal): RevealState => ({
    ...state,
    reveals: [...state.reveals, reveal],
    isRunning: true,
    lastPressTime: time,
    highlightedPlayer: undefined,
  });
  if (event.type === "confirmAll") return isOver ? state : start("all");
  if (event.type === "player") {
    if (!isRevealed[event.player]) return start(event.player);
    return state.isRunning ? state : { ...state, highlightedPlayer: event.player };
  }

  if (state.isRunning) return { ...state, isRunning: false, lastPressTime: time };
  if (isOver || Math.abs(time - (state.lastPressTime ?? -Infinity)) < doublePressMs) return state;
  if (event.type === "next") return start(next);
  const { result } = event;
  return remainingCalls.includes(result) ? start({ result, isOne: state.isOneByOne }) : state;
}
