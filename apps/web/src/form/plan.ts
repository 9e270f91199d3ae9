// Validates the form, and returns the fields of a draw or the first error.
import { type Fields, type Result, library } from "../library";
import type { Form, Prize, Stakes } from "../state";
import { type Summary, decodeSummary } from "../summary";
import { localize, words } from "../words";
import { type Reading, findPlayers } from "./reading";

export interface FieldError {
  fields?: undefined;
  section: "names" | "stakes" | "height";
  message: string;
  /** The id of the control to mark and to focus. */
  fieldId: string;
}

/** `fields` lacks the names, which are encoded only when a draw starts. */
export type Plan =
  { fields: Fields; playerCount: number; height: number; summary: Summary } | FieldError;

export const getPrizes = (stakes: Stakes): Prize[] =>
  stakes.prizes ?? [{ name: words().prize, count: "1" }];

/** Returns the result of those without a prize. Its default changes if that is the only prize. */
export function getDefaultRest(stakes: Stakes): string {
  const w = words();
  return getPrizes(stakes).every(({ name }) => name.trim() === w.blank) ? w.otherBlank : w.blank;
}

export const readTeamsValue = ({ teamsBy, teamsValue }: Stakes): number =>
  library.readCount(teamsValue, teamsBy === "number");

export function countTeams(stakes: Stakes, playerCount: number): number {
  const value = readTeamsValue(stakes);
  return stakes.teamsBy === "number" ? value : library.countTeams(playerCount, value);
}

export const countPlayers = (reading: Reading | undefined, { absent }: Form): number =>
  reading ? reading.playerCount - findPlayers(reading, absent).length : 0;

const stakesError = (message: string, fieldId: string): FieldError => ({
  section: "stakes",
  message,
  fieldId,
});

/** Returns the labels as one stored line, or the error of the first invalid one. */
function encodeFields(fields: { label: string; fieldId: string }[]): string | FieldError {
  const { value, error } = library.encodeLabels(fields.map(({ label }) => label));
  if (!error) return value;
  const invalid = fields.find(({ label }) => library.encodeLabels([label]).error);
  return stakesError(localize(error.message), invalid?.fieldId ?? "");
}

function planPrizes(stakes: Stakes, playerCount: number): Fields | FieldError {
  const w = words();
  const rows = getPrizes(stakes).flatMap(({ name, count }, index) =>
    name.trim() || count.trim()
      ? {
          label: name,
          fieldId: `prize-name-${index}`,
          count: library.readCount(count, false),
          countId: `prize-count-${index}`,
        }
      : [],
  );
  const last = rows.at(-1);
  const unnamed = rows.find(({ label }) => !label.trim());
  if (!last || unnamed) return stakesError(w.needPrize, unnamed?.fieldId ?? "prize-name-0");
  const uncounted = rows.find(({ count }) => count === 0);
  if (uncounted) return stakesError(w.needCount, uncounted.countId);
  if (rows.length > playerCount)
    return stakesError(w.tooManyPrizeRows(rows.length, playerCount), last.fieldId);
  const total = rows.reduce((sum, { count }) => sum + count, 0);
  const largest = rows.reduce((best, row) => (row.count >= best.count ? row : best));
  if (total > playerCount) return stakesError(w.tooManyPrizes(total, playerCount), largest.countId);

  const results = encodeFields(rows);
  if (typeof results !== "string") return results;
  const fill = encodeFields([
    { label: stakes.rest?.trim() || getDefaultRest(stakes), fieldId: "rest" },
  ]);
  if (typeof fill !== "string") return fill;
  const fields = { results, counts: rows.map(({ count }) => count).join(", "), fill };
  if (library.planResults(fields, playerCount).error?.code !== "same_results") return fields;
  return total === playerCount
    ? stakesError(w.everyoneWins(playerCount), largest.countId)
    : stakesError(w.sameAsRest, "rest");
}

function planTeams(stakes: Stakes, playerCount: number): Fields | FieldError {
  const w = words();
  const count = countTeams(stakes, playerCount);
  if (count > playerCount || count < 2)
    return stakesError(
      (stakes.teamsBy === "size" ? w.teamSizeRange : w.teamCountRange)(playerCount),
      "teams",
    );
  const teams = Array.from({ length: count }, (_, index) => ({
    label: stakes.teamNames[index]?.trim() || w.team(index + 1),
    fieldId: `team-name-${index}`,
  }));
  const labels = new Set<string>();
  const repeat = teams.find(({ label }) => labels.size === labels.add(label).size);
  if (repeat) return stakesError(w.sameTeams, repeat.fieldId);
  const fill = encodeFields(teams);
  return typeof fill === "string" ? { fill } : fill;
}

function validateNames(
  { value: reading, error }: Result<Reading>,
  form: Form,
): FieldError | undefined {
  const w = words();
  const section = "names";
  if (reading?.offers.length) return { section, message: w.needOffer, fieldId: "offer-0" };
  const listError = error ?? reading.error;
  if (listError && listError.code !== "too_few_players")
    return { section, message: w.needValidList, fieldId: "names" };
  if (countPlayers(reading, form) < 2) return { section, message: w.needPlayers, fieldId: "names" };
  return undefined;
}

export function planDraw(names: Result<Reading>, form: Form, stakes: Stakes): Plan {
  const namesError = validateNames(names, form);
  if (namesError) return namesError;
  if (stakes.kind === "prizes" && form.pastedPrizes)
    return stakesError(words().needPrizeOffer, "prize-offer-0");

  const playerCount = countPlayers(names.value, form);
  const planFields = { prizes: planPrizes, teams: planTeams, order: (): Fields => ({}) }[
    stakes.kind
  ];
  const resultFields = planFields(stakes, playerCount);
  if ("message" in resultFields) return resultFields;
  const fields = {
    ...resultFields,
    tickets: names.value?.list.encodeTickets(findPlayers(names.value, form.absent)),
    height: form.height.trim(),
    rule: "folded",
  };
  const { value, error } = library.planResults(fields, playerCount);
  if (error?.code === "too_many_tickets")
    return { section: "names", message: localize(error.message), fieldId: "names" };
  if (error)
    return {
      section: "height",
      message: `${words().height}: ${localize(error.message)}`,
      fieldId: "height",
    };
  return { fields, playerCount, height: value.height, summary: decodeSummary(value.summary) };
}
