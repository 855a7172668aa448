#!/usr/bin/env bash
# Remakes the README's pictures and its animation by playing the game in a virtual display.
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
  cargo run --quiet -- "$@" 2>/dev/null &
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

close() {
  kill "$game"
  wait "$game" || true
  while xdotool search --name Shashki >/dev/null 2>&1; do sleep 0.2; done
}

photograph() {
  settle
  import -window root -quality 90 "$1.jpg"
  close
}

# Adds frames to the animation for this many seconds.
film() {
  local end=$((SECONDS + $1))
  while [ "$SECONDS" -lt "$end" ]; do
    import -window root "$SHASHKI_HOME/$(date +%s%N).ppm" &
    sleep 0.32
    wait $!
  done
}

open
xdotool mousemove 330 190 click 1
photograph opponents

open play checkers
enter c3-d4 d6-c5 b2-c3 e7-d6 a1-b2 d6-e5 g3-h4 c5-b4 a3:c5 e5-f4 e3:e7 f8:b4 c3:a5 h6-g5 h4:f6 g7:a1
xdotool mousemove 447 500 click 1
photograph checkers

open play chapaev --steady both
enter "b1 90 19" "f1 93 21"
xdotool mousemove 442 562 mousedown 1 mousemove 430 660
photograph chapaev
xdotool mouseup 1

open play corners
enter b1-d1 g6-e6 b2-d2 g8-e4 c2-g4 g7-e3
xdotool mousemove 205 515 click 1 mousemove 660 255
photograph corners

printf '%s\n' '[White "Anna"] [Black "Boris"] [Event "Club championship"] [Date "2026.03.14"]' \
  '1. c3-d4 b6-a5 2. d4-c5 {A man this far forward cramps Black.} d6:b4 3. a3:c5 f6-g5' \
  '(3... c7-d6 4. b2-a3 (4. e3-d4) d6:b4 5. a3:c5) 4. b2-c3 g7-f6 5. c3-d4 g5-h4 6. g3-f4 c7-b6' \
  '7. f4-e5 h4-g3 8. h2:f4 f6-g5 9. a1-b2 g5-h4 1-0' >"$SHASHKI_HOME/game.pdn"
open "$SHASHKI_HOME/game.pdn"
xdotool mousemove 1100 30 click 1
settle
xdotool mousemove 1250 34 click 1 mousemove 0 0
photograph study

# A software renderer draws few frames, so the game runs at a quarter of its speed.
printf 'language = "english"\nquality = "low"\nsimple_panel = true\nanimation_speed = 25\n' >"$SHASHKI_HOME/settings.toml"
open play chapaev --length round --steady both --black 1 --position W:Wa2/2.5:Ba1.9/6.9,b2.55/6.4:Gb5,c5:Lleft
# The keys take the disc, and aim it at the rail: 134.5 degrees, at full power.
xdotool mousemove 0 0 key space space
for _ in 1 2 3 4; do
  xdotool key Left Left Left Left Left Up Up
  film 1
done
xdotool key Left Left shift+Left shift+Left
film 1
xdotool key space
film 32
close
convert -delay 8 "$SHASHKI_HOME"/*.ppm \( +clone -set delay 150 \) -resize 50% +dither -colors 128 -fuzz 5% -layers optimize win.gif
