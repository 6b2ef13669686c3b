"""The words of maths in each language but English. A file is named by its language's code."""
