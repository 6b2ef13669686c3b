// Puts a pupil's answers into their notebook as it is saved. See course/answer_sheets.py.
// They are an output, so a teacher who clears the outputs hands out none of their own.

import { SHEET_EVENT, type SheetEvent } from "../../shared/shell/sheet_event";
import type { CellModel, Output, Panel } from "./jupyter";

const MIME = "application/vnd.tsq-widgets.answers+json";

interface Sheet {
  key: string;
  pupil_id: string | null;
  record: string;
}

export async function carryAnswers(panel: Panel): Promise<void> {
  await panel.context.ready;
  const { model } = panel.context;
  // They are held here too, so that Restart and Run All loses none of them.
  const held = new Map<string, { cell: CellModel; sheet: Sheet }>();
  for (const cell of model.cells) {
    for (const sheet of sheetsIn(cell)) held.set(sheet.key, { cell, sheet });
  }

  const take = (cell: CellModel, sheet: Sheet) => {
    if (!(sheet.pupil_id || sheet.record)) return;
    const before = JSON.stringify([...held.values()].map((each) => each.sheet));
    const earlier = held.get(sheet.key)?.sheet;
    for (const [key, each] of held) if (each.sheet.pupil_id !== sheet.pupil_id) held.delete(key);
    // The same pupil may have answered some of them on another computer.
    const lines = (earlier?.pupil_id === sheet.pupil_id ? earlier.record : "") + sheet.record;
    const record = [...new Set(lines.match(/.+\n/g))].join("");
    if (sheet.record) held.set(sheet.key, { cell, sheet: { ...sheet, record } });
    if (JSON.stringify([...held.values()].map((each) => each.sheet)) !== before) model.dirty = true;
  };

  // A widget's cell is known only once it is on the page, so each sheet waits here until then.
  const waiting = new Map<Element, Sheet>();
  const place = () => {
    for (const [host, sheet] of waiting) {
      const cell = panel.content.widgets.find((each) => each.node.contains(host));
      if (cell) take(cell.model, sheet);
      if (cell || host.isConnected) waiting.delete(host);
    }
  };
  const hear = (event: Event) => {
    const { host, sheet } = (event as SheetEvent).detail;
    if (host) waiting.set(host, JSON.parse(sheet));
    place();
  };
  window.addEventListener(SHEET_EVENT, hear);
  panel.disposed.connect(() => window.removeEventListener(SHEET_EVENT, hear));

  panel.context.saveState.connect((_, state) => {
    if (state !== "started") return;
    place();
    for (const cell of model.cells) {
      // A cell whose outputs were cleared stays clear, and so do its answers.
      const shown = (cell.outputs?.toJSON() ?? []).filter((each) => !each.data?.[MIME]);
      const sheets = shown.length ? [...held.values()].filter((each) => each.cell === cell) : [];
      write(
        cell,
        sheets.map((each) => each.sheet),
      );
    }
  });
}

function sheetsIn(cell: CellModel): Sheet[] {
  const found = (cell.outputs?.toJSON() ?? []).map((each) => each.data?.[MIME] as Sheet | undefined);
  return found.filter((each): each is Sheet => typeof each?.record === "string");
}

/** It leaves the other outputs alone, since drawing a widget again would take the pupil's place from them. */
function write(cell: CellModel, sheets: Sheet[]): void {
  if (JSON.stringify(sheetsIn(cell)) === JSON.stringify(sheets)) return;
  // The shared model is what is saved, and a removal from the cell's own list does not reach it.
  const shared = cell.sharedModel;
  for (const [at, output] of [...shared.getOutputs().entries()].reverse()) {
    if (output.data?.[MIME]) shared.updateOutputs(at, at + 1, []);
  }
  const end = shared.getOutputs().length;
  if (sheets.length) shared.updateOutputs(end, end, sheets.map(asOutput));
}

function asOutput(sheet: Sheet): Output {
  return { output_type: "display_data", metadata: {}, data: { [MIME]: sheet, "text/html": "<span></span>" } };
}
