import { widget } from "../../shared/shell/mount";
import { Door } from "./Door";
import css from "./door.css";

export default widget(Door, css);
