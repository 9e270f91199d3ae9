// The ladder on the screen: the names at its top, and the results covered at its bottom.
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { TicketCount } from "../parts";
import { isEmphasized } from "../summary";
import { words } from "../words";
import { Field } from "./field";
import { type BoardLayout, useBoardLayout } from "./board-layout";
import type { DrawViewModel } from "./game";
import { colourCount } from "./paths";

const railsPerChunk = 5;

interface LabelRowProps extends Pick<BoardLayout, "tierCount" | "isScrollable"> {
  id: string;
  labels: string[];
  /** `style` positions the label. */
  renderLabel: (label: string, rail: number, style: string) => VNode;
}

/** A label for each rail. A scrollable row is chunked, so the browser can skip hidden ones. */
function LabelRow({ id, labels, tierCount, isScrollable, renderLabel }: LabelRowProps): VNode {
  const size = isScrollable ? railsPerChunk : labels.length;
  const renderChunk = (first: number): VNode => {
    const chunk = labels.slice(first, first + size);
    return (
      <div class="ends" style={`width: calc(var(--column) * ${chunk.length})`}>
        {chunk.map((label, index) =>
          renderLabel(label, first + index, `grid-area: ${(index % tierCount) + 1} / ${index + 1}`),
        )}
      </div>
    );
  };
  return (
    <div id={id} class="parts">
      {Array.from({ length: Math.ceil(labels.length / size) }, (_, index) =>
        renderChunk(index * size),
      )}
    </div>
  );
}

interface Props {
  viewModel: DrawViewModel;
  isAdding?: boolean;
  /** Without it, the names cannot be tapped. */
  onName?: (player: number) => void;
}

export function Board({ viewModel, isAdding = false, onName }: Props): VNode {
  const { game, players, resultByPlayer, resultByRail, running, summary } = viewModel;
  const scroller = useRef<HTMLDivElement>(null);
  const paths = useMemo(
    () =>
      new Map(
        players.flatMap((_, player) =>
          game && (resultByPlayer[player] || running?.players.includes(player))
            ? [[player, game.getPath(player)] as const]
            : [],
        ),
      ),
    [game, resultByPlayer, running],
  );
  const playerByRail = new Map(
    [...paths]
      .filter(([player]) => resultByPlayer[player])
      .map(([player, path]) => [path.at(-1), player]),
  );

  // A team has one colour, from the moment its players are known.
  const results = [...summary.counts.keys()];
  const getColour = (player: number): number => {
    const team = summary.kind === "teams" ? results.indexOf(resultByPlayer[player] ?? "") : -1;
    return (team < 0 ? player : team) % colourCount;
  };

  // The path of a called result runs upwards, and its winner lights up when it arrives.
  const isLit = (player: number): boolean =>
    Boolean(resultByPlayer[player]) || (paths.has(player) && typeof running?.reveal !== "object");

  const { tierCount, columnWidth, fontSize, isScrollable } = useBoardLayout(
    scroller,
    players,
    results,
  );
  const renderTop = (name: string, player: number, style: string): VNode => (
    <button
      type="button"
      style={style}
      class={isLit(player) ? "reached" : undefined}
      data-colour={isLit(player) ? getColour(player) : undefined}
      disabled={isAdding || !onName}
      onClick={() => onName?.(player)}
    >
      <bdi>{name}</bdi>
      <TicketCount count={viewModel.sampling.ticketCounts[player]} />
      {resultByPlayer[player] && <span class="unseen"> → {resultByPlayer[player]}</span>}
    </button>
  );
  const renderBottom = (result: string, rail: number, style: string): VNode => {
    const winner = playerByRail.get(rail);
    const isReached = winner !== undefined && isEmphasized(summary, result);
    const reachedClass = summary.prizes.has(result) ? "reached won" : "reached";
    return (
      <p
        style={style}
        class={isReached ? reachedClass : result ? undefined : "fold"}
        data-colour={isReached ? getColour(winner) : undefined}
      >
        <bdi>{result || "?"}</bdi>
      </p>
    );
  };
  return (
    <div
      id="board"
      ref={scroller}
      class="card"
      role="group"
      data-arrows
      tabIndex={onName ? undefined : 0}
      aria-label={words().ladder}
    >
      <div
        class={isScrollable ? "track crowded" : "track"}
        style={`--rails: ${players.length}; --rows: ${viewModel.height - viewModel.added.length}; --tiers: ${tierCount}; --column: ${columnWidth}px; font-size: ${fontSize}px`}
      >
        <LabelRow
          id="tops"
          labels={players}
          tierCount={tierCount}
          isScrollable={isScrollable}
          renderLabel={renderTop}
        />
        <Field {...{ viewModel, isAdding, paths, getColour, scroller }} />
        <LabelRow
          id="bottoms"
          labels={resultByRail}
          tierCount={tierCount}
          isScrollable={isScrollable}
          renderLabel={renderBottom}
        />
      </div>
    </div>
  );
}
