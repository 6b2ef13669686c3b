import { widget } from "../shell/mount";
import { TargetingWheel } from "../targeting_wheel/TargetingWheel";
import css from "../targeting_wheel/wheel.css";

export default widget(TargetingWheel, css);
