import { widget } from "../../shared/shell/mount";
import { SetWork } from "./SetWork";
import css from "./set_work.css";

export default widget(SetWork, css);
