import { widget } from "../../shared/shell/mount";
import { ClassReport } from "./ClassReport";
import css from "./class_report.css";

export default widget(ClassReport, css);
