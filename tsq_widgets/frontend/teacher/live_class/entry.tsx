import { widget } from "../../shared/shell/mount";
import { LiveClass } from "./LiveClass";
import css from "./live_class.css";

export default widget(LiveClass, css);
