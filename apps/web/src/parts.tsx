// Small views that several screens use.
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { nextPaint } from "./paint";
import { words } from "./words";

export const prefersReducedMotion = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Calls the first `onResize` that it is given, when the box appears and when its size changes. */
export function useResize(
  box: RefObject<HTMLElement | null>,
  onResize: (box: HTMLElement) => void,
): void {
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => onResize(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [box]);
}

/** A large part of a screen. It comes a frame after the rest, so that the first frame after a tap is early. */
export function Deferred({ children }: { children: VNode }): VNode {
  const [isReady, setReady] = useState(false);
  useLayoutEffect(() => void nextPaint().then(() => setReady(true)), []);
  return isReady ? children : <div hidden aria-busy />;
}

interface ConfirmProps {
  question: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before what cannot be undone. The focus starts on "no", so that a second press is safe. */
export function Confirm({ question, yes, onYes, onClose }: ConfirmProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const createHandler = (then?: () => void) => (): void => {
    dialog.current?.close();
    onClose();
    then?.();
  };
  return (
    <dialog id="confirm" ref={dialog} aria-label={question} onClose={onClose}>
      <p>{question}</p>
      <div class="row">
        <button id="no" onClick={createHandler()}>
          {words().cancel}
        </button>
        <button id="yes" class="primary" onClick={createHandler(onYes)}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}

/** A screen's heading. It takes the focus, so that the keyboard starts from the top. */
export function Title({ children }: { children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

/** It scrolls into view, so that the user sees why nothing happened. */
export function ErrorMessage({
  id,
  children,
}: {
  id?: string;
  children: ComponentChildren;
}): VNode {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => container.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div id={id} ref={container} class="error" role="alert">
      {children}
    </div>
  );
}

interface ExpandableListProps<T> {
  items: ArrayLike<T> & { slice(from: number, to: number): Iterable<T> };
  first: number;
  class?: string;
  show: (item: T) => ComponentChildren;
}

/** A list that shows its first items, and more on request. */
export function ExpandableList<T>({
  items,
  first,
  class: className = "chips",
  show,
}: ExpandableListProps<T>): VNode {
  const [more, setMore] = useState(0);
  const visibleItems = [...items.slice(0, first + more)];
  return (
    <>
      <ul class={className}>
        {visibleItems.map((item, index) => (
          <li key={index}>{show(item)}</li>
        ))}
      </ul>
      {visibleItems.length < items.length && (
        <button
          type="button"
          class="quiet more"
          data-quick
          onClick={() => setMore(more + Math.max(200, more))}
        >
          {words().showMore(items.length - visibleItems.length)}
        </button>
      )}
    </>
  );
}

interface SearchProps {
  label: string;
  query: string;
  /** True if nothing matches `query`. */
  hasNoMatches: boolean;
  onType: (query: string) => void;
  onEnter?: () => void;
}

export function Search({ label, query, hasNoMatches, onType, onEnter }: SearchProps): VNode {
  return (
    <>
      <input
        id="find"
        type="search"
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        value={query}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault();
          onEnter?.();
        }}
      />
      {hasNoMatches && (
        <p class="note" role="status">
          {words().nobody}
        </p>
      )}
    </>
  );
}

interface FileButtonProps {
  id: string;
  class?: string;
  /** Returns false to cancel the file dialog. */
  shouldOpen?: () => boolean;
  onFile: (file: File) => Promise<void>;
  children: ComponentChildren;
}

export function FileButton({
  id,
  class: className,
  shouldOpen,
  onFile,
  children,
}: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        id={id}
        type="button"
        class={className}
        onClick={() => (shouldOpen?.() ?? true) && input.current?.click()}
      >
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void onFile(file).finally(() => (currentTarget.value = ""));
        }}
      />
    </>
  );
}

interface ChoiceProps<T extends string> {
  name: string;
  legend: string;
  labels: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons side by side. */
export function Choice<T extends string>({
  name,
  legend,
  labels,
  value,
  onChange,
}: ChoiceProps<T>): VNode {
  return (
    <div class="segments" role="radiogroup" aria-label={legend}>
      {(Object.keys(labels) as T[]).map((option) => (
        <label key={option}>
          <input
            id={`${name}-${option}`}
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{labels[option]}</span>
        </label>
      ))}
    </div>
  );
}

/** A player's number of tickets. It is absent in a draw with equal odds. */
export function TicketCount({ count }: { count: number | undefined }): VNode | null {
  return count === undefined ? null : <small class="tickets"> ×{words().number(count)}</small>;
}
