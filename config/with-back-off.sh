#!/bin/sh
# Run a command again whenever it fails, waiting twice as long each time, up to 15 minutes.
# Docker's own back-off stops at a minute, and Discord resets the token after 1,000 logins in a day.
pause=5
trap 'kill "$child" 2>/dev/null; wait "$child"; exit 0' TERM INT
while :; do
    started=$(date +%s)
    "$@" &
    child=$!
    wait "$child" && exit 0
    [ $(($(date +%s) - started)) -lt 3600 ] || pause=5
    echo "Starting again in $pause s" >&2
    sleep "$pause" &
    child=$!
    wait "$child"
    pause=$((pause > 450 ? 900 : pause * 2))
done
