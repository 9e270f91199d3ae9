// The lines of the ladder: its rails, its rungs, and the paths that have been revealed.
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersReducedMotion, useResize } from "../parts";
import { RungEditor } from "./editor";
import type { DrawViewModel } from "./game";
import { Grid, colourCount, decodeRungs } from "./paths";

interface Props {
  viewModel: DrawViewModel;
  isAdding: boolean;
  /** The path of each player who is revealed, or is being revealed. */
  paths: Map<number, Uint32Array>;
  getColour: (player: number) => number;
  /** The box that scrolls sideways to follow a path. */
  scroller: RefObject<HTMLElement | null>;
}

export function Field({ viewModel, isAdding, paths, getColour, scroller }: Props): VNode {
  const { lobby, players, resultByPlayer, running, currentStep, summary } = viewModel;
  const field = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<[number, number]>([0, 0]);
  useResize(field, ({ clientWidth, clientHeight }) => setSize([clientWidth, clientHeight]));
  const grid = new Grid(players.length, viewModel.levels, ...size);
  const rungs = useMemo(
    () => decodeRungs(lobby.rungs()),
    [lobby, viewModel.showsRungs || resultByPlayer],
  );
  const lines = useMemo(
    () => (grid.width > 0 ? grid.railLines() + grid.rungLines(rungs) : ""),
    [rungs, grid.width, grid.height],
  );

  // After "reveal all", the winners' paths stay bright. With no losers and few players, all do.
  const latest = running ?? currentStep;
  const runsUpwards = typeof running?.reveal === "object";
  const isWinner = (player: number): boolean =>
    summary.kind === "prizes"
      ? summary.prizes.has(resultByPlayer[player] ?? "")
      : players.length <= colourCount;
  const isBright = (player: number): boolean =>
    latest?.reveal === "all" && !running
      ? isWinner(player)
      : Boolean(latest?.players.includes(player));

  // The others are drawn as one line for each colour, which is quicker when they are many.
  const dim = new Map<number, string>();
  for (const [player, path] of paths)
    if (!isBright(player))
      dim.set(getColour(player), (dim.get(getColour(player)) ?? "") + grid.pathLine(path));

  // The view follows a single path from where it starts to where it arrives.
  const isAtTop = Boolean(running) !== (typeof latest?.reveal === "object");
  const followedRail =
    latest?.players.length === 1
      ? paths.get(latest.players[0] ?? 0)?.at(isAtTop ? 0 : -1)
      : undefined;
  useLayoutEffect(() => {
    const view = scroller.current;
    if (view && followedRail !== undefined)
      view.scrollTo({
        left: grid.x(followedRail) - view.clientWidth / 2,
        behavior: prefersReducedMotion() ? "instant" : "smooth",
      });
  }, [followedRail, grid.width]);

  return (
    <div ref={field} class="field">
      <svg aria-hidden="true">
        <path class="rails" d={lines} />
        {[...dim].map(([colour, line]) => (
          <path key={colour} d={line} data-colour={colour} class="path dim" />
        ))}
        {[...paths]
          .filter(([player]) => isBright(player))
          .map(([player, path]) => (
            <path
              key={player}
              d={grid.pathLine(path)}
              pathLength={1}
              data-colour={getColour(player)}
              class={running ? `path running ${runsUpwards ? "upwards" : ""}` : "path"}
            />
          ))}
        {viewModel.added.map((rung) => (
          <path key={`${rung.row} ${rung.gap}`} class="added" d={grid.rungLines([rung])} />
        ))}
      </svg>
      {isAdding && <RungEditor viewModel={viewModel} grid={grid} rungs={rungs} />}
    </div>
  );
}
