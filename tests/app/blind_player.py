"""Plays checkers and corners from the title screen as a blind person would.

It presses keys, and knows only what AT-SPI tells a screen reader: announcements and the focus.
Run it in a display and a D-Bus session of its own, with SHASHKI_HOME set to an empty folder.
"""

import os
import re
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

PATIENCE = 120
SQUARE = r"[a-h][1-8]"
MOVE = re.compile(rf"^(White|Black): ({SQUARE}) to ({SQUARE})(?:, taking ((?:{SQUARE}(?:, )?)+))?")
ENDING = r"White wins\.|Black wins\.|Draw\."

unheard = []
pieces = {}


def listen(event):
    if event.type == "object:announcement":
        unheard.append(event.any_data)
    # Like Orca, it takes no notice of a node that it has been told is gone.
    elif event.detail1 and not event.source.getState().contains(pyatspi.STATE_DEFUNCT):
        unheard.append(f"focus: {event.source.name}")


def hear(pattern):
    """Waits for a line that matches, and follows every move that is announced meanwhile."""
    deadline = time.time() + PATIENCE
    while time.time() < deadline:
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.01)
        while unheard:
            line = unheard.pop(0)
            print(line, flush=True)
            if move := MOVE.match(line):
                side, start, end, taken = move.groups()
                assert pieces.pop(start) == side
                for square in re.findall(SQUARE, taken or ""):
                    assert pieces.pop(square) != side
                pieces[end] = side
            if re.search(pattern, line):
                return line
    sys.exit(f"never heard {pattern}")


def press(*keys):
    subprocess.run(["xdotool", "key", *keys], check=True)


def type_move(text):
    press("Return")
    subprocess.run(["xdotool", "type", text], check=True)
    press("Return")


def tab_to(name):
    for _ in range(50):
        press("Tab")
        if hear("^focus: ") == f"focus: {name}":
            return press("Return")
    sys.exit(f"Tab never came to {name}")


def read_position():
    press("1")
    white, black = re.match(r"White: (.*?)\. Black: (.*?)\.", hear(r"^White: .*\. Black: ")).groups()
    sides = {"White": white, "Black": black}
    return {square: side for side, text in sides.items() for square in re.findall(SQUARE, text)}


def play(game):
    tab_to(game)
    hear("^focus: New game")
    tab_to("Start")
    hear("You have White.*Your move")
    pieces.clear()
    pieces.update(read_position())
    type_move("a1-h8")
    hear(r"^(?!focus)")
    line = ""
    moves_made = 0
    while not re.search(ENDING, line):
        press("4")
        moves = hear("^Possible moves").removeprefix("Possible moves: ").rstrip(".").split(", ")
        type_move(max(moves, key=advance))
        line = hear(f"Your move|{ENDING}")
        moves_made += 1
    assert moves_made > 8
    assert read_position() == pieces, "the announced moves do not lead to the position"
    tab_to("Menu")
    hear("^focus: Shashki")


def advance(move):
    start, *_, end = [ord(file) + int(rank) for file, rank in re.findall(SQUARE, move)]
    return end - start


def main():
    with open(os.path.join(os.environ["SHASHKI_HOME"], "settings.toml"), "w") as settings:
        settings.write('language = "english"\nquality = "low"\nreduced_motion = true\nanimation_speed = 400\n')
    subprocess.run(
        "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus "
        "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:ScreenReaderEnabled "
        "variant:boolean:true".split(),
        check=True,
    )
    pyatspi.Registry.registerEventListener(listen, "object:announcement", "object:state-changed:focused")
    game = subprocess.Popen(sys.argv[1:])
    try:
        subprocess.run("xdotool search --sync --onlyvisible --name Shashki windowfocus --sync".split(), check=True)
        hear("^focus: Shashki")
        play("Checkers")
        play("Corners")
    finally:
        game.terminate()
        game.wait()


main()
