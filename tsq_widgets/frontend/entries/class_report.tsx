import { ClassReport } from "../class_report/ClassReport";
import css from "../class_report/class_report.css";
import { widget } from "../shell/mount";

export default widget(ClassReport, css);
