import { widget } from "../../shared/shell/mount";
import { LessonWriter } from "./LessonWriter";
import css from "./lesson_writer.css";

export default widget(LessonWriter, css);
