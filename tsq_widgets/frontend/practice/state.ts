import type { Told } from "../parts/Feedback";
import type { Recorded } from "../record/store";
import type { Link } from "../shell/link";
import type { words } from "./words";

export interface Round {
  id: string;
  mode: keyof typeof words.modes;
  length: number;
  number: number;
  answered: boolean;
  question: { sum: string; dice: number[] | null; target: number | null } | null;
  marks: boolean[];
  missed: string[];
}

export interface State extends Recorded {
  revision: number;
  feedback: Told | null;
  title: string;
  tables: number[];
  round: Round | null;
}

export interface Asking {
  round: Round;
  link: Link;
  told: Told | null;
  tell(told: Told): void;
}
