import { widget } from "../../shared/shell/mount";
import { ProgressView } from "./ProgressView";
import css from "./progress_view.css";

export default widget(ProgressView, css);
