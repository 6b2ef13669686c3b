import { useLayoutEffect, useRef } from "preact/hooks";
import { type Model, useTrait } from "../../shared/shell/link";
import { SHEET_EVENT } from "../../shared/shell/sheet_event";

/** Tells JupyterLab the pupil's answers to a tsq.Puzzles, which it puts into the notebook when it saves. */
export function AnswerSheet({ model }: { model: Model }) {
  const [sheet] = useTrait<string | undefined>(model, "_answer_sheet");
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!sheet) return;
    // A widget is drawn before its cell takes it in, so the event goes by way of the window.
    const host = (place.current?.getRootNode() as ShadowRoot | undefined)?.host;
    window.dispatchEvent(new CustomEvent(SHEET_EVENT, { detail: { host, sheet } }));
  }, [sheet]);
  return <span ref={place} hidden />;
}
