import { widget } from "../../shared/shell/mount";
import { TargetingWheel } from "./TargetingWheel";
import css from "./wheel.css";

export default widget(TargetingWheel, css);
