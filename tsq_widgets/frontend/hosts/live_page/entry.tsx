import { Page } from "./page";

const [main, notice] = [document.querySelector("main"), document.getElementById("notice")];
if (main && notice) new Page(main, notice);
