// Each result as a card with its players.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useFittedFont } from "../fitted-font";
import { ExpandableList } from "../parts";
import { type Group, type Summary, isTopPrize } from "../summary";
import { words } from "../words";

interface Props {
  groups: Group[];
  summary: Summary;
  /** The share of the window's height that the cards shrink to fit. */
  heightShare: number;
}

/** More cards, or more names in one, are shown on request. */
const maxCards = 48;
const maxNames = 60;

function getCardClass(summary: Summary, { result, players }: Group): string {
  const classes = [
    result === summary.blank && "rest",
    summary.prizes.has(result) && "won",
    isTopPrize(summary, result) && "top",
    players.length > 3 && "several",
  ];
  return ["card", ...classes].filter(Boolean).join(" ");
}

/** Returns the width in ems of the longest of the first names, so that a card need not wrap it. */
function estimateNameWidth(groups: Group[]): number {
  const [latinEms, wideEms, maxEms] = [0.6, 1, 14];
  const names = groups.slice(0, maxCards).flatMap(({ players }) => players.slice(0, maxNames));
  const estimate = (name: string): number => {
    const wideLength = name.replace(/[\x20-\u07ff]/g, "").length;
    return (name.length - wideLength) * latinEms + wideLength * wideEms;
  };
  return Math.min(Math.max(0, ...names.map(estimate)), maxEms);
}

export function GroupCards({ groups, summary, heightShare }: Props): VNode {
  const container = useRef<HTMLDivElement>(null);
  const nameCount = groups.reduce((sum, { players }) => sum + players.length, 0);
  // The card of those who won nothing may run below the window.
  const getMaxHeight = (element: HTMLElement): number =>
    innerHeight * heightShare + (element.querySelector(".rest")?.clientHeight ?? 0);
  useFittedFont(container, groups.length <= maxCards && nameCount, getMaxHeight);
  return (
    <div
      ref={container}
      class="stack groups-box"
      style={`--name-width: ${estimateNameWidth(groups)}em`}
    >
      <ExpandableList
        items={groups}
        first={groups.length > maxCards ? maxCards / 2 : maxCards}
        class="cards"
        show={(group) => (
          <div key={group.result} class={getCardClass(summary, group)}>
            <p class="result">
              <bdi>{group.result}</bdi>{" "}
              {group.players.length > 1 && <small>{words().people(group.players.length)}</small>}
            </p>
            <ExpandableList
              items={group.players}
              first={groups.length > 12 ? 12 : maxNames}
              class="names"
              show={(name) => <bdi>{name}</bdi>}
            />
          </div>
        )}
      />
    </div>
  );
}
