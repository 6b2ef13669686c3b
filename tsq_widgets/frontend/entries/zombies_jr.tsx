import { widget } from "../shell/mount";
import { ZombiesJr } from "../zombies_jr/Board";
import css from "../zombies_jr/board.css";

export default widget(ZombiesJr, css);
