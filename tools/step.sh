#!/usr/bin/env bash
# Usage: step.sh TITLE COMMAND...
# Shows only the progress and the totals of a command. All that it prints goes to a log.
set -uo pipefail

log=build/logs/$(tr '[:upper:] ' '[:lower:]-' <<<"$1").log
mkdir -p build/logs
echo "$1"
"${@:2}" 2>&1 | tee "$log" | grep --line-buffered -E '^(==> |-- Skipping|[0-9]+% tests passed|ℹ (pass|fail) )'
status=${PIPESTATUS[0]}
if [ "$status" != 0 ]; then
  tail -n 25 "$log" >&2
  echo "$1 failed. The full log is $PWD/$log" >&2
fi
exit "$status"
