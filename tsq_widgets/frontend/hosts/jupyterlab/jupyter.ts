// The little of JupyterLab that the extension touches, so that building it needs none of JupyterLab's packages.

interface Signal<Value> {
  connect(listener: (sender: unknown, value: Value) => void): void;
}

export interface Output {
  output_type?: string;
  metadata?: object;
  data?: Record<string, unknown>;
}

export interface CellModel {
  type: string;
  sharedModel: {
    source: string;
    getOutputs(): Output[];
    updateOutputs(start: number, end: number, outputs: Output[]): void;
  };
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
  disposed: Signal<void>;
  content: Notebook;
  context: {
    ready: Promise<void>;
    path: string;
    saveState: Signal<string>;
    model: { cells: Iterable<CellModel>; dirty: boolean };
  };
  sessionContext: { ready: Promise<void>; session: { kernel: Kernel | null } | null };
}

export interface NotebookActions {
  runCells(notebook: Notebook, cells: Cell[], session: Panel["sessionContext"]): Promise<boolean>;
}

export interface Application {
  restored: Promise<void>;
  shell: { collapseLeft?(): void };
  docRegistry: { addWidgetExtension(kind: "Notebook", extension: { createNew(panel: Panel): void }): void };
}

/** The packages that JupyterLab shares with its extensions, by name and then by version. */
export type Shared = Record<string, Record<string, { get(): Promise<() => unknown> }>>;
