// Keeps the keyboard's place when the control that it was on goes away.

/**
 * Gives what to call after each change to the screen.
 * @type {(screen: HTMLElement) => () => void}
 */
export function focusKeeper(screen) {
  /** @type {Element | undefined} */
  let control;
  /** @type {Element | null | undefined} */
  let around;
  screen.addEventListener("focusin", ({ target }) => {
    control = /** @type {Element} */ (target);
    around = control.closest(".field, .panel, .preview, .bar, .settings");
  });
  return () => {
    const isGone = control && (!control.isConnected || control.matches(":disabled, [hidden]"));
    const isLost = document.activeElement === document.body || document.activeElement === control;
    if (!isGone || !isLost || !(around instanceof HTMLElement)) return;
    around.tabIndex = -1;
    around.focus({ preventScroll: true });
  };
}
