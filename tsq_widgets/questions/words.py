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
        # Marking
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
        "work-it-out": "Work it out, and give your answer as one number.",
        "check-the-unit": "Check the unit on your answer.",
        "use-the-unit": "Give your answer like this: {example}",
        "no-remainder": "This question has no remainder. Give your answer as one number.",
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
        "two-ways.words": (
            "It can be read in two ways: its sum makes {answer}, but its words may ask for something else. "
            "End the line with the answer that you want, in place of the sum."
        ),
        "two-ways.lone": "It can be read in two ways: {number} may be the answer, or something to work on. "
        "End the words with a question mark, and then give the answer.",
    }
)
say = WORDS.say
