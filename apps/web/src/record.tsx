// Opening a record, alone or against an announcement.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Fields, library } from "./library";
import { ErrorMessage, FileButton } from "./parts";
import { update } from "./state";
import { words } from "./words";

interface Props {
  announced?: Fields;
  shouldOpen?: () => boolean;
  class?: string;
  children: ComponentChildren;
}

export function OpenRecord({ announced, children, ...button }: Props): VNode {
  const [error, setError] = useState<string>();
  const open = async (file: File): Promise<void> => {
    setError(undefined);
    const record = new Uint8Array(await file.arrayBuffer());
    const checked = library.checkRecord(record, announced);
    if (checked.error) {
      setError(checked.error.code);
      return;
    }
    const { fields, ...check } = checked.value;
    // Only an announcement has the organiser's note, and marks the players' rungs.
    const source = announced ? { fields: announced } : fields ? { fields } : { record };
    update({ ladderScreen: "draw", draw: { ...source, check, reveals: [] } }, true);
  };
  return (
    <>
      <FileButton
        id="open-record"
        {...button}
        onFile={(file) => open(file).catch(() => setError(""))}
      >
        {children}
      </FileButton>
      {error !== undefined && (
        <ErrorMessage id="record-error">
          {words().rejectedRecord[error] ?? words().notARecord}
        </ErrorMessage>
      )}
    </>
  );
}
