import { useRef } from "preact/hooks";

/**
 * Calls `react` when `value` differs from the last render's. It may set the component's own state. It runs
 * during the render, because an effect would draw the whole board twice before any feedback showed.
 */
export function useOnChange(value: unknown, react: () => void): void {
  const last = useRef(value);
  if (last.current === value) return;
  last.current = value;
  react();
}
