import { widget } from "../../shared/shell/mount";
import { Register } from "./Register";
import css from "./register.css";

export default widget(Register, css);
