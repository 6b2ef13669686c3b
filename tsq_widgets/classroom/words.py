"""What a teacher reads."""

from tsq_widgets.games.core.words import Words

WORDS = Words(
    {
        "list.unreadable": "Can't open {name}: {cause}.",
        "list.too-big": "{name} is too big for a class list: the limit is {limit}.",
        "list.not-a-list": "{name} is not a class list. Save it as CSV or xlsx.",
        "list.damaged": "{name} is damaged, so it can't be read as a spreadsheet.",
        "list.empty": "{name} has no names in it.",
        "list.row": "{name}, row {row}: {cause}",
        "list.no-name": "it has tables but no name.",
        "list.bad-name": "a name must be text of 1 to {limit} letters.",
        "list.quote": "a quotation mark opens and never closes.",
        "list.columns": "I can't tell which column holds the names. Put Name above it.",
        "list.date": "“{cell}” is a date. A spreadsheet turns 2-5 into one, so type 2 to 5.",
        "list.decimal": "“{cell}” is not a table. A spreadsheet turns 2,5 into a decimal: type 2 and 5.",
        "list.tables": "I can't read “{cell}” as tables from 1 to 12. Try 2, 5, 10 or 2-5.",
        "folder.missing": "There is no folder {name}.",
        "folder.too-many": "{name} has more than {limit} records. Report on one class at a time.",
        "no-name": "{name} has answers with no pupil's name.",
        "hidden.pupil": "Pupil {number}",
        "hidden.problem": "{count} file(s) or text(s) had a problem. Show names to see which.",
        "out": "The report is written as .html or .csv, so it cannot be {name}.",
        "unwritable": "Can't write {name}: {cause}.",
        "sheet.title": "Times Square puzzles",
        "sheet.rule": "Make each Zombie's number with  {signs}  and some dice. Use a die only once.",
        "sheet.name": "Name:",
        "sheet.number": "Sheet {number}",
        "sheet.key": "Answers: one way for each. Any other way that works is right too.",
        "sheet.no-font": "No font here can print the name on sheet {number}, so its line is left blank.",
        # What to teach next, for each kind of mistake
        "square-as-double": "Build 5 rows of 5 beside 2 rows of 5. PowerUp's second scene does this.",
        "root-as-half": "Make 16 and 36 counters into squares, and read the side. See PowerUp, scene 4.",
        "square-of-sum": "Cut a 7 by 7 square into 3², 4² and two rectangles. See PowerUp's last scene.",
        "add-before-subtract": "+ and − have equal rank. Act out 12 − 3 + 4 on a number line, left to right.",
        "multiply-before-divide": "× and ÷ have equal rank. Act out 12 ÷ 2 × 3: share, then scale.",
        "left-to-right": "Ring each product or square before working. Compare 2 + 6 × 8 with (2 + 6) × 8.",
        "brackets-ignored": "Treat a bracket as a parcel: work it out, and write that in its place.",
        "missing-brackets": "Have pupils say their steps aloud, then put brackets round the first.",
        "swapped": "Compare 12 − 3 with 3 − 12, and 12 ÷ 3 with 3 ÷ 12. Only + and × can be turned round.",
        "table-slip": "Practise neighbours together: build 6 × 7 as an array, and add a row for 6 × 8.",
        "wrong-sign": "Have pupils read the sign aloud, and estimate the size of the answer before working.",
        "wrong-result": "Ask for one step on each line, and a check of each by the opposite operation.",
        "running-equals": "Read = as “is the same as”, with a balance. Start a new line for each step.",
    }
)
say = WORDS.say
