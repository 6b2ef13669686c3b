import { Lesson } from "../lesson/Lesson";
import css from "../lesson/lesson.css";
import { widget } from "../shell/mount";

export default widget(Lesson, css);
