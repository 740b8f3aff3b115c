#!/usr/bin/env bash
# Checks the format, types and lints of the guest page and the browser build's page.
# Needs Node.js 20.19 or later.
#
# Usage: scripts/check-pages.sh [--fix] [--play PROGRAM | --site FOLDER] [SCREENSHOTS]
#
# --play also tests a server's pages in Chromium, against a build of noughts.
# --site plays a browser build there, or with FIREFOX=PROGRAM in Firefox, which needs a display.
# $ONLY picks tests by name.
# Chromium is found on PATH, or in $CHROMIUM. --play also needs nginx, likewise, and openssl.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

# The tools are installed once, outside the checkout.
packages=(
    @eslint/js@10.0.1
    eslint@10.17.0
    playwright-core@1.66.1
    playwright-for-firefox@npm:playwright-core@1.60.0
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
    prettier --log-level warn --print-width 100 "$format" assets/guest/*.{html,css,js} \
        assets/guest/{games,messages}.d.ts assets/web/* scripts/*.cjs scripts/{guest,web}/*.cjs
    strictly=(--noEmit --allowJs --checkJs --strict --noUncheckedIndexedAccess --target es2022 --module es2022)
    # The other scripts of the browser build are checked as imports of these.
    tsc "${strictly[@]}" --lib es2022,dom,dom.iterable assets/guest/*.js assets/web/{page,worker}.js
    tsc "${strictly[@]}" --lib es2022,webworker assets/web/offline.js
    eslint --config scripts/eslint.config.cjs --max-warnings 0 assets/{guest,web}/*.js \
        scripts/*.cjs scripts/{guest,web}/*.cjs
)

case ${1:-} in
    --play) node "$root/scripts/play-guest.cjs" "${@:2}" ;;
    --site) node "$root/scripts/play-web.cjs" "${@:2}" ;;
esac
