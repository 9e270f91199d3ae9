// The library's summary and groups as the views use them, and their length in a message or a picture.
import type { SummarySnapshot } from "./library";

export interface Summary extends Pick<SummarySnapshot, "kind" | "blank" | "callOrder"> {
  /** Each result and how many get it, in the order given. */
  counts: Map<string, number>;
  /** The top prize is first. */
  prizes: Set<string>;
}

export const decodeSummary = ({ results, counts, isPrize, ...rest }: SummarySnapshot): Summary => ({
  ...rest,
  counts: new Map(results.map((result, index) => [result, counts[index] ?? 0])),
  prizes: new Set(results.filter((_, index) => isPrize[index])),
});

export const isTopPrize = ({ prizes }: Summary, result: string): boolean =>
  prizes.values().next().value === result;

/** Returns false for the result of a player who has won none of the prizes. */
export const isEmphasized = ({ kind, prizes }: Summary, result: string): boolean =>
  kind !== "prizes" || prizes.has(result);

export interface Group {
  result: string;
  players: string[];
}

/** Splits the result of `getGroupedPlayers`. */
export function decodeGroups({ counts }: Summary, players: string[]): Group[] {
  let end = 0;
  return [...counts].map(([result, count]) => ({
    result,
    players: players.slice(end, (end += count)),
  }));
}

/** A message or a picture names this many winners. */
export const maxNamedWinners = 100;

/** The `players` who are named under a result, and how many `more` have it. */
export interface Line extends Group {
  more: number;
}

/**
 * Names each winner, or counts them under their own result. Past `maxNamedWinners` winners the largest
 * groups are cut, and past as many results the last ones share a line. The blank is only counted.
 */
export function buildLines({ blank }: Summary, groups: Group[]): Line[] {
  const countPlayers = (result: string, members: Group[]): Line[] =>
    members.length > 0
      ? [
          {
            result,
            players: [],
            more: members.reduce((sum, { players }) => sum + players.length, 0),
          },
        ]
      : [];
  const won = groups.filter(({ result }) => result !== blank);
  const [listed, rest] = [won.slice(0, maxNamedWinners), won.slice(maxNamedWinners)];
  const countNamed = (maxCount: number): number =>
    listed.reduce((sum, { players }) => sum + Math.min(players.length, maxCount), 0);
  let maxCount = maxNamedWinners;
  while (countNamed(maxCount) > maxNamedWinners) --maxCount;
  return [
    ...listed.map(({ result, players }) => ({
      result,
      players: players.slice(0, maxCount),
      more: Math.max(players.length - maxCount, 0),
    })),
    ...countPlayers([...new Set([rest[0]?.result, rest.at(-1)?.result])].join(" … "), rest),
    ...countPlayers(
      blank ?? "",
      groups.filter(({ result }) => result === blank),
    ),
  ];
}
