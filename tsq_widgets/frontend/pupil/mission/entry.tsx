import { widget } from "../../shared/shell/mount";
import { Mission } from "./Mission";
import css from "./mission.css";

export default widget(Mission, css);
