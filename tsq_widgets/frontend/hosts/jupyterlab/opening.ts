// A notebook that was saved in use names widgets that went with their kernel. See docs/teaching/lessons.md.

import type { Application, CellModel, NotebookActions, Output, Panel } from "./jupyter";

const VIEW = "application/vnd.jupyter.widget-view+json";
const PLAY_BUTTON = '[data-commandlinker-command="notebook:run-all-cells"]';
const NARROW = "(max-width: 760px)";
const IS_A_LESSON = /\b(Lesson|Puzzles|PupilsPage|TeachersPage)\(/;
const IS_A_PAGE = /^tsq\.(Pupils|Teachers)Page\(\)$/m;

type Actions = () => Promise<NotebookActions>;

export async function openReadyToPlay(app: Application, panel: Panel, actions: Actions): Promise<void> {
  await panel.context.ready;
  const source = codeCells(panel)
    .map((cell) => cell.sharedModel.source)
    .join("\n");
  if (!source.includes("tsq_widgets")) return;
  // On a phone, the list of files would leave only a strip for the lesson.
  if (window.matchMedia(NARROW).matches) app.restored.then(() => app.shell.collapseLeft?.());
  const lesson = IS_A_LESSON.test(source);
  let running: Promise<void> | null = null;
  const play = () => {
    running ??= run(panel, actions).finally(() => {
      running = null;
    });
  };
  holdPresses(panel, lesson ? play : null);

  const inUse = codeCells(panel).flatMap((cell) => {
    const outputs = cell.outputs?.toJSON() ?? [];
    return outputs.some(isOurWidget) ? [{ cell, outputs }] : [];
  });
  show(
    panel,
    inUse.map(({ cell, outputs }) => ({ cell, outputs: outputs.map(standIn) })),
  );
  const alive = inUse.length > 0 && (await widgetsInKernel(panel));
  if (running || panel.isDisposed) return;
  const models = inUse.flatMap(({ outputs }) => outputs.filter(isOurWidget).map(modelOf));
  if (alive && models.every((id) => id in alive)) show(panel, inUse);
  else if (lesson && isTrusted(panel) && (alive || IS_A_PAGE.test(source))) play();
}

function codeCells(panel: Panel): CellModel[] {
  return [...panel.context.model.cells].filter((cell) => cell.type === "code");
}

function isTrusted(panel: Panel): boolean {
  return codeCells(panel).every((cell) => cell.trusted);
}

function isNotebookOnly(cell: CellModel): boolean {
  return String(cell.getMetadata("tags")).includes("notebook-only");
}

function isOurWidget({ data }: Output): boolean {
  return !!data?.[VIEW] && "text/html" in data;
}

function modelOf(output: Output): string {
  return (output.data?.[VIEW] as { model_id: string } | undefined)?.model_id ?? "";
}

function standIn(output: Output): Output {
  const { [VIEW]: _, ...data } = output.data ?? {};
  return isOurWidget(output) ? { ...output, data } : output;
}

/** It is not an edit, so closing the notebook does not ask about saving it. */
function show(panel: Panel, changes: { cell: CellModel; outputs: Output[] }[]): void {
  const { model } = panel.context;
  const { dirty } = model;
  for (const { cell, outputs } of changes) cell.outputs?.fromJSON(outputs);
  model.dirty = dirty;
}

async function kernelOf(panel: Panel) {
  await panel.sessionContext.ready;
  const kernel = panel.sessionContext.session?.kernel;
  await kernel?.info;
  return kernel;
}

/** After only a reload of the page, the kernel has them still. */
async function widgetsInKernel(panel: Panel): Promise<Record<string, unknown>> {
  const reply = await (await kernelOf(panel))?.requestCommInfo({ target_name: "jupyter.widget" });
  return reply?.content.comms ?? {};
}

/** A press on a play button waits for the kernel. An untrusted notebook then gets JupyterLab's own question. */
function holdPresses(panel: Panel, play: (() => void) | null): void {
  let ready = false;
  const waiting = kernelOf(panel).then(() => {
    ready = true;
  });
  const pressed = (event: Event) => {
    const button = (event.target as Element).closest<HTMLElement>(PLAY_BUTTON);
    const cell = panel.content.widgets.find((each) => each.node.contains(button));
    const ours = play && cell && isTrusted(panel) && !isNotebookOnly(cell.model);
    if (!button || (ready && !ours)) return;
    event.stopPropagation();
    button.style.opacity = "0.6";
    if (ours) play();
    else waiting.then(() => button.click());
  };
  panel.node.addEventListener("click", pressed, true);
}

async function run(panel: Panel, actions: Actions): Promise<void> {
  const [kernel, { runCells }] = await Promise.all([kernelOf(panel), actions()]);
  if (!kernel || panel.isDisposed) return;
  const { content } = panel;
  content.activeCellIndex = 0;
  content.scrollToItem(0, "start");
  const cells = content.widgets.filter(({ model }) => model.type === "code" && !isNotebookOnly(model));
  await runCells(content, cells, panel.sessionContext);
}
