// These boxes are sized for English and cannot grow, so a longer language is set smaller in them.
const TIGHT = ".told, .help small, .under small";
const SHARES = [0.93, 0.86, 0.8, 0.74, 0.68, 0.62];

const overflows = (box: HTMLElement) =>
  box.scrollWidth > box.clientWidth || (box.matches(".told") && box.scrollHeight > box.clientHeight + 1);

/** Keeps the words fitting as they change. It returns a function that stops it. */
export function keepFitting(root: HTMLElement): () => void {
  const restore = () => {
    const boxes = [...root.querySelectorAll<HTMLElement>(TIGHT)];
    for (const box of boxes) box.style.fontSize = "";
    return boxes;
  };
  const fit = () => {
    for (const box of restore().filter(overflows)) {
      const size = Number.parseFloat(getComputedStyle(box).fontSize);
      for (const share of SHARES) if (overflows(box)) box.style.fontSize = `${size * share}px`;
    }
  };
  const [changes, sizes] = [new MutationObserver(fit), new ResizeObserver(fit)];
  changes.observe(root, { childList: true, characterData: true, subtree: true, attributeFilter: ["class"] });
  sizes.observe(root);
  return () => {
    changes.disconnect();
    sizes.disconnect();
    restore();
  };
}
