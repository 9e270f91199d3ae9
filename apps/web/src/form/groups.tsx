// The groups that were drawn before on this device.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { library } from "../library";
import { state, update } from "../state";
import { words } from "../words";
import { replaceList } from "./edits";

const maxGroups = 5;
const sampleSize = 3;
/** A group replaces an older one if they share this fraction of the larger one's names. */
const minOverlap = 3 / 4;

const decodeGroup = (line: string): string[] => library.decodeLabels(line).value ?? [];

/** Returns the saved groups with `line` first, and without its near-copies. */
export function addGroup(line: string): string[] {
  let names: Set<string> | undefined;
  const isNearCopy = (other: string): boolean => {
    if (other === line) return true;
    names ??= new Set(decodeGroup(line));
    const otherNames = decodeGroup(other);
    const sharedCount = otherNames.filter((name) => names?.has(name)).length;
    return sharedCount >= minOverlap * Math.max(names.size, otherNames.length);
  };
  return [line, ...state.groups.filter((other) => !isNearCopy(other))].slice(0, maxGroups);
}

/** Returns the size of each group and a few of its names, preferring those that no other has. */
function describeGroups(lines: string[]): { line: string; size: number; sample: string[] }[] {
  const groups = lines.map((line) => ({ line, names: decodeGroup(line) }));
  const groupCounts = new Map<string, number>();
  for (const { names } of groups)
    for (const name of names) groupCounts.set(name, (groupCounts.get(name) ?? 0) + 1);
  return groups.map(({ line, names }) => {
    const distinctive = names.filter((name) => groupCounts.get(name) === 1).slice(0, sampleSize);
    const sample = [...new Set([...distinctive, ...names.slice(0, sampleSize)])];
    return { line, size: names.length, sample: sample.slice(0, sampleSize) };
  });
}

/** A forgotten group stays in the list, disabled, so that the user can undo that. */
export function Groups(): VNode | null {
  const w = words();
  const [listed, setListed] = useState<string[]>([]);
  const groups = useMemo(
    () => describeGroups([...new Set([...listed, ...state.groups])]),
    [listed, state.groups],
  );
  const toggle = (toggled: string): void => {
    const lines = groups.map(({ line }) => line);
    setListed(lines);
    update({ groups: lines.filter((line) => state.groups.includes(line) !== (line === toggled)) });
  };
  if (groups.length === 0) return null;
  return (
    <>
      <h3>{w.recentGroups}</h3>
      <ul id="groups" class="groups">
        {groups.map(({ line, size, sample }) => {
          const isSaved = state.groups.includes(line);
          const action = isSaved ? w.forget : w.undo;
          return (
            <li key={line}>
              <button
                type="button"
                class="group"
                disabled={!isSaved}
                onClick={() => update(replaceList(library.formatNames(line, []).value ?? line))}
              >
                <b>{w.players(size)}</b>{" "}
                {sample.map((name, index) => (
                  <span key={name}>
                    {index > 0 && ", "}
                    <bdi>{name}</bdi>
                  </span>
                ))}
                {size > sample.length && " …"}
              </button>
              <button
                type="button"
                class="quiet forget"
                aria-label={`${action}: ${sample.join(", ")}`}
                onClick={() => toggle(line)}
              >
                {action}
              </button>
            </li>
          );
        })}
      </ul>
      <p class="note">{w.keptHere}</p>
    </>
  );
}
