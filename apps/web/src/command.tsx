// The command of dari-ladder that draws an announcement.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Fields, library } from "./library";
import { save } from "./share";
import { localize, words } from "./words";

const fileName = "players.txt";

function CommandText({ fields }: { fields: Fields }): VNode {
  const w = words();
  const { value, error } = library.formatCommand(
    { ...fields, seed: fields.seed?.trim() || w.publicValue },
    fileName,
  );
  if (error) return <p class="note">{localize(error.message)}</p>;
  const { command, namesFile } = value;
  return (
    <div class="stack">
      <pre>{command}</pre>
      {namesFile !== undefined && (
        <button id="save-names" onClick={() => save(new File([namesFile], fileName))}>
          {w.saveFile(fileName)}
        </button>
      )}
    </div>
  );
}

/** The command is built only while it is shown, because that reads a long list again. */
export function Command({ fields }: { fields: Fields }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details id="command" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words().command}</summary>
      {isOpen && <CommandText fields={fields} />}
    </details>
  );
}
