import { widget } from "../../shared/shell/mount";
import { PowerUp } from "./PowerUp";
import css from "./power_up.css";

export default widget(PowerUp, css);
