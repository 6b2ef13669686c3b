import { widget } from "../../shared/shell/mount";
import { LiveClassLink } from "./LiveClassLink";
import css from "./live_class_link.css";

export default widget(LiveClassLink, css);
