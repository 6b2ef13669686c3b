// The little of JupyterLab that the extension touches, so that building it needs none of JupyterLab's packages.

export interface Output {
  data?: Record<string, unknown>;
}

export interface CellModel {
  type: string;
  sharedModel: { source: string };
  outputs?: { toJSON(): Output[]; fromJSON(outputs: Output[]): void };
  trusted: boolean;
  getMetadata(key: string): unknown;
}

interface Cell {
  model: CellModel;
  node: HTMLElement;
}

interface Kernel {
  info: Promise<unknown>;
  requestCommInfo(content: object): Promise<{ content: { comms?: Record<string, unknown> } }>;
}

interface Notebook {
  widgets: Cell[];
  activeCellIndex: number;
  scrollToItem(index: number, align: "start"): Promise<void>;
}

export interface Panel {
  node: HTMLElement;
  isDisposed: boolean;
  content: Notebook;
  context: { ready: Promise<void>; path: string; model: { cells: Iterable<CellModel>; dirty: boolean } };
  sessionContext: { ready: Promise<void>; session: { kernel: Kernel | null } | null };
}

export interface NotebookActions {
  runCells(notebook: Notebook, cells: Cell[], session: Panel["sessionContext"]): Promise<boolean>;
}

export interface Application {
  docRegistry: { addWidgetExtension(kind: "Notebook", extension: { createNew(panel: Panel): void }): void };
}

/** The packages that JupyterLab shares with its extensions, by name and then by version. */
export type Shared = Record<string, Record<string, { get(): Promise<() => unknown> }>>;
