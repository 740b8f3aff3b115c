#!/usr/bin/env bash
# Checks the guest page's format, types and lints. Needs Node.js 20.19 or later.
#
# Usage: scripts/check-guest.sh [--fix] [--play PROGRAM [SCREENSHOTS]]
#
# --play also plays every game on the page in Chromium, against the given build of noughts.
# Chromium is found on PATH, or in $CHROMIUM.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

# The tools are installed once, outside the checkout.
packages=(
    @eslint/js@10.0.1
    eslint@10.17.0
    playwright-core@1.66.1
    prettier@3.10.3
    typescript@7.1.2
)
pins=$(echo "${packages[*]}" | cksum | cut -d ' ' -f 1)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/noughts/guest-tools-$pins
if [[ ! -e $tools/installed ]]; then
    npm install --prefix "$tools" --ignore-scripts --no-audit --no-fund "${packages[@]}"
    touch "$tools/installed"
fi
export NODE_PATH=$tools/node_modules
export PATH=$NODE_PATH/.bin:$PATH

format=--check
if [[ ${1:-} == --fix ]]; then
    format=--write
    shift
fi

(
    cd "$root"
    prettier --log-level warn --print-width 100 "$format" assets/guest/*.{html,css,js} scripts/*.cjs
    tsc --noEmit --allowJs --checkJs --strict --noUncheckedIndexedAccess \
        --target es2022 --module es2022 --lib es2022,dom,dom.iterable assets/guest/*.js
    eslint --config scripts/eslint.config.cjs --max-warnings 0 assets/guest scripts/*.cjs
)

if [[ ${1:-} == --play ]]; then
    node "$root/scripts/play-guest.cjs" "${@:2}"
fi
