// The offers for a list with questions, and the columns of a table. Choosing an offer imports it.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Offer } from "../library";
import { state, update } from "../state";
import { localize, words } from "../words";
import { replaceList } from "./edits";
import { type Reading, readColumns } from "./reading";

/** Returns the first names and the last one, as in `a, b, c … z`. */
function formatSample({ names, playerCount }: Offer): VNode[] {
  const getSeparator = (index: number): string =>
    index === names.length - 1 && playerCount > names.length ? " … " : ", ";
  return names.map((name, index) => (
    <span key={index}>
      {index > 0 && getSeparator(index)}
      <bdi>{name}</bdi>
    </span>
  ));
}

function OfferList({ reading: { list, offers, error } }: { reading: Reading }): VNode | null {
  const w = words();
  const container = useRef<HTMLDivElement>(null);
  const hasOffers = offers.length > 0;
  useLayoutEffect(() => container.current?.scrollIntoView({ block: "nearest" }), [hasOffers]);
  if (!hasOffers)
    return error && error.code !== "too_few_players" ? (
      <p id="list-error" class="notice" role="status">
        {localize(error.message)}
      </p>
    ) : null;
  return (
    <div id="offers" ref={container} class="stack">
      <h3 aria-live="polite">{w.offers}</h3>
      {offers.map((offer, index) => (
        <button
          key={index}
          id={`offer-${index}`}
          type="button"
          class="offer"
          onClick={() => {
            const settings = { absent: state.form.absent, hasTickets: offer.ticketCount > 0 };
            update(replaceList(list.importOffer(index), settings));
            document.querySelector<HTMLElement>("#players button")?.focus({ preventScroll: true });
          }}
        >
          <b>
            {offer.heading && (
              <>
                <bdi>{offer.heading}</bdi> ·{" "}
              </>
            )}
            {w.players(offer.playerCount)}
            {offer.ticketCount > 0 && ` · ${w.tickets(offer.ticketCount)}`}
          </b>
          <span>{formatSample(offer)}</span>
          <small>{localize(offer.omitted)}</small>
        </button>
      ))}
    </div>
  );
}

interface ColumnsProps {
  preview: string[][];
  selected: number[];
  onChange: (selected: number[]) => void;
}

function Columns({ preview, selected, onChange }: ColumnsProps): VNode {
  const toggle = (column: number): void =>
    onChange(
      selected.includes(column)
        ? selected.filter((other) => other !== column)
        : [...selected, column],
    );
  return (
    <div class="columns">
      {preview[0]?.map((_, index) => {
        const cells = preview.map((row) => row[index] ?? "");
        return (
          cells.some(Boolean) && (
            <button
              key={index}
              type="button"
              data-quick
              aria-pressed={selected.includes(index + 1)}
              onClick={() => toggle(index + 1)}
            >
              {cells.map((cell, row) => (
                <bdi key={row}>{cell || "·"}</bdi>
              ))}
            </button>
          )
        );
      })}
    </div>
  );
}

export function Offers({ text, reading }: { text: string; reading: Reading }): VNode {
  const w = words();
  const [selection, setSelection] = useState({ text, columns: [] as number[] });
  const columns = selection.text === text ? selection.columns : [];
  const selectedReading = columns.length > 0 ? readColumns(state.form, columns).value : undefined;
  return (
    <>
      <OfferList reading={selectedReading ?? reading} />
      {reading.preview.length > 0 && (
        <details id="columns" open={reading.error !== undefined}>
          <summary>{w.changeColumn}</summary>
          <Columns
            preview={reading.preview}
            selected={columns}
            onChange={(selected) => setSelection({ text, columns: selected })}
          />
          <p class="note">{w.joinColumns}</p>
        </details>
      )}
    </>
  );
}
