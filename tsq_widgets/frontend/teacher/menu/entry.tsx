import { widget } from "../../shared/shell/mount";
import { Menu } from "./Menu";
import css from "./menu.css";

export default widget(Menu, css);
