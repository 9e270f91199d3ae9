// A link without a seed: the lists, and a field for the public value.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Command } from "./command";
import { Board } from "./draw/board";
import { Finder } from "./draw/finder";
import { useDrawViewModel } from "./draw/game";
import { loadDrawIntoForm } from "./form/edits";
import { type LibraryError, library } from "./library";
import { canLink } from "./link";
import { ErrorMessage, ExpandableList, TicketCount, Title } from "./parts";
import { OpenRecord } from "./record";
import { ShareLink } from "./share-link";
import { type Announcement, state, update } from "./state";
import { Tally } from "./tally";
import { localize, words } from "./words";

export function AnnouncementScreen({ announcement }: { announcement: Announcement }): VNode {
  const { fields, seed, isPlain } = announcement;
  const w = words();
  const viewModel = useDrawViewModel(useMemo(() => ({ fields, reveals: [] }), [fields]));
  const { players, summary, sampling } = viewModel;
  const toForm = (): void =>
    update(
      {
        ladderScreen: "form",
        ...(state.form.note.trim() !== fields.note && loadDrawIntoForm(viewModel)),
      },
      true,
    );
  const [error, setError] = useState<LibraryError>();
  const seededFields = { ...fields, seed };
  const hasValue = (): boolean => {
    const drawn = library.draw(seededFields);
    drawn.value?.delete();
    setError(drawn.error);
    return !drawn.error;
  };
  const draw = (): void => {
    if (hasValue())
      update(
        {
          ladderScreen: "draw",
          draw: { fields: seededFields, isPlain, reveals: [] },
        },
        true,
      );
  };
  return (
    <div id="announcement" class="screen">
      <Title>{w.announcementTitle}</Title>
      <p class="lead">{w.announcementLead}</p>
      {isPlain && (
        <p id="plain" class="notice">
          {w.plainAnnouncement}
        </p>
      )}
      <form
        class="card"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          draw();
        }}
      >
        {fields.note && (
          <>
            <h2>{w.organiserSays}</h2>
            <blockquote id="note" dir="auto">
              {fields.note}
            </blockquote>
          </>
        )}
        <label>
          <span class="title">{w.publicValue}</span>
          <input
            id="seed"
            autocomplete="off"
            autocapitalize="off"
            value={seed}
            onInput={({ currentTarget }) =>
              update({ announcement: { ...announcement, seed: currentTarget.value } })
            }
          />
        </label>
        {error && (
          <ErrorMessage id="seed-error">
            {error.code === "empty_seed" ? w.needValue : localize(error.message)}
          </ErrorMessage>
        )}
        <button id="draw" class="primary">
          {w.drawAnnounced}
        </button>
        <OpenRecord announced={seededFields} shouldOpen={hasValue}>
          {w.checkAgainst}
        </OpenRecord>
      </form>
      <div class="row">
        <ShareLink label={w.shareAnnouncement} getFields={() => fields}>
          {w.commandIsSafer}
        </ShareLink>
        <button id="again" type="button" onClick={toForm}>
          {w.toForm}
        </button>
      </div>
      {!canLink && <p class="note">{w.noLink}</p>}
      {fields.rows && viewModel.hasBoard && <Board viewModel={viewModel} />}
      {viewModel.added.length > 0 && <p class="note">{w.rungsAdded(viewModel.added.length)}</p>}
      <Command fields={seededFields} />
      {fields.rows && (
        <details id="rows">
          <summary>{w.rowsAsText}</summary>
          <p class="note">{fields.rows}</p>
        </details>
      )}
      <section id="announced" class="card">
        <h2>{w.players(players.length)}</h2>
        <p>
          <Tally summary={summary} maxCount={Infinity} />
        </p>
        {sampling.ticketCounts.length > 0 && <p class="note">{localize(sampling.note).trim()}</p>}
        {players.length > 60 && <Finder viewModel={viewModel} />}
        <ExpandableList
          items={[...players.keys()]}
          first={60}
          class="chips plain"
          show={(player) => (
            <>
              <bdi>{players[player]}</bdi>
              <TicketCount count={sampling.ticketCounts[player]} />
            </>
          )}
        />
      </section>
    </div>
  );
}
