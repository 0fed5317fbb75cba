# Sourced by the scripts: checks Rust and installs missing system packages.
# shellcheck shell=bash
# macOS has bash 3.2, so there are no associative arrays here.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# A shell that was open before rustup ran has not got cargo on its path yet.
PATH=$PATH:${CARGO_HOME:-${HOME:-}/.cargo}/bin

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "error: $*"
    exit 1
}

# have NEED: whether a command is present. "sdl2" stands for the SDL2 development files, and "venv"
# for Python's module.
have() {
    case $1 in
        sdl2) have sdl2-config || pkg-config --exists sdl2 2>/dev/null ;;
        venv) python3 -c 'import ensurepip, venv' 2>/dev/null ;;
        *) command -v "$1" >/dev/null ;;
    esac
}

require_rust() {
    local wanted found remedy="Install a current one from https://rustup.rs, then run this again."
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$project/Cargo.toml")
    if ! have cargo || ! found=$(rustc --version 2>/dev/null); then
        have rustup && die "rustup has no toolchain. Run: rustup default stable"
        die "Sapper needs Rust $wanted or newer. Install it from https://rustup.rs, then run this again."
    fi
    found=${found#rustc }
    found=${found%% *}
    if [ "$(cut -d. -f2 <<<"$found")" -lt "$(cut -d. -f2 <<<"$wanted")" ]; then
        have rustup && remedy="Run: rustup update stable && rustup default stable"
        die "Sapper needs Rust $wanted or newer, and this is $found. $remedy"
    fi
}

# require NEED...: installs what is missing, or stops.
require() {
    install_missing "$@" || die "install the above, then run this again."
}

# install_missing NEED...: installs what is missing, and fails if anything still is.
install_missing() {
    local manager need package packages=() missing=()
    manager=$(package_manager)
    for need; do
        have "$need" && continue
        package=$(package_for "$manager" "$need")
        [ -z "$package" ] || packages+=("$package")
    done
    if [ ${#packages[@]} -gt 0 ]; then
        say "Installing with $manager: ${packages[*]}"
        install_packages "$manager" "${packages[@]}" || say "Could not install: ${packages[*]}"
    fi
    for need; do
        have "$need" || missing+=("${need/sdl2/the SDL2 development files}")
    done
    [ ${#missing[@]} -eq 0 ] && return
    printf 'Missing: %s\n' "${missing[@]}" >&2
    return 1
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        have "$manager" && echo "$manager" && return
    done
    echo none
}

# package_for MANAGER NEED: prints nothing where there is no such package.
package_for() {
    case $1:$2 in
        none:*) ;;
        apt-get:sdl2) echo libsdl2-dev ;;
        dnf:sdl2) echo 'pkgconfig(sdl2)' ;;
        pacman:sdl2) echo sdl2-compat ;;
        apt-get:cc) echo build-essential ;;
        *:cc) echo gcc ;;
        *:readelf) echo binutils ;;
        *:qemu-*) echo qemu-user ;;
        apt-get:venv) echo python3-venv ;;
        *:venv) echo python3 ;;
        apt-get:x86_64-w64-mingw32-g++) echo g++-mingw-w64-x86-64-win32 ;;
        *:dpkg-deb) echo dpkg ;;
        dnf:shellcheck) echo ShellCheck ;;
        # The window tests need an SDL that draws on X11, and Homebrew's does not.
        brew:Xvfb | brew:xdotool | brew:openbox | brew:setxkbmap) ;;
        apt-get:Xvfb) echo xvfb ;;
        dnf:Xvfb) echo xorg-x11-server-Xvfb ;;
        pacman:Xvfb) echo xorg-server-xvfb ;;
        apt-get:setxkbmap) echo x11-xkb-utils ;;
        pacman:setxkbmap) echo xorg-setxkbmap ;;
        *) echo "$2" ;;
    esac
}

install_packages() {
    local manager=$1
    shift
    case $manager in
        apt-get)
            # One dead third-party source fails the update, though the install would work.
            as_root apt-get update -qq || true
            as_root env DEBIAN_FRONTEND=noninteractive \
                apt-get install -y -qq --no-install-recommends "$@"
            ;;
        dnf) as_root dnf install -y "$@" ;;
        pacman) as_root pacman -S --needed --noconfirm "$@" ;;
        brew) brew install "$@" ;;
    esac >&2
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        say "There is no sudo here. As root, run: $*"
        return 1
    fi
}
