import { Practice } from "../practice/Practice";
import css from "../practice/practice.css";
import { widget } from "../shell/mount";

export default widget(Practice, css);
