import type { Told } from "../parts/Feedback";
import type { TableDie } from "./pieces";

export interface Preview {
  status: Told["tone"];
  dice_used: number[];
  value: string | null;
  feedback: Told;
}

/** What the answer box needs from the widget around it. */
export interface Table {
  dice: TableDie[];
  /** Changes with each hit, where a hit does not use the dice up. */
  hits?: number;
  /** The ids of the dice that a hint has named. */
  hinted: number[];
  operations: string;
  powers: boolean;
  fillIn: boolean;
  preview(text: string, quiet?: boolean): Promise<Preview | null>;
  attack(text: string): void;
}
