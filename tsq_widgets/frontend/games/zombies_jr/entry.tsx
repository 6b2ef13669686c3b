import { widget } from "../../shared/shell/mount";
import { ZombiesJr } from "./Board";
import css from "./board.css";

export default widget(ZombiesJr, css);
