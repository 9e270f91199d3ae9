// The library's game for a draw, and what of it has been revealed.
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import {
  type DrawSnapshot,
  type Game,
  type Lobby,
  type LocalizedText,
  library,
  unwrap,
} from "../library";
import { prefersReducedMotion } from "../parts";
import { type Draw, isOpen, state, update } from "../state";
import { type Summary, decodeSummary } from "../summary";
import { type Rung, computeLevels, decodeAddedRungs, decodeRungs } from "./paths";
import {
  type Lottery,
  type RevealEvent,
  type RevealProgress,
  type Step,
  computeProgress,
  transition,
} from "./reveal";
import { closeDraw, fitsScreen } from "./seed";

/** The milliseconds from a tap to its result. draw.css uses the same for its animations. */
const stepDurationMs = 1400;

/** A larger draw goes by result, and does not animate everyone's path at once. */
export const maxSmallDrawPlayers = 12;

interface LoadedDraw extends Omit<DrawSnapshot, "summary"> {
  /** It is the game too, once there is a seed. */
  lobby: Lobby;
  game?: Game;
  lottery: Lottery;
  seed?: LocalizedText;
  showsRungs: boolean;
  summary: Summary;
  hasBoard: boolean;
  /** How far down each row is, and the rungs that players added. */
  levels: number[];
  added: Rung[];
}

export interface DrawViewModel extends LoadedDraw, Pick<RevealProgress, "next" | "remainingCalls"> {
  /** The steps whose results are shown, and the one whose build-up still runs. */
  completedSteps: Step[];
  running?: Step;
  /** The step that the screen emphasizes: a highlighted player, or else the last one. */
  currentStep?: Step;
  /** Each player's result, and that under each rail. They are empty until a path arrives. */
  resultByPlayer: string[];
  resultByRail: string[];
  isOneByOne: boolean;
  /** Whether everyone has a result, and whether the reveal has ended. */
  isDone: boolean;
  isOver: boolean;
}

/** Sends `event` to the current draw. Its first step gives it a seed. */
export function dispatch({ lottery, isDone }: DrawViewModel, event: RevealEvent): void {
  const { draw } = state;
  if (!draw) return;
  let revealState = transition(draw, event, Date.now(), lottery);
  const skipsBuildUp =
    prefersReducedMotion() ||
    (revealState.reveals.at(-1) === "all" && (isDone || lottery.playerCount > maxSmallDrawPlayers));
  if (skipsBuildUp) revealState = transition(revealState, { type: "finish" }, Date.now(), lottery);
  const changed = { ...draw, ...revealState };
  update(isOpen(changed) && changed.reveals.length > 0 ? closeDraw(changed) : { draw: changed });
}

function createLottery(playerCount: number, summary: Summary, game?: Game): Lottery {
  const goesByResult = playerCount > maxSmallDrawPlayers && summary.kind !== "order";
  const calls = goesByResult ? summary.callOrder : [];
  const winnersByResult = new Map<string, Iterable<number>>();
  return {
    playerCount,
    calls: new Map(calls.map((result) => [result, summary.counts.get(result) ?? 0])),
    getWinners(result) {
      const winners = winnersByResult.get(result) ?? game?.getWinners(result) ?? [];
      winnersByResult.set(result, winners);
      return winners;
    },
  };
}

function loadDraw(draw: Draw): LoadedDraw {
  const { fields = {}, record, base } = draw;
  const game = isOpen(draw)
    ? undefined
    : unwrap(record ? library.openRecord(record) : library.draw(fields));
  const lobby = game ?? unwrap(library.lobby(fields));
  const snapshot = game?.getSnapshot() ?? { ...lobby.getSnapshot(), showsRungs: true, added: [] };
  const summary = decodeSummary(snapshot.summary);
  const hasBoard = base !== undefined || fitsScreen(snapshot.players.length, snapshot.height);
  const added =
    draw.added ??
    (hasBoard && fields.player_rungs
      ? decodeAddedRungs(fields.player_rungs, snapshot.height, decodeRungs(lobby.rungs()))
      : []);
  const rows = computeLevels(snapshot.height - added.length, added);
  return {
    ...snapshot,
    lobby,
    game,
    lottery: createLottery(snapshot.players.length, summary, game),
    summary,
    hasBoard,
    levels: rows.levels,
    added: [...decodeRungs(snapshot.added), ...rows.added],
  };
}

export function useDrawViewModel(draw: Draw): DrawViewModel {
  const loaded = useMemo(() => loadDraw(draw), [draw.fields, draw.record]);
  const { game, players, hasBoard } = loaded;
  useEffect(() => () => loaded.lobby.delete(), [loaded]);

  const { steps, next, remainingCalls } = useMemo(
    () => computeProgress(draw, loaded.lottery),
    [loaded, draw.reveals, draw.isOneByOne],
  );
  const running = draw.isRunning ? steps.at(-1) : undefined;
  const completedSteps = running ? steps.slice(0, -1) : steps;
  const isOver = completedSteps.some(({ reveal }) => reveal === "all");
  const results = useMemo(() => {
    if (isOver) game?.revealAll();
    else game?.reveal(completedSteps.flatMap((step) => step.players));
    const revealed = completedSteps.length > 0 ? game : undefined;
    const covered = (): string[] => players.map(() => "");
    return {
      resultByPlayer: revealed?.resultByPlayer() ?? covered(),
      resultByRail: hasBoard ? (game?.resultByRail() ?? covered()) : [],
    };
  }, [loaded, completedSteps.length]);

  const player = draw.highlightedPlayer;
  return {
    ...loaded,
    ...results,
    next,
    remainingCalls,
    completedSteps,
    running,
    currentStep:
      player === undefined ? completedSteps.at(-1) : { reveal: player, players: [player] },
    isOneByOne: draw.isOneByOne ?? false,
    isDone: !results.resultByPlayer.includes(""),
    isOver,
  };
}

/** Sends the events that no control does: that the screen has opened, and that a build-up has ended. */
export function useRevealTimer(viewModel: DrawViewModel): void {
  const { running, completedSteps } = viewModel;
  useLayoutEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => dispatch(viewModel, { type: "finish" }), stepDurationMs);
    return () => clearTimeout(timer);
  }, [Boolean(running), completedSteps.length]);
  useLayoutEffect(() => {
    if (state.draw?.lastPressTime) queueMicrotask(() => dispatch(viewModel, { type: "restore" }));
  }, []);
}
