import { widget } from "../../shared/shell/mount";
import { Challenge } from "./Challenge";
import css from "./challenge.css";

export default widget(Challenge, css);
