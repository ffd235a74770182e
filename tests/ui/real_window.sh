#!/usr/bin/env bash
# real_window.sh X Y: on an X display, drags the slider at (X, Y), kills the program, then recovers, saves and quits.
set -euo pipefail
export XDG_CONFIG_HOME=$PWD/config BLOOMLAB_SCALE=1
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT

start_program() {
    (cd empty && exec "$TEST_PROGRAM" "$@") &
    program_pid=$!
}
wait_until() { timeout 60 bash -c "until $1; do sleep 0.1; done" >/dev/null || { echo "Timed out waiting for: $1" >&2 && exit 1; }; }
wait_for_title() { wait_until "xdotool search --onlyvisible --name '^$1 - bloomlab'"; }

mkdir empty
start_program ../preset.json ../lights.exr
wait_for_title preset.json
xdotool mousemove "$1" "$2" mousedown 1 mousemove $(($1 + 20)) "$2" mousemove $(($1 + 40)) "$2" mouseup 1
wait_for_title 'preset.json\*'
wait_until 'ls config/bloomlab/recovery/*.json 2>&1'
kill -KILL "$program_pid"
wait "$program_pid" || true

start_program ../lights.exr
wait_for_title default
sleep 1
xdotool key Return
wait_for_title 'preset.json\*'
xdotool key ctrl+s
wait_for_title preset.json
xdotool key ctrl+q
wait "$program_pid"
