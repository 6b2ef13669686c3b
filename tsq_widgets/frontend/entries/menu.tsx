import { Menu } from "../menu/Menu";
import css from "../menu/menu.css";
import { widget } from "../shell/mount";

export default widget(Menu, css);
