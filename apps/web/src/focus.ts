// If the control that has the focus goes away, the focus moves to the button that replaces it.

const getButtons = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>("#page button:enabled"),
];

export function keepFocus(): void {
  let focused: { control: Element; index: number } | undefined;
  addEventListener("focusin", ({ target }) => {
    const control = target as Element;
    const isAbove = (button: Element): boolean =>
      Boolean(button.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);
    focused = { control, index: getButtons().filter(isAbove).length };
  });
  new MutationObserver(() => {
    if (!focused || (focused.control.isConnected && !focused.control.matches(":disabled"))) return;
    const all = getButtons();
    (all[focused.index] ?? all.at(-1))?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}
