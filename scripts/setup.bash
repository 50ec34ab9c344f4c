#!/usr/bin/env bash
# Sourced by the other scripts: installs Debian packages and builds. It prints only to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

is_installed() {
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

apt_get() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -y -qq --no-install-recommends "$@" >&2
}

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This script needs Debian or Ubuntu. docs/install.md gives the commands for other systems." >&2
        exit 1
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    apt_get update
    apt_get install "${missing[@]}"
}

install_build_tools() {
    install_missing g++ cmake ninja-build ccache \
        qt6-base-dev qt6-charts-dev qt6-svg-dev qt6-qpa-plugins libqt6opengl6-dev libgl-dev \
        qt6-tools-dev qt6-l10n-tools qt6-translations-l10n libqt6sql6-sqlite \
        libeigen3-dev libboost-dev libtbb-dev libcsv-dev liborcus-dev libmuparser-dev libcgif-dev libfast-float-dev \
        fonts-inter fonts-dejavu-core fonts-noto-cjk fonts-stix
}

# The packages of package.json, which only the checks and scripts/typeset need.
install_node_tools() {
    command -v npm >/dev/null || install_missing nodejs npm
    [[ -d $root/node_modules ]] || npm --prefix "$root" ci --ignore-scripts --no-audit --no-fund >&2
}

# Builds the targets named into build/.
build() {
    install_build_tools
    [[ -f $root/build/build.ninja ]] || cmake -S "$root" --preset default >&2
    ninja -C "$root/build" -j "$(nproc)" "$@" >&2
}

# Builds the targets named with a sanitizer's preset, which comes first, into build/PRESET.
build_instrumented() {
    local preset=$1
    shift
    install_build_tools
    install_missing clang-19 libclang-rt-19-dev lld-19 llvm-19
    [[ -f $root/build/$preset/build.ninja ]] || cmake -S "$root" --preset "$preset" >&2
    ninja -C "$root/build/$preset" -j "$(nproc)" "$@" >&2
}
