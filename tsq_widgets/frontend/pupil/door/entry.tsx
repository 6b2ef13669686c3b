import { widget } from "../../shared/shell/mount";
import css from "./door.css";
import { LiveDoor } from "./LiveDoor";

export default widget(LiveDoor, css);
