import { ProgressView } from "../progress_view/ProgressView";
import css from "../progress_view/progress_view.css";
import { widget } from "../shell/mount";

export default widget(ProgressView, css);
