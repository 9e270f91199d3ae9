// What there is to win, in one line.
import type { VNode } from "preact";
import type { Summary } from "./summary";
import { words } from "./words";

/** As in `2 × 커피, 26 × 꽝` or `1팀 6명, 2팀 6명`. Of more than `maxCount`, some are left out. */
export function Tally({
  summary: { kind, counts },
  maxCount = 8,
}: {
  summary: Summary;
  maxCount?: number;
}): VNode {
  const w = words();
  if (kind === "order") return <>{w.orderOf(counts.size)}</>;
  const all = [...counts];
  const shown =
    all.length > maxCount ? [...all.slice(0, maxCount - 2), undefined, all.at(-1)] : all;
  const counted = ([result, count]: [string, number]): VNode =>
    kind === "teams" ? (
      <>
        <bdi>{result}</bdi>
        {w.teamOf(count)}
      </>
    ) : (
      <>
        {w.number(count)}&nbsp;×&nbsp;<bdi>{result}</bdi>
      </>
    );
  return (
    <>
      {shown.map((each, index) => (
        <span key={index}>
          {index > 0 && ", "}
          {each ? counted(each) : "…"}
        </span>
      ))}
    </>
  );
}
