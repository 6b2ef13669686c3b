import { widget } from "../../shared/shell/mount";
import { Lesson } from "./Lesson";
import css from "./lesson.css";

export default widget(Lesson, css);
