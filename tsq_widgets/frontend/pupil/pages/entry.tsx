import { widget } from "../../shared/shell/mount";
import { Pages } from "./Pages";
import css from "./pages.css";

export default widget(Pages, css);
