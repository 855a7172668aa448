#!/usr/bin/env bash
# Remakes the README's pictures by playing the game in a virtual display.
# It needs the Debian packages xvfb, xauth, xdotool, imagemagick and mesa-vulkan-drivers.
set -euo pipefail
if [ "${1:-}" != --in-display ]; then
  exec env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' "$0" --in-display
fi
cd "$(dirname "$0")"
cargo build

SHASHKI_HOME=$(mktemp -d)
export SHASHKI_HOME
trap 'kill "${game:-}" 2>/dev/null || true; rm -r "$SHASHKI_HOME"' EXIT
printf 'language = "english"\nquality = "full"\nanimation_speed = 400\n' >"$SHASHKI_HOME/settings.toml"

# Waits until the picture stops changing.
settle() {
  local before=none now=first
  while [ "$now" != "$before" ]; do
    sleep 2
    before=$now
    now=$(import -window root ppm:- | cksum)
  done
}

open() {
  cargo run --quiet -- play "$@" 2>/dev/null &
  game=$!
  xdotool search --sync --onlyvisible --name Shashki windowfocus --sync
  settle
}

enter() {
  for move in "$@"; do
    xdotool key Return type "$move"
    xdotool key Return
  done
  settle
}

photograph() {
  settle
  import -window root -quality 90 "$1.jpg"
  kill "$game"
  wait "$game" || true
  while xdotool search --name Shashki >/dev/null 2>&1; do sleep 0.2; done
}

open checkers
enter c3-d4 d6-c5 b2-c3 e7-d6 a1-b2 d6-e5 g3-h4 c5-b4 a3:c5 e5-f4 e3:e7 f8:b4 c3:a5 h6-g5 h4:f6 g7:a1
xdotool mousemove 447 500 click 1
photograph checkers

open chapaev --steady both
enter "b1 90 19" "f1 93 21"
xdotool mousemove 447 575 mousedown 1 mousemove 425 690
photograph chapaev
xdotool mouseup 1

open corners
enter b1-d1 g6-e6 b2-d2 g8-e4 c2-g4 g7-e3
xdotool mousemove 190 500 click 1 mousemove 680 222
photograph corners
