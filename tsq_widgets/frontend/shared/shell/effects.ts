// Preact runs effects after the next paint, and a slow device can take a key or a tap before then. An effect
// that clears a box or a step would then undo that input, so waiting effects run first.
import { options } from "preact";

const INPUTS = ["keydown", "pointerdown", "beforeinput", "drop"];
const HIDDEN_TAB_MS = 35; // A hidden tab paints no frames.

options.requestAnimationFrame = (runEffects) => {
  const waiting = new AbortController();
  const run = () => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    runEffects();
  };
  for (const input of INPUTS) addEventListener(input, run, { capture: true, signal: waiting.signal });
  requestAnimationFrame(() => setTimeout(run));
  setTimeout(() => setTimeout(run), HIDDEN_TAB_MS);
};
