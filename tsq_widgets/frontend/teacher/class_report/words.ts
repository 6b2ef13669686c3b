import { words as shared } from "../common/words";

export const words = {
  ...shared,
  results: "Paste pupils' results here",
  addResults: "Add results",
  saveAs: { html: "Save as a page", xlsx: "Save as a workbook", csv: "Save as CSV" },
  empty: "Nothing is handed in yet. Paste pupils' results, or drop their files here.",
  since: "From",
  until: "To",
  allTime: "All time",
  lastWeek: "Last 7 days",
  toClass: "Back to the class",
  everyTable: "Every table",
  whichTable: "Times table",
  beforeAndAfter: "Before and after…",
  says: "This Zombie says:",
  isItRight: "Is it right? How do you know?",
  close: "Back to the report",
};
