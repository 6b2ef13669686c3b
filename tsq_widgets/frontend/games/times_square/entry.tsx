import { widget } from "../../shared/shell/mount";
import { TimesSquare } from "./Board";
import css from "./board.css";

export default widget(TimesSquare, css);
