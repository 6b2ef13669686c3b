import type { DieView, Previewed } from "../protocol";

/** What the answer box needs from the widget around it. */
export interface Table {
  dice: DieView[];
  /** Changes with each hit, where a hit does not use the dice up. */
  hits?: number;
  /** The ids of the dice that a hint has named. */
  hinted: number[];
  operations: string;
  powers: boolean;
  fillIn: boolean;
  preview(text: string, quiet?: boolean): Promise<Previewed | null>;
  attack(text: string): void;
}
