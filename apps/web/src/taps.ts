// Stops a double tap or a held key from acting twice.

/** Between risky controls the time is shorter, as a player takes deliberate steps 300 ms apart. */
export const doubleTap = { milliseconds: 400, riskyMilliseconds: 225, pixels: 30 };

export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type=radio], [type=range])");

/**
 * Drops the second half of a double tap, which would land on whatever the first brought up.
 * Controls with `data-quick` may follow each other at any pace. Between controls with `data-risky`,
 * a key that is pressed twice counts once too.
 */
export function guardPresses(): void {
  let first: { event: MouseEvent; isQuick: boolean; isRisky: boolean } | undefined;
  const onClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest("button, [data-tap]");
    if (!control) return;
    const isRisky = control.hasAttribute("data-risky");
    const isByKey = event.detail === 0;
    const isQuick = control.hasAttribute("data-quick");
    if (
      first &&
      !(first.isQuick && isQuick) &&
      event.timeStamp - first.event.timeStamp <
        (first.isRisky && isRisky ? doubleTap.riskyMilliseconds : doubleTap.milliseconds) &&
      (isByKey
        ? first.isRisky && isRisky
        : first.event.detail > 0 &&
          Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) <
            doubleTap.pixels)
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { event, isQuick, isRisky };
    }
  };
  addEventListener("click", onClick, true);
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && (event.key === "Enter" || event.key === " ") && !isTyping(event.target)) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
}
