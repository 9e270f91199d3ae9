// The format of a history entry, and the rate at which entries are written.
import { type Form, type Seeded, type State, type Tab, isShared } from "./state";

export interface Entry {
  version: 2;
  tab: Tab;
  /** A copy, for browsers without storage. */
  seeded?: Seeded[];
}

/** A form up to 1.3.0. Its answers were about the raw text, and may name lines that were left out. */
type FormV1 = Pick<Form, "text" | "height" | "note"> & {
  absent?: string[];
  answers?: { without?: string[] };
};

interface EntryV1 extends Pick<Entry, "seeded"> {
  version: 1;
  tab: Omit<Tab, "form" | "replaced"> & {
    form: FormV1;
    replaced?: FormV1;
    trouble?: Tab["linkError"];
  };
}

/** Keeps the text and the absences. If the text had questions, its offers show again. */
function migrateEntry({ tab: { form, replaced, trouble, draw, ...tab }, seeded }: EntryV1): Entry {
  const migrateForm = ({ text, height, note, absent, answers }: FormV1): Form => ({
    text,
    height,
    note,
    absent: [...(absent ?? []), ...(answers?.without ?? [])],
    absentSince: Date.now(),
  });
  const lastReveal = draw?.reveals.at(-1);
  return {
    version: 2,
    tab: {
      ...tab,
      draw: draw && { ...draw, isOneByOne: typeof lastReveal === "object" && lastReveal.isOne },
      form: migrateForm(form),
      replaced: replaced && migrateForm(replaced),
      linkError: trouble,
    },
    seeded,
  };
}

/** Returns the current entry, or undefined if this page did not write it. */
export function readEntry(): Entry | undefined {
  const entry = history.state as Entry | EntryV1 | null;
  if (entry?.version === 1) return migrateEntry(entry);
  return entry?.version === 2 ? entry : undefined;
}

export function createEntry(state: State): Entry {
  const tab = Object.fromEntries(Object.entries(state).filter(([name]) => !isShared(name)));
  return { version: 2, tab: tab as unknown as Tab, seeded: state.seeded };
}

// WebKit throws after 100 quick writes, and Chromium drops those past 200 in 10 seconds.
const rateWindowMs = 10_000;
const maxImmediateWrites = 25;
const coalescingDelayMs = 500;

/**
 * Returns a function that calls `write` at once, until the recent calls are too many. It then
 * coalesces them, unless `pushesHistory` is true or the page is about to unload.
 */
export function limitWriteRate(
  write: (pushesHistory: boolean) => void,
): (pushesHistory: boolean) => void {
  let writeTimes: number[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const writeNow = (pushesHistory = false): void => {
    clearTimeout(timer);
    timer = undefined;
    writeTimes.push(performance.now());
    write(pushesHistory);
  };
  for (const event of ["beforeunload", "pagehide"])
    addEventListener(event, () => timer !== undefined && writeNow());
  return (pushesHistory) => {
    writeTimes = writeTimes.filter((time) => performance.now() - time < rateWindowMs);
    if (pushesHistory || writeTimes.length < maxImmediateWrites) writeNow(pushesHistory);
    else timer ??= setTimeout(() => writeNow(), coalescingDelayMs);
  };
}
