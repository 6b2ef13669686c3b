import { widget } from "../../shared/shell/mount";
import { Projector } from "./Projector";
import css from "./projector.css";

export default widget(Projector, css);
