import { widget } from "../../shared/shell/mount";
import { Practice } from "./Practice";
import css from "./practice.css";

export default widget(Practice, css);
