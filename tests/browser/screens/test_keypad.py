"""The answer box keeps every key, and leaves it to the reader to judge what they mean."""

import math
import re

from playwright.sync_api import expect

from tests.browser.pupil import box, button, status


def key_in(root, text):
    box(root).press_sequentially(text)
    expect(box(root)).to_have_value(text)
    box(root).press("Enter")


def product_asked(root):
    expect(status(root)).to_contain_text("What is")
    return math.prod(map(int, re.findall(r"\d+", status(root).inner_text())))


def test_a_point_a_slash_and_a_minus_sign_reach_the_reader(notebook):
    root = (book := notebook("tsq.Practice(tsq.Progress(pupil='Red'), tables=[7], seed=1)")).run_all()
    button(root, re.compile("^Tables 7")).click()
    product = product_asked(root)
    key_in(root, "1/0")
    expect(status(root)).to_contain_text("divides by 0")
    key_in(root, f"-{product}")
    expect(root).to_contain_text(f"= −{product}")
    button(root, "Next").click()
    book.hold_time()
    key_in(root, f"{product_asked(root)}.0")
    expect(status(root)).to_contain_text("Yes!")
