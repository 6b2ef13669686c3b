// If focus fell out of a widget, the next `x` or `d d` would reach the notebook and remove the cell.

const KEY_S = 83; // JupyterLab reads `keyCode`, which is the same on a Greek or a Russian keyboard.

/** Keeps every key that is pressed in `host` from the notebook, except Ctrl+S and Cmd+S, which save it. */
export function guardKeys(host: HTMLElement): void {
  host.dataset.lmSuppressShortcuts = "true";
  host.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.keyCode !== KEY_S || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    // JupyterLab ignores any key from inside the host, so a copy is sent from just outside it.
    if (!host.parentNode?.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  });
}

/**
 * When the focused control goes, focus moves to the one marked `data-next`. Typing anywhere goes to the box
 * marked `data-typing`. Returns a function that stops this.
 */
export function guardFocus(root: HTMLElement): () => void {
  const shadow = root.getRootNode() as ShadowRoot;
  let held = shadow.activeElement as HTMLElement | null;
  let byKeyboard = false;
  const usable = (element: HTMLElement) =>
    element.isConnected && !element.matches(":disabled") && !element.closest("[hidden]");
  const find = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)].find(usable);

  const mend = () => {
    if (!held || usable(held)) return;
    const active = shadow.activeElement as HTMLElement | null;
    if (active && usable(active)) return;
    // Another widget has taken the focus, as a mission does when it opens.
    if (!active && document.activeElement?.shadowRoot) return;
    // After a tap, focusing a text box would raise a tablet's keyboard.
    ((byKeyboard && find("[data-next]")) || root).focus({ preventScroll: true });
  };
  const observer = new MutationObserver(mend);
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ["disabled", "hidden"] });

  root.addEventListener("focusin", (event) => {
    held = event.target as HTMLElement;
  });
  root.addEventListener("focusout", (event) => {
    const left = event.target as HTMLElement;
    setTimeout(() => {
      if (held === left && usable(left) && shadow.activeElement !== left) held = null;
    });
  });
  root.addEventListener("pointerdown", () => {
    byKeyboard = false;
    // A press on a disabled control, or on a button in Safari, focuses nothing by itself.
    if (!shadow.activeElement) root.focus({ preventScroll: true });
  });
  root.addEventListener("keydown", (event) => {
    byKeyboard = true;
    const typed = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.defaultPrevented;
    if (typed && !(event.target instanceof HTMLInputElement)) find("[data-typing]")?.focus();
  });
  return () => observer.disconnect();
}
