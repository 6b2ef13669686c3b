"""What a question says to a pupil, and to the teacher who writes it."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        # Asking
        "what-is": "What is {sum}?",
        "what-is-missing": "What is the missing number?",
        "answer": "Answer",
        "make": "Make {target} with your dice.",
        "make.all": "Share your dice to hit them all.",
        "make.every-die": "Make {target} with all of your dice.",
        "dice-and-targets": "Dice: {dice}. To hit: {targets}.",
        "tap": "Tap {square}.",
        "claim": "A Zombie says that {claim}. Is it right?",
        "yes": "Yes",
        "no": "No",
        "expanded": "Expand {target}.",
        "expand-and-simplify": "Expand and simplify {target}.",
        "factorised": "Factorise {target}.",
        "simplest": "Simplify {target}.",
        "primes": "Write {target} as a product of primes.",
        "write-as": "Write {target} in the form {pattern}.",
        "solve": "Solve {equation}.",
        "pairs": "Find {count} different pairs of numbers that fit {equation}.",
        "pairs.one": "Find a pair of numbers that fits {equation}.",
        "substitute": "What is {expression} when {numbers}?",
        "next-term": "What comes next? {terms}, …",
        "nth-term": "What is the rule for term n? {terms}, …",
        "term-n": "Term n",
        # Marking
        "makes": "Yes! {sum} makes {value}.",
        "makes-other": "That makes {value}, and you need {target}. Try other numbers.",
        "other-term": "Try n = {place}. Your rule makes {made}, but term {place} is {term}.",
        "more-pairs": "Those {count} pairs fit! Now give {wanted} different pairs together.",
        "more-pairs.one": "That pair fits! Now give {wanted} different pairs together.",
        "right": "Yes! {why}",
        "not-yet": "Not yet. {reason}",
        "try-again": "Have another go.",
        "that-square": "That square is {square}.",
        "every-die": "That makes {target}! Now can you make it with every die?",
        "unequal": "{left} is not {right}.",
        "unequal.number": "{left} makes {made}, not {right}.",
        "unequal.sums": "{left} makes {made}, but {right} makes {other}. Both sides must be the same.",
        "left-over": "{whole} groups of {size} use {used}. How many are left over?",
        "left-over.one": "1 group of {size} uses {used}. How many are left over?",
        "another-group": "Your {left_over} left over can make another group of {size}.",
        # An answer that cannot be marked, and so is not counted
        "give-a-number": "Give your answer as a number.",
        "give-a-square": "Give a square as two numbers, like (4, 2).",
        "give-a-choice": "Pick one of the choices.",
        "give-a-pair": "Give two numbers for each pair, like this: {example}",
        "give-a-rule": "That gets from one term to the next. Now write a rule with n, like 10n + 7.",
        "work-it-out": "Work it out, and give your answer as one number.",
        "check-the-unit": "Check the unit on your answer.",
        "use-the-unit": "Give your answer like this: {example}",
        "no-remainder": "This question has no remainder. Give your answer as one number.",
        "form.digits": "That is the number! Now write it in digits.",
        "form.decimal": "That is equal! Now write it as a decimal.",
        "form.mixed": "That is equal! Now write it as a mixed number.",
        "form.improper": "That is equal! Now write it as an improper fraction.",
        "form.fraction": "That is equal! Now write it as a fraction.",
        "form.per-cent": "That is equal! Now write it as a percentage.",
        "form.simplest": "That is equal! Now write it as a fraction in its simplest form.",
        "rounded": "That is very close! Can you give it exactly, as a fraction?",
        "rounded.division": "That is very close! Can you give it exactly, with a remainder?",
        # Hints
        "hint.one-step": "Do one step at a time.",
        "hint.backwards": "Work backwards. What is {sum}?",
        "hint.try-one": "Try a number. Does it make too much, or too little?",
        "hint.divide": "{factor} times what makes {product}?",
        "hint.groups": "How many groups of {size} fit into {total}?",
        "hint.root": "Which number times itself makes {product}?",
        "hint.units": "How many of the smaller unit make one of the larger unit?",
        "hint.words": "Think about {sum}.",
        "hint.expanded": "Multiply every term in a bracket by everything that is outside it.",
        "hint.factorised": "Look for a factor of every term. Or find two brackets that multiply to make it.",
        "hint.simplest": "Multiply out any brackets. Then put together the terms that have the same letters.",
        "hint.primes": "Divide it by 2, 3, 5 or 7, and keep going.",
        "hint.pattern": "Put small numbers in place of the letters. Do they make too much, or too little?",
        "hint.any": "Try it with a number first. Then do the same to the letter.",
        "hint.solve": "Undo what was done to {letter}, the last thing first. Do the same to both sides.",
        "hint.pairs": "Choose one number yourself. What must the other one be?",
        "hint.substitute": "With the numbers put in, it is {sum}.",
        "hint.sequence": "Look at how each term changes into the next.",
        "hint.rule": "Each step is {step}, so start with n times {step}. What else do you need?",
        "hint.rule.curved": "The steps keep changing. Compare the terms with the square numbers 1, 4, 9, 16.",
        "hint.one-answer": "One answer is {answer}.",
        "hint.answer": "It is {answer}. {why}",
        # For whoever writes a question
        "it": "It",
        "bad": "“{text}”: {cause}",
        "bad.numbered": "Question {number}, “{text}”: {cause}",
        "bad.stray": "This kind of question has no {setting}. It takes: {allowed}.",
        "bad.answer": "Its answer is given as {answer}, but {true}.",
        "bad.choice": "Its answer, {answer}, is not one of its choices.",
        "bad.choices": "It needs one right choice, which is its answer. Choices that fit {sum}: {count}.",
        "bad.unmarked": "Put a * beside its one right choice.",
        "bad.dice": "A dice puzzle needs both dice and a target.",
        "bad.targets": "Its targets must differ, and use_all takes only one.",
        "bad.no-way": "I found no way to make {targets} with {dice}.",
        "bad.no-way.all": "I found no way to make {targets} with all of {dice}.",
        "bad.way": "Its answer, {answer}, does not hit. {cause}",
        "bad.no-answer": "I found no sum or answer. End it with one, as in “How many legs has a spider? 8”.",
        "bad.mingled": (
            "I could not tell its words from its sum. End the words with a full stop or a question mark, "
            "and then give the sum or the answer, as in “Use a grid to find 23 x 14. 322”."
        ),
        "bad.expression": "It needs one of expand, factorise and simplify, or else an answer.",
        "bad.equation": "It has an =. To ask for its letter, use solve.",
        "bad.no-form": "I found no way to write {target} as {form}. Give an answer that is in that form.",
        "bad.no-words": "It needs words that ask for its answer.",
        "bad.pairs": "Pairs need one = and two unknowns, as in ? + ? = 10 or 2a + b = 10.",
        "bad.no-pairs": "I found too few pairs of small whole numbers that fit it. Give its answer.",
        "bad.substitute": "It needs an expression, and one number for each of its letters.",
        "bad.number": "{number} is too long, or is not a whole number, a decimal or a fraction.",
        "bad.sequence": "I found no one rule for its terms. Give more terms, or give its answer.",
        "bad.rule": "I found no rule such as 2n + 1 or n² + 3 for its terms. Give more terms, or its answer.",
        "bad.rule.given": "Its answer, {answer}, does not give its terms when n is 1, 2, 3 and so on.",
        "two-ways.letter": "Its letter may be an unknown, or may not. If it is, begin the line with “Solve”.",
        "too-long": "A sum can have at most {limit} characters.",
        "too-many": "A set can have {limit} questions, and this has more.",
        "line-too-long": "A line can have at most {limit} characters.",
        "two-ways.brackets": "“{part}” can be read in two ways. Add brackets, or write it with × and ÷.",
        "two-ways.units": "Its answer could be in either of its units. Write it with just one.",
        "two-ways.numbering": (
            "It can be read in two ways: the “{mark}” may be part of the sum, or may only mark the line. "
            "Remove it, or put the sum in brackets."
        ),
        "two-ways.thousands": "“{number}” can be read in two ways. Write {decimal} or {thousands}.",
        "two-ways.time": (
            "“{sum}” can be read in two ways. If it divides, write it with ÷. "
            "If it is a time, a date or a ratio, offer choices, as in “When? 4:15* or 4:45”."
        ),
        "two-ways.unit": (
            "It can be read in two ways. If {letter} is a unit, write it as a word. "
            "If it stands for a number, put × before it."
        ),
        "two-ways.claim": "It can be read in two ways. End it with its answer, which is True or False.",
        "two-ways.words": (
            "It can be read in two ways: its sum makes {answer}, but its words may ask for something else. "
            "End the line with the answer that you want, in place of the sum."
        ),
        "two-ways.lone": "It can be read in two ways: {number} may be the answer, or something to work on. "
        "End the words with a question mark, and then give the answer.",
    }
)
say = WORDS.say
