#!/usr/bin/env bash
# Makes the pictures in docs/images again, by playing the release build in kitty on a virtual display.
# On Debian it needs: xvfb kitty xdotool imagemagick gifsicle libgl1-mesa-dri fonts-dejavu-core fonts-noto-cjk
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release
oraksil=$PWD/target/release/oraksil images=$PWD/docs/images work=$(mktemp -d)

mkfifo "$work/display"
Xvfb -displayfd 1 -screen 0 1000x700x24 -nolisten tcp -fbdir "$work" >"$work/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$work"' EXIT
read -r number <"$work/display"
export DISPLAY=:$number LANG=C.UTF-8

open() {
  HOME=$(mktemp -d -p "$work") kitty --config NONE -o remember_window_size=no -o initial_window_width=80c \
    -o initial_window_height=24c -o font_size=11 "$oraksil" "$@" 2>/dev/null &
  terminal=$!
  window=$(xdotool search --sync --onlyvisible --class kitty)
  xdotool mousemove 999 699 windowmove "$window" 0 0 windowfocus --sync "$window"
  eval "$(xdotool getwindowgeometry --shell "$window")"
  sleep 1.5
}
close() { xdotool key ctrl+c; wait $terminal; }
press() { xdotool key --delay 80 "$@"; }
still() { sleep "$1"; import -window "$window" -strip "$images/$2.png"; }

# Copying the display's own buffer is quick enough not to disturb the game.
frame=1000
film() {
  for ((shot = 0; shot < $1 * 10; shot++)); do
    frame=$((frame + 1))
    cp "$work/Xvfb_screen0" "$work/$frame.xwd" &
    sleep 0.1
  done
}

# Invasion and the shooter are played by the computer, and shown from its recordings.
"$oraksil" simulate invasion --level 2 --pilot expert --runs 1 --seed 1 --record "$work/run.rec" >/dev/null
open replay "$work/run.rec"
press 2 Right Right
film 4
press 7
film 4
press 5
still 2 invasion
close
open
film 2
close
"$oraksil" simulate shooter --level 3 --runs 1 --seed 2 --record "$work/run.rec" >/dev/null
open replay "$work/run.rec"
press 3
film 3
still 0 shooter
close
open play mukjjippa --level 3 --seed 1
press 3 Return 1
film 1
press 3
film 2
still 0 mukjjippa
close
open play blackjack --level 2 --seed 22
xdotool type 'ann,bob'
press Return 5 0 Return Return c
film 3
still 0 blackjack
close
open play duel --level 2 --seed 3
sleep 1
press Right
still 0.5 duel
close
open --lang ko
still 0 lobby-ko
close

mogrify -format gif -crop "${WIDTH}x$HEIGHT+0+0" +repage +dither "$work"/*.xwd
gifsicle -O3 --delay 10 --loopcount --colors 128 "$work"/*.gif -o "$images/play.gif"
