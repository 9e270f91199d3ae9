// Adding a rung, or taking one back: by a tap, or with the arrows and Enter.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { library } from "../library";
import { type AddedRung, state, update } from "../state";
import { words } from "../words";
import type { DrawViewModel } from "./game";
import { type Grid, type Rung, computeLevels, encodeAddedRungs } from "./paths";

const arrowOffsets: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** In pixels: how near a tap is on a rung, and how far rungs that share a rail keep apart. */
const hitRadius = 8;
const clearance = 3;

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

export function RungEditor({
  viewModel,
  grid,
  rungs,
}: {
  viewModel: DrawViewModel;
  grid: Grid;
  rungs: Rung[];
}): VNode {
  const w = words();
  const added = state.draw?.added ?? [];
  const baseRowCount = viewModel.height - added.length;
  const distance = (level: number, other: number): number => Math.abs(level - other) * grid.height;
  const findAddedRung = ({ level, gap }: AddedRung): AddedRung | undefined =>
    added.find((other) => other.gap === gap && distance(other.level, level) <= hitRadius);
  const findClearPosition = ({ level, gap }: AddedRung): AddedRung => {
    const isClear = (candidate: number): boolean =>
      rungs.every(
        (other) =>
          Math.abs(other.gap - gap) > 1 ||
          distance(grid.levels[other.row] ?? 0, candidate) >= clearance,
      );
    const near = [0, 2, -2, 4, -4, 6, -6].map((pixels) => level + pixels / grid.height);
    const rounded = Number((near.find(isClear) ?? level).toFixed(4)); // It goes into the link.
    return { level: clamp(rounded, 0.001, 0.999), gap };
  };
  const toggle = (position: AddedRung): void => {
    const { draw } = state;
    if (draw?.base === undefined) return;
    const hit = findAddedRung(position);
    const next = hit
      ? added.filter((other) => other !== hit)
      : [...added, findClearPosition(position)];
    const coordinates = computeLevels(baseRowCount, next).added.flatMap(({ row, gap }) => [
      row,
      gap,
    ]);
    const rows = library.withRungs(draw.base, grid.rails, coordinates);
    update({
      draw: {
        ...draw,
        added: next,
        fields: { ...draw.fields, rows, player_rungs: encodeAddedRungs(next) },
      },
    });
  };
  const handleClick = (event: MouseEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const gap = Math.floor(((event.clientX - box.left) * grid.rails) / grid.width - 0.5);
    toggle({
      level: clamp((event.clientY - box.top) / grid.height, 0.02, 0.98),
      gap: clamp(gap, 0, grid.rails - 2),
    });
  };

  // The keyboard's positions are between the rows that the ladder started with.
  const [{ row, gap }, setCursor] = useState<Rung>({ row: 0, gap: 0 });
  const cursor = { level: (row + 0.5) / (baseRowCount + 1), gap };
  const handleKey = (event: KeyboardEvent): void => {
    const step = arrowOffsets[event.key];
    if (step)
      setCursor({
        row: clamp(row + step[0], 0, baseRowCount),
        gap: clamp(gap + step[1], 0, grid.rails - 2),
      });
    else if (event.key === "Enter" || event.key === " ") toggle(cursor);
    else return;
    event.preventDefault();
  };

  const editor = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => editor.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(
    () => marker.current?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [row, gap],
  );
  return (
    <div
      id="editor"
      ref={editor}
      role="application"
      tabIndex={0}
      data-tap
      aria-label={w.howToAddByKeys}
      onClick={handleClick}
      onKeyDown={handleKey}
    >
      <span
        ref={marker}
        class="cursor"
        style={`left: ${grid.x(gap)}px; top: ${100 * cursor.level}%; width: ${grid.x(1) - grid.x(0)}px`}
      />
      <span class="unseen" role="status">
        {w.rungPosition(
          viewModel.players[gap] ?? "",
          viewModel.players[gap + 1] ?? "",
          row + 1,
          Boolean(findAddedRung(cursor)),
        )}
      </span>
    </div>
  );
}
