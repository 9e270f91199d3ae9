// Computes the sizes of the ladder's columns and labels, so that no word is broken.
import type { RefObject } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useResize } from "../parts";

export interface BoardLayout {
  /** The number of staggered rows of labels. A label may be this many columns wide. */
  tierCount: number;
  columnWidth: number;
  fontSize: number;
  isScrollable: boolean;
}

// All are in CSS pixels. `pageMargins` is an estimate, for the first render.
const minFontSize = 14;
const minTouchTargetWidth = 46;
const minColumnWidth = 24;
const boardPadding = 9;
const pageMargins = 32;

/** Returns the width of the widest word in ems, with margins. A longer word than 7 is truncated. */
function measureWidestWord(labels: string[]): number {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.font = `700 ${minFontSize}px ${getComputedStyle(document.body).fontFamily}`;
  const encoder = new TextEncoder(); // A word's size in UTF-8 approximates its width.
  const longest = [...new Set(labels.flatMap((label) => label.split(" ")))]
    .map((word) => ({ word, size: encoder.encode(word).length }))
    .sort((one, other) => other.size - one.size)
    .slice(0, 8);
  const widths = longest.map(({ word }) => context.measureText(word).width / minFontSize);
  return Math.min(Math.max(3, ...widths), 7) + 0.35;
}

/** Returns a layout that fits `width` if one can be read and tapped, or else one that scrolls. */
function computeLayout(railCount: number, labelEms: number, width: number): BoardLayout {
  const candidates = (width > 700 ? [1, 2, 3, 4] : [1, 2, 3])
    .map((tierCount) => {
      const columnWidth = Math.min(width / (railCount + tierCount - 1), 320);
      const maxFontSize = Math.max(
        minFontSize,
        Math.min(innerHeight / (tierCount > 1 ? 36 : 20), 48),
      );
      const fontSize = Math.min((columnWidth * tierCount - 2) / labelEms, maxFontSize);
      return { tierCount, columnWidth, fontSize, isScrollable: false };
    })
    .filter(
      ({ tierCount, columnWidth, fontSize }) =>
        columnWidth >= minColumnWidth &&
        columnWidth * tierCount >= minTouchTargetWidth &&
        fontSize >= minFontSize,
    );
  const scrollable = {
    tierCount: 1,
    columnWidth: Math.max(minTouchTargetWidth, labelEms * minFontSize + 2),
    fontSize: minFontSize,
    isScrollable: true,
  };
  const preferred = candidates.find(
    ({ tierCount, fontSize }) => tierCount < 3 && fontSize >= width / 75,
  );
  return preferred ?? candidates[0] ?? scrollable;
}

/** Returns the layout for `container`, and recomputes it when the container is resized. */
export function useBoardLayout(
  container: RefObject<HTMLElement | null>,
  players: string[],
  results: string[],
): BoardLayout {
  const labelEms = useMemo(() => measureWidestWord([...players, ...results]), []);
  const computeForWidth = (width: number): BoardLayout =>
    computeLayout(players.length, labelEms, width - boardPadding);
  const [layout, setLayout] = useState(() => computeForWidth(innerWidth - pageMargins));
  useResize(container, ({ clientWidth }) => {
    const next = computeForWidth(clientWidth);
    setLayout((last) => (JSON.stringify(next) === JSON.stringify(last) ? last : next));
  });
  return layout;
}
