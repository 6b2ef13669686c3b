import { widget } from "../../shared/shell/mount";
import { TeachersPage } from "./TeachersPage";
import css from "./teachers_page.css";

export default widget(TeachersPage, css);
