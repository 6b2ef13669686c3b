import { widget } from "../../shared/shell/mount";
import { Printer } from "./Printer";
import css from "./printer.css";

export default widget(Printer, css);
