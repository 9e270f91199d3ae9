// Shrinks an element's font until its content fits, so that a projector needs no scrolling.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const searchStepCount = 5;

/** Sets the largest font size that fits, between the element's `--min-font` and its own size. */
function fitFont(element: HTMLElement, getMaxHeight: (element: HTMLElement) => number): void {
  const fits = (): boolean =>
    element.scrollHeight <= getMaxHeight(element) && element.scrollWidth <= element.clientWidth;
  element.style.fontSize = "";
  const style = getComputedStyle(element);
  let [low, high] = [parseFloat(style.getPropertyValue("--min-font")), parseFloat(style.fontSize)];
  // Each size costs a layout, so a difference of a pixel is not worth trying.
  const isResolved = (): boolean => high - low <= 1;
  if (isResolved() || fits()) return;
  for (let step = 0; step < searchStepCount && !isResolved(); ++step) {
    const middle = Math.sqrt(low * high);
    element.style.fontSize = `${middle}px`;
    if (fits()) low = middle;
    else high = middle;
  }
  element.style.fontSize = `${low}px`;
}

/** Fits the font whenever `content` or the window's size changes. A falsy one needs no fitting. */
export function useFittedFont(
  ref: RefObject<HTMLElement | null>,
  content: unknown,
  getMaxHeight: (element: HTMLElement) => number,
): void {
  useLayoutEffect(() => {
    const fit = (): void => {
      if (ref.current && content) fitFont(ref.current, getMaxHeight);
    };
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [content]);
}
