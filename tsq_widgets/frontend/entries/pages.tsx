import { Pages } from "../pages/Pages";
import css from "../pages/pages.css";
import { widget } from "../shell/mount";

export default widget(Pages, css);
