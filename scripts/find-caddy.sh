#!/bin/sh
# Unpacks Debian's Caddy into the virtual environment, unless there is one on PATH. Elsewhere its test is skipped.
set -eu
command -v caddy >/dev/null && exit 0
[ -x .venv/bin/caddy ] && exit 0
[ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release || exit 0
folder=$(mktemp -d)
chmod 777 "$folder"
apt-get update -qq
(cd "$folder" && apt-get download -qq caddy && dpkg-deb --extract caddy_*.deb .)
cp "$folder/usr/bin/caddy" .venv/bin/caddy
rm -r "$folder"
