import { widget } from "../shell/mount";
import { TimesSquare } from "../times_square/Board";
import css from "../times_square/board.css";

export default widget(TimesSquare, css);
