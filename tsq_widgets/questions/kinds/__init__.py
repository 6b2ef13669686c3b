"""The kinds of question. Each has a file here and a place in `questions.question.KINDS`."""
