// The button that shares a link, and its warning if the link is long.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Fields } from "./library";
import { canLink, linkTo } from "./link";
import { shareText } from "./share";
import { words } from "./words";

/** Some chat apps take no longer message. */
const maxSafeLinkLength = 2000;

interface Props {
  label: string;
  getFields: () => Fields;
  /** What to send instead of a long link. */
  children: ComponentChildren;
}

export function ShareLink({ label, getFields, children }: Props): VNode | null {
  const [length, setLength] = useState(0);
  if (!canLink) return null;
  const share = (): void => {
    const link = linkTo(getFields());
    void link.then((text) => setLength(text.length));
    void shareText(link);
  };
  return (
    <>
      <button id="share-link" type="button" onClick={share}>
        {label}
      </button>
      {length > maxSafeLinkLength && (
        <p id="long-link" class="notice" role="status">
          {words().longLink(length)} {children}
        </p>
      )}
    </>
  );
}
