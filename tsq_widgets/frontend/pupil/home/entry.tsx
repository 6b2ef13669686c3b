import { widget } from "../../shared/shell/mount";
import { Home } from "./Home";
import css from "./home.css";

export default widget(Home, css);
