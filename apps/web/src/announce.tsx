// Turning a list, or a ladder with everyone's rungs, into an announcement.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { changeForm } from "./form/edits";
import type { Fields } from "./library";
import { canLink } from "./link";
import { ErrorMessage } from "./parts";
import { type State, state, update } from "./state";
import { words } from "./words";

interface Props {
  /** Returns undefined if the form is invalid, and shows the error. */
  getFields: () => Fields | undefined;
  /** Returns the change of state that stops the announced ladder from taking another seed. */
  close?: (note: string) => Partial<State>;
}

export function Announce({ getFields, close }: Props): VNode {
  const w = words();
  const [needsNote, setNeedsNote] = useState(false);
  const announce = (): void => {
    const fields = getFields();
    const note = state.form.note.trim();
    setNeedsNote(Boolean(fields) && !note);
    if (fields && note)
      update(
        {
          ...close?.(note),
          ladderScreen: "announcement",
          announcement: { fields: { ...fields, note }, seed: "" },
        },
        true,
      );
  };
  return (
    <div class="card">
      <h2>{w.announceTitle}</h2>
      <p class="note">{canLink ? w.announceLead : w.noLink}</p>
      {canLink && (
        <>
          <label>
            {w.whichValue}
            <textarea
              id="note"
              rows={3}
              maxLength={500}
              placeholder={w.whichValueHint}
              value={state.form.note}
              onInput={({ currentTarget }) => changeForm({ note: currentTarget.value })}
            />
          </label>
          {needsNote && <ErrorMessage id="note-error">{w.needNote}</ErrorMessage>}
          <button id="announce" type="button" onClick={announce}>
            {w.announce}
          </button>
        </>
      )}
    </div>
  );
}
