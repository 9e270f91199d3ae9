// The rows of prizes, which are typed or pasted.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type PrizeReading, library } from "../library";
import { ErrorMessage } from "../parts";
import { type Form, type Prize, type Stakes, state, update } from "../state";
import { localize, words } from "../words";
import { changeForm, changeStakes } from "./edits";
import { Stepper, TextField } from "./fields";
import { getDefaultRest, getPrizes } from "./plan";

const maxPastedRows = 300;
const maxSampleRows = 6;

type PastedPrizes = NonNullable<Form["pastedPrizes"]>;

/** Returns one row per distinct name, with the sum of its counts. */
function toRows({ names, counts }: PrizeReading): Prize[] {
  const totals = new Map<string, number>();
  names.forEach((name, index) => totals.set(name, (totals.get(name) ?? 0) + (counts[index] ?? 1)));
  return [...totals].map(([name, count]) => ({ name, count: String(count) }));
}

function PrizeOffers({
  text,
  onChoose,
}: {
  text: string;
  onChoose: (rows: Prize[]) => void;
}): VNode {
  const w = words();
  return (
    <div id="prize-offers" class="stack">
      <h3 aria-live="polite">{w.prizeOffers}</h3>
      {library
        .readPrizes(text)
        .value?.readings.map(toRows)
        .map((rows, index) => (
          <button
            key={index}
            id={`prize-offer-${index}`}
            type="button"
            class="offer"
            onClick={() => onChoose(rows)}
          >
            {rows.slice(0, maxSampleRows).map(({ name, count }) => (
              <span key={name}>
                {count} × <bdi>{name}</bdi>
              </span>
            ))}
            {rows.length > maxSampleRows && (
              <small>{w.andOthers(rows.length - maxSampleRows)}</small>
            )}
          </button>
        ))}
      <button
        type="button"
        class="quiet more"
        onClick={() => changeForm({ pastedPrizes: undefined })}
      >
        {w.cancel}
      </button>
    </div>
  );
}

export function Prizes(): VNode {
  const w = words();
  const {
    stakes,
    form: { pastedPrizes },
  } = state;
  const prizes = getPrizes(stakes);
  const [undoState, setUndoState] = useState<Pick<Stakes, "prizes" | "rest">>();
  const [pasteError, setPasteError] = useState<string>();

  const applyChange = (change: Partial<Stakes>, isUndoable = false): void => {
    setUndoState(isUndoable ? { prizes: stakes.prizes, rest: stakes.rest } : undefined);
    setPasteError(undefined);
    update({ stakes: { ...stakes, ...change }, form: { ...state.form, pastedPrizes: undefined } });
  };
  const changeRow = (index: number, change: Partial<Prize>): void =>
    applyChange({
      prizes: prizes.map((prize, other) => (other === index ? { ...prize, ...change } : prize)),
    });
  const insertRows = (rows: Prize[], { start, end }: PastedPrizes): void => {
    if (rows.length > maxPastedRows) setPasteError(w.tooManyPastedPrizes(maxPastedRows));
    else applyChange({ prizes: [...prizes.slice(0, start), ...rows, ...prizes.slice(end)] }, true);
  };
  /** The browser inserts `text` itself only if it is one prize. */
  const handleInsertion = (event: Event, text: string, index: number): void => {
    const { value, error } = library.readPrizes(text);
    if (
      error ? !/[\n\t]/.test(text.trim()) : value.isCertain && value.readings[0]?.names.length === 1
    )
      return;
    event.preventDefault();
    const field = event.target as HTMLInputElement;
    const isSelected = field.selectionStart === 0 && field.selectionEnd === field.value.length;
    const replacesRow = isSelected || field.value === w.prize;
    const pasted = { text, start: replacesRow ? index : index + 1, end: index + 1 };
    if (error) setPasteError(localize(error.message));
    else if (value.isCertain) insertRows(value.readings.flatMap(toRows), pasted);
    else changeForm({ pastedPrizes: pasted });
  };
  const addRow = (): void => {
    applyChange({ prizes: [...prizes, { name: "", count: "1" }] });
    document.getElementById(`prize-name-${prizes.length}`)?.focus();
  };

  return (
    <>
      <div class="spread note" aria-hidden="true">
        <span>{prizes.length > 1 ? w.bestFirst : w.prizeName}</span>
        <span>{w.howMany}</span>
      </div>
      {prizes.map(({ name, count }, index) => (
        <div key={index} class="prize">
          {prizes.length > 1 && (
            <button
              type="button"
              class="quiet remove"
              aria-label={`${w.removePrize} ${index + 1}`}
              onClick={() =>
                applyChange({ prizes: prizes.filter((_, other) => other !== index) }, true)
              }
            >
              ✕
            </button>
          )}
          <TextField
            id={`prize-name-${index}`}
            class="prize-name"
            aria-label={`${w.prizeName} ${index + 1}`}
            placeholder={w.prizeHint}
            value={name}
            onChange={(value) => changeRow(index, { name: value })}
            onPaste={(event) =>
              handleInsertion(event, event.clipboardData?.getData("text") ?? "", index)
            }
            // A phone keyboard's clipboard, and a drop, insert text without a paste event.
            onBeforeInput={(event) =>
              !event.isComposing && handleInsertion(event, event.data ?? "", index)
            }
          />
          <Stepper
            id={`prize-count-${index}`}
            class="prize-count"
            label={`${w.howMany} ${index + 1}`}
            value={count}
            count={library.readCount(count, false)}
            min={1}
            onChange={(value) => changeRow(index, { count: value })}
          />
        </div>
      ))}
      {pasteError && <ErrorMessage id="paste-error">{pasteError}</ErrorMessage>}
      {pastedPrizes && (
        <PrizeOffers text={pastedPrizes.text} onChoose={(rows) => insertRows(rows, pastedPrizes)} />
      )}
      <div class="spread prize-tools">
        <button id="add-prize" type="button" class="quiet" onClick={addRow}>
          {w.addPrize}
        </button>
        <div class="tools">
          {undoState && (
            <button
              id="undo-prize"
              type="button"
              class="quiet"
              onClick={() => applyChange(undoState)}
            >
              {w.undo}
            </button>
          )}
          {(stakes.prizes ?? stakes.rest) !== undefined && (
            <button
              id="reset-prizes"
              type="button"
              class="quiet"
              onClick={() => applyChange({ prizes: undefined, rest: undefined }, true)}
            >
              {w.resetPrizes}
            </button>
          )}
        </div>
      </div>
      <label>
        {w.everyoneElse}
        <TextField
          id="rest"
          placeholder={getDefaultRest(stakes)}
          value={stakes.rest ?? getDefaultRest(stakes)}
          onChange={(rest) => changeStakes({ rest })}
        />
      </label>
    </>
  );
}
