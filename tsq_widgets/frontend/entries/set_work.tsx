import { SetWork } from "../set_work/SetWork";
import css from "../set_work/set_work.css";
import { widget } from "../shell/mount";

export default widget(SetWork, css);
