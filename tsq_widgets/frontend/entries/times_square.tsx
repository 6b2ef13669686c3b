import { widget } from "../shell/mount";
import { Board } from "../times_square/Board";
import css from "../times_square/board.css";

export default widget(Board, css);
