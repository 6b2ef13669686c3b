// A JupyterLab and Notebook 7 extension, in the shape that they load a prebuilt one in.

import { carryAnswers } from "./answers";
import type { Application, NotebookActions, Shared } from "./jupyter";
import { openReadyToPlay } from "./opening";

let shared: Shared = {};

async function notebookActions(): Promise<NotebookActions> {
  const [offered] = Object.values(shared["@jupyterlab/notebook"] ?? {});
  if (!offered) throw new Error("This Jupyter does not share its notebook package.");
  const load = await offered.get();
  return (load() as { NotebookActions: NotebookActions }).NotebookActions;
}

const plugin = {
  id: "tsq-widgets:lessons",
  description: "Opens a lesson ready to play, and saves a pupil's answers in it.",
  autoStart: true,
  activate(app: Application) {
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(panel) {
        carryAnswers(panel);
        openReadyToPlay(app, panel, notebookActions);
      },
    });
  },
};

const page = window as { _JUPYTERLAB?: Record<string, object> };
page._JUPYTERLAB ??= {};
page._JUPYTERLAB["tsq-widgets"] = {
  init(scope: Shared) {
    shared = scope;
  },
  get: async () => () => ({ __esModule: true, default: plugin }),
};
