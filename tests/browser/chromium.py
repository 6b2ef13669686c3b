import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic")


def installed():
    return os.environ.get("TSQ_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)


def find():
    if path := installed():
        return path
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def launch(playwright):
    return playwright.chromium.launch(executable_path=installed(), args=QUIET)
