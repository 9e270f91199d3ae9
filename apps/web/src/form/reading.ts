// The form's text, as the library reads it.
import { type List, type ListSnapshot, type Result, library } from "../library";
import type { Form } from "../state";

export interface Reading extends ListSnapshot {
  /** It is valid until its cache reads another list. */
  list: List;
}

/** Returns a function that reads a list, and reuses the result while its arguments stay equal. */
function createCachedReader(): (form: Form, columns?: number[]) => Result<Reading> {
  let last: { text: string; key: string; result: Result<Reading> } | undefined;
  return ({ text, hasTickets = false }, columns = []) => {
    const key = [hasTickets, ...columns].join();
    if (last?.text !== text || last.key !== key) {
      last?.result.value?.list.delete();
      const { value: list, error } = library.readList(text, columns, hasTickets);
      last = { text, key, result: error ? { error } : { value: { ...list.getSnapshot(), list } } };
    }
    return last.result;
  };
}

export const readNames = createCachedReader();
export const readColumns = createCachedReader();

/** Returns the indices of the players of `reading` who have one of `names`. */
export const findPlayers = ({ list }: Reading, names: string[]): number[] => [
  ...new Set(names.flatMap((name) => list.findPlayer(name) ?? [])),
];
