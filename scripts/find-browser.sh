#!/bin/sh
# Makes sure that the browser tests have a Chromium, and installs one only where none is found.
set -eu
.venv/bin/python -c 'import sys; from tests.browser.chromium import find; sys.exit(not find())' && exit 0
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-liberation >/dev/null
else
  .venv/bin/playwright install chromium
fi
