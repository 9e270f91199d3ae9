// The form: who plays, for what, and the button that draws.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Announce } from "../announce";
import { newDraw } from "../draw/seed";
import type { Fields } from "../library";
import { ErrorMessage, Title } from "../parts";
import { OpenRecord } from "../record";
import { state, update } from "../state";
import { Tally } from "../tally";
import { localize, words } from "../words";
import { changeForm } from "./edits";
import { TextField, VisibleError } from "./fields";
import { Groups, addGroup } from "./groups";
import { NamesField } from "./names";
import { Offers } from "./offers";
import { type FieldError, countPlayers, planDraw } from "./plan";
import { Players } from "./players";
import { findPlayers, readNames } from "./reading";
import { StakesFields } from "./stakes";

/** Enter in a field moves to the next one, and does not draw. */
function focusNextField(event: KeyboardEvent): void {
  const field = event.target;
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement)) return;
  event.preventDefault();
  if (event.isComposing || field.type === "search") return;
  const controls = [
    ...document.querySelectorAll<HTMLElement>("#form input:not([type=radio], [type=file]), #draw"),
  ];
  const visible = controls.filter(
    (control) => control === field || !control.closest("details:not([open])"),
  );
  (visible[visible.indexOf(field) + 1] ?? document.getElementById("draw"))?.focus();
}

function focusField(id: string): void {
  const field = document.getElementById(id);
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
}

export function FormScreen(): VNode {
  const w = words();
  const { form, stakes, language } = state;
  const names = readNames(form);
  const reading = names.value;
  const plan = useMemo(() => planDraw(names, form, stakes), [form, stakes, language]);
  // An incomplete form is normal while the user types, so errors show only after a submission.
  const [submissionCount, setSubmissionCount] = useState(0);
  const error = !plan.fields && submissionCount > 0 ? plan : undefined;

  /** Returns the fields of the draw, or else shows the error. They have no other column of a table. */
  const submit = (): (Fields & { names: string }) | undefined => {
    if (plan.fields)
      return (
        reading && {
          ...plan.fields,
          names: reading.list.encodePlayers(findPlayers(reading, form.absent)),
        }
      );
    setSubmissionCount(submissionCount + 1);
    focusField(plan.fieldId);
    return undefined;
  };
  const draw = (): void => {
    const fields = submit();
    if (!fields || !plan.fields || !reading) return;
    const groups = addGroup(form.absent.length > 0 ? reading.list.encodePlayers([]) : fields.names);
    update(
      { ladderScreen: "draw", groups, ...newDraw(fields, plan.playerCount, plan.height) },
      true,
    );
  };
  const renderError = (section: FieldError["section"]): VNode | false =>
    error?.section === section && (
      <ErrorMessage key={submissionCount} id={`${section}-error`}>
        {error.message}
      </ErrorMessage>
    );

  return (
    <VisibleError.Provider value={error}>
      <form
        id="form"
        class="screen"
        noValidate
        onKeyDown={focusNextField}
        onSubmit={(event) => {
          event.preventDefault();
          draw();
        }}
      >
        <Title>{w.formTitle}</Title>
        <p class="lead">{w.formLead}</p>
        {state.draw && (
          <button id="resume" type="button" onClick={() => update({ ladderScreen: "draw" }, true)}>
            {w.resume}
          </button>
        )}
        <section class="card">
          <NamesField />
          {renderError("names")}
          {!form.text && <Groups />}
          {names.error && (
            <p id="list-error" class="notice" role="status">
              {localize(names.error.message)}
            </p>
          )}
          {reading && <Offers text={form.text} reading={reading} />}
          {reading && !reading.error && <Players reading={reading} />}
        </section>
        <section class="card">
          <StakesFields playerCount={countPlayers(reading, form)} />
          {renderError("stakes")}
        </section>
        <div class="bar submit">
          <div id="summary" class="summary" role="status">
            {plan.fields && (
              <>
                <b>{w.players(plan.playerCount)}</b>: <Tally summary={plan.summary} />
              </>
            )}
          </div>
          <button id="draw" class="primary">
            {w.draw}
          </button>
        </div>
        <details id="more">
          <summary>{w.more}</summary>
          <div class="card">
            <label>
              {w.height}
              <TextField
                id="height"
                inputMode="numeric"
                placeholder={w.automatic}
                value={form.height}
                onChange={(height) => changeForm({ height })}
              />
            </label>
            {renderError("height")}
          </div>
          <Announce getFields={submit} />
        </details>
        <OpenRecord class="quiet">{w.openRecord}</OpenRecord>
      </form>
    </VisibleError.Provider>
  );
}
