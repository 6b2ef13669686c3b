/** A set of puzzles sends this to the JupyterLab extension whenever its pupil or their answers change. */
export const SHEET_EVENT = "tsq-widgets:answer-sheet";

export type SheetEvent = CustomEvent<{ host: Element | undefined; sheet: string }>;
