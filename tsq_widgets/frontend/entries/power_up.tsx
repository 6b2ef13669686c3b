import { PowerUp } from "../power_up/PowerUp";
import css from "../power_up/power_up.css";
import { widget } from "../shell/mount";

export default widget(PowerUp, css);
