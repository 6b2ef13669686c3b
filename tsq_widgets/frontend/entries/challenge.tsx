import { Challenge } from "../challenge/Challenge";
import css from "../challenge/challenge.css";
import { widget } from "../shell/mount";

export default widget(Challenge, css);
