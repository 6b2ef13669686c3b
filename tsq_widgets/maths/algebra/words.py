"""Every sentence about an answer with letters. The names of the mistakes are in mistakes/words.py."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        "hit": "Yes! {answer} is equal to {target}.",
        "hit.alone": "Yes! It is {answer}.",
        "hit.solved": "Yes! {numbers} makes both sides {value}.",
        # A number that shows a miss
        "try.numbers": "Try {numbers}.",
        "try": "Yours makes {given}, and {true} makes {wanted}.",
        "try.hidden": "Yours makes {given}, and it should make {wanted}.",
        "try.equation": "Try {numbers}. {left} makes {made}, not {right}.",
        "try.sides": "Try {numbers}. {left} makes {made}, but {right} makes {other}.",
        "try.zero": "Try {numbers}. That would divide by 0.",
        "try.line": "It does not have the same answer as {equation}.",
        "try.sum": "{left} is not the same as {right}.",
        # Working in lines
        "line": "Lines 1 to {count} are right. Look again at {line}.",
        "line.one": "Line 1 is right. Look again at {line}.",
        "line.none": "Look again at your first line, {line}.",
        "line.last-is-right": "Your answer is right, but one step is not.",
        # The right value in another form
        "equal": "That is equal, but it is not finished.",
        "equal.pattern": "That is equal, but it is in another form.",
        "so-far": "That is right so far. Now find {letter}, as one number.",
        "solve.half": "Say what {letter} is, like {letter} = 1.",
        "form.pattern": "Write it like {pattern}.",
        "form.expand": "Multiply out the brackets.",
        "form.collect": "Collect the like terms.",
        "form.work-out": "Work it out.",
        "form.tidy": "{term} can be written more simply.",
        "form.cancel": "The top and the bottom have a factor that cancels.",
        "form.factorise": "Write it as factors that are multiplied, with brackets.",
        "form.further": "{factor} can be factorised too.",
        "form.primes": "Write it as prime numbers that are multiplied.",
        # False rules
        "square-of-sum": "Maybe you squared each part, but {part} has the orange rectangles too.",
        "square-as-double": "Maybe you doubled, but {square} means {side} × {side}, not {side} × 2.",
        "half-multiplied": "Maybe a part of {part} was not multiplied: {product} makes {area}.",
        "unlike-terms": "Maybe you joined {first} and {second}, but they are not alike, so they stay apart.",
        "sign-lost": "Maybe a minus sign got lost: {product} makes {area}.",
        "sign-lost.one": "Maybe a minus sign got lost: {whole} is taken away.",
        "sign-lost.all": "Maybe a minus sign got lost: every part of {whole} is taken away.",
        "wrong-inverse.add": "Maybe you added {amount}. To undo adding it, take it away from both sides.",
        "wrong-inverse.take": "Maybe you took away {amount}. To undo taking it away, add it to both sides.",
        "wrong-inverse.times": "Maybe you multiplied by {amount}. To undo that, divide both sides by it.",
        "wrong-inverse.divide": "Maybe you divided by {amount}. To undo that, multiply both sides by it.",
        # For whoever sets the target
        "bad.target": "The target “{target}” cannot be used. {cause}",
        "bad.one-letter": "An equation to solve needs one = and one letter, as in 2x + 3 = 11.",
        "bad.always": "Every number fits it.",
        "bad.never": "No whole number or fraction fits it.",
        "bad.several": "It has several answers: {answers}.",
    }
)
say = WORDS.say
