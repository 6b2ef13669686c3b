import type { DieView, Previewed } from "../protocol";

/** What the answer box needs from the widget around it. */
export interface Table {
  dice: DieView[];
  /** Changes with each hit, where a hit does not use the dice up. */
  hits?: number;
  /** The ids of the dice that a hint has named. */
  hinted: number[];
  /** The numbers that are lit. The result of a sum that makes one is not asked for, since it could be copied. */
  lit?: number[];
  /** Giving one of these numbers as a result attacks with it at once. */
  targets?: number[];
  operations: string;
  powers: boolean;
  fillIn: boolean;
  preview(text: string, quiet?: boolean): Promise<Previewed | null>;
  attack(text: string): void;
}
