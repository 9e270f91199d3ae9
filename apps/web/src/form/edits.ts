// Changes to the form.
import { type DrawSnapshot, library } from "../library";
import { type Form, type Stakes, type State, state, update } from "../state";
import type { Summary } from "../summary";

export const changeForm = (change: Partial<Form>): void =>
  update({ form: { ...state.form, ...change } });

export const changeStakes = (change: Partial<Stakes>): void =>
  update({ stakes: { ...state.stakes, ...change } });

export const setAbsent = (absent: string[]): void =>
  changeForm({ absent, absentSince: Date.now() });

/** Returns true if the common prefix and suffix cover at least half of the shorter text. */
function isEdit(before: string, after: string): boolean {
  const length = Math.min(before.length, after.length);
  let common = 0;
  while (common < length && before[common] === after[common]) ++common;
  for (let back = 1; common < length && before.at(-back) === after.at(-back); ++back) ++common;
  return length > 0 && 2 * common >= length;
}

/** Sets the typed text. Absences and tickets survive an edit, but not a change to another list. */
export function changeText(text: string): void {
  const { form } = state;
  const reset = isEdit(form.text, text) ? {} : { absent: [], hasTickets: false };
  update({ form: { ...form, text, ...reset }, replaced: undefined });
}

/** Returns the change of state that replaces the list. Undo restores the previous form. */
export const replaceList = (
  text: string,
  settings: Partial<Pick<Form, "absent" | "hasTickets">> = {},
): Pick<State, "form" | "replaced"> => ({
  form: { ...state.form, text, absent: [], hasTickets: false, ...settings },
  replaced: state.form.text ? state.form : undefined,
});

/** Returns the change of state that fills the form from a draw that it did not create. */
export function loadDrawIntoForm({
  players,
  sampling: { ticketCounts },
  summary: { counts, blank, ...summary },
}: Omit<DrawSnapshot, "summary"> & { summary: Summary }): Partial<State> {
  const kind = summary.kind === "unspecified" ? "prizes" : summary.kind;
  const prizes = [...counts].flatMap(([name, count]) =>
    name === blank ? [] : [{ name, count: String(count) }],
  );
  const stakes = {
    prizes: { prizes, rest: blank },
    teams: {
      teamsBy: "number" as const,
      teamsValue: String(counts.size),
      teamNames: [...counts.keys()],
    },
    order: {},
  }[kind];
  const line = library.encodeLabels(players).value;
  return {
    ...replaceList((line && library.formatNames(line, ticketCounts).value) ?? players.join("\n"), {
      hasTickets: ticketCounts.length > 0,
    }),
    stakes: { ...state.stakes, ...stakes, kind },
  };
}
