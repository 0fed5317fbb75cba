#!/bin/bash
# Starts Sapper on RetroPie or Batocera. It belongs in roms/ports, beside the sapper folder.

game=$(cd "$(dirname "$0")/sapper" && pwd) || exit
runcommand=/opt/retropie/supplementary/runcommand/runcommand.sh

# Copying over a network share drops the permission to run.
[ -x "$game/sapper" ] || chmod +x "$game/sapper"

# The config stays in roms, where the network share reaches it.
printf -v launch '%q --fullscreen --config %q --data-dir %q 2>%q' \
    "$game/sapper" "$game/config.toml" "$game/data" "$game/log.txt"

# A read-only card has no room for the log, and that must not stop the game.
touch "$game/log.txt" 2>/dev/null || launch=${launch% 2>*}

# RetroPie sets the video mode and the pad's mapping in runcommand, which takes a command line.
if [ -x "$runcommand" ]; then
    exec "$runcommand" 0 "$launch" sapper
fi
eval "exec $launch"
