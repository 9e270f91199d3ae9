// Stores the device's part of the state. A key that is missing, corrupt or too large affects no other.
import { type Device, isShared, newDevice, subscribe, update } from "./state";

type Name = keyof Device;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const isString = (value: unknown): boolean => typeof value === "string";
const isArrayOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

const validators: Record<Name, (value: unknown) => boolean> = {
  language: (value) => value === "ko" || value === "en",
  stakes: (value) =>
    isObject(value) &&
    ["prizes", "teams", "order"].includes(value.kind as string) &&
    isString(value.teamsValue) &&
    Array.isArray(value.teamNames) &&
    isArrayOf(
      value.prizes ?? [],
      (prize) => isObject(prize) && isString(prize.name) && isString(prize.count),
    ),
  groups: (value) => isArrayOf(value, isString),
  seeded: (value) => isArrayOf(value, isObject),
  bridgeLength: Number.isInteger,
  bridges: (value) => isArrayOf(value, (pair) => Array.isArray(pair) && isObject(pair[1])),
};

const allNames = Object.keys(newDevice) as Name[];
const toKey = (name: Name): string => `dari.1.${name}`;

/** Returns undefined if there is no storage, or no valid value. */
function readValue(name: Name): unknown {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(toKey(name)) ?? "null");
    return validators[name](value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function writeValue(name: Name, value: unknown): void {
  try {
    localStorage.setItem(toKey(name), JSON.stringify(value));
  } catch {
    // The value then lasts until the tab is closed.
  }
}

function loadValues(names: Name[]): void {
  const entries = names.map((name) => [name, readValue(name)] as const);
  update(Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
}

export function syncStorage(): void {
  loadValues(allNames);
  // Another tab may write, also while this page is in the back/forward cache.
  for (const event of ["storage", "pageshow"])
    addEventListener(event, () => loadValues(allNames.filter(isShared)));
  subscribe((change) => {
    for (const name of allNames) if (name in change) writeValue(name, change[name]);
  });
}
