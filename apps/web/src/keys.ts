// Keys that work wherever the focus is, outside a text field.
import { useLayoutEffect, useRef } from "preact/hooks";
import { doubleTap, isTyping } from "./taps";

/** A letter is named by its capital. In Korean input mode, the key's position determines it. */
function getKeyName({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return code.startsWith("Key") ? code.slice(3) : key;
}

/** Returns true for a shortcut, or a key that its target uses. A one-line field ignores Page Down. */
function isForTarget({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (isTyping(target)) return key !== "PageDown" || !(target instanceof HTMLInputElement);
  return (
    key.startsWith("Arrow") && target instanceof Element && Boolean(target.closest("[data-arrows]"))
  );
}

/** If the keys are risky, one that is pressed twice as quickly as a double tap counts once. */
export function useKeys(actions: Record<string, () => void>, { areRisky = false } = {}): void {
  const last = useRef({ name: "", time: 0 });
  useLayoutEffect(() => {
    const handleKey = (event: KeyboardEvent): void => {
      const [name, time] = [getKeyName(event), event.timeStamp];
      const action = actions[name];
      if (!action || isForTarget(event) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      const isDouble =
        name === last.current.name && time - last.current.time < doubleTap.riskyMilliseconds;
      if (event.repeat || (areRisky && isDouble)) return;
      last.current = { name, time };
      action();
    };
    addEventListener("keydown", handleKey);
    return () => removeEventListener("keydown", handleKey);
  });
}
