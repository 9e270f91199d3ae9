// Synchronizes the tab's part of the state with its history, and the address with the screen.
import { createEntry, limitWriteRate, readEntry } from "./history";
import { type Fields, library } from "./library";
import { type Link, linkTo, readLink } from "./link";
import { nextPaint } from "./paint";
import { type State, type Tab, isOpen, state, subscribe, update } from "./state";

/** The fields to put in the address. Without a seed, those of a draw would be an announcement. */
function getAddressFields({
  game,
  ladderScreen,
  crossing,
  announcement,
  draw,
}: State): Fields | undefined {
  if (game === "bridge") return crossing?.fields;
  if (ladderScreen === "announcement") return announcement?.fields;
  return ladderScreen === "draw" && draw && !isOpen(draw) ? draw.fields : undefined;
}

let lastSequenceNumber = 0;
/** True while a new address is being read. A write would then replace it with the old state. */
let isNavigating = false;

async function writeEntry(pushesHistory: boolean): Promise<void> {
  if (isNavigating) return;
  const sequenceNumber = ++lastSequenceNumber;
  const entry = createEntry(state);
  const fields = getAddressFields(state);
  const baseUrl = location.href.split("#")[0];
  try {
    history[pushesHistory ? "pushState" : "replaceState"](
      entry,
      "",
      pushesHistory || !fields ? baseUrl : null,
    );
    if (fields) await nextPaint();
    const link = fields && (await linkTo(fields));
    if (link && sequenceNumber === lastSequenceNumber && link !== location.href)
      history.replaceState(entry, "", link);
  } catch (error) {
    // WebKit's rate limit counts new entries too, so retry. A state that is too large is not stored.
    if (error instanceof DOMException && error.name === "SecurityError")
      setTimeout(() => sequenceNumber === lastSequenceNumber && void writeEntry(false), 1000);
  }
}

function resolveLink({ fields, isPlain }: Link): Partial<Tab> {
  if (fields.bridge === "") return { game: "bridge", crossing: undefined };
  if (fields.bridge !== undefined) {
    const { error } = library.cross(fields, "");
    return error
      ? { game: "bridge", crossing: undefined, linkError: error.message }
      : { game: "bridge", crossing: { fields, isPlain, progress: { moves: "" } } };
  }
  const form = { game: "ladder", ladderScreen: "form" } as const;
  if (fields.names === undefined)
    return { ...form, linkError: location.hash ? "damaged" : undefined };
  const { value: lobby, error: listError } = library.lobby(fields);
  lobby?.delete();
  // The form shows the list's offers, unless that would overwrite what the user has typed.
  const text = state.form.text || fields.names;
  if (listError) return { ...form, form: { ...state.form, text }, linkError: listError.message };
  if (!fields.seed) {
    const announced = { ...fields, added_rows: "", added_rungs: "" };
    return {
      ...form,
      ladderScreen: "announcement",
      announcement: { fields: announced, isPlain, seed: "" },
    };
  }
  const { value, error } = library.draw(fields);
  value?.delete();
  return error
    ? { ...form, linkError: error.message }
    : { ...form, ladderScreen: "draw", draw: { fields, isPlain, reveals: [] } };
}

/**
 * Back and Forward change the screen. The latest draw made
 * here keeps its reveals. Any other is restored from its history entry.
 */
function restoreScreen({ game, ladderScreen, draw, announcement, crossing }: Tab): Partial<Tab> {
  const screen: Partial<Tab> = game === "bridge" ? { game } : { game, ladderScreen };
  if (game === "bridge") screen.crossing = crossing;
  else if (ladderScreen === "announcement") screen.announcement = announcement;
  else if (ladderScreen === "draw" && draw && (!draw.id || draw.id !== state.draw?.id))
    screen.draw = draw;
  return screen;
}

async function handleNavigation(): Promise<void> {
  const sequenceNumber = ++lastSequenceNumber;
  const tab = readEntry()?.tab;
  isNavigating = true;
  const link = tab
    ? undefined
    : await readLink(location.hash).catch(() => ({ fields: {}, isPlain: false }));
  if (sequenceNumber !== lastSequenceNumber) return; // The address has changed again meanwhile.
  isNavigating = false;
  update({ linkError: undefined, ...(tab && restoreScreen(tab)), ...(link && resolveLink(link)) });
}

export async function syncHistory(): Promise<void> {
  const entry = readEntry();
  if (entry)
    update({ ...entry.tab, ...(state.seeded.length === 0 && { seeded: entry.seeded ?? [] }) });
  else await handleNavigation();
  const scheduleWrite = limitWriteRate((pushesHistory) => void writeEntry(pushesHistory));
  subscribe((_, pushesHistory) => scheduleWrite(pushesHistory));
  addEventListener("popstate", () => void handleNavigation());
  await writeEntry(false);
}
