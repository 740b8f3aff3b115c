#!/usr/bin/env bash
# Builds the game for the browser, into a folder that any static host can serve.
#
# Usage: scripts/build-web.sh [FOLDER]      (default: target/site)
#
# Needs Rust's wasm32-unknown-unknown target. Binaryen's wasm-opt, 110 or later, is used if it is on PATH.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
site=$(mkdir -p "${1:-$target/site}" && cd "${1:-$target/site}" && pwd)
cd "$root"

# The tool must have the version of the library, so it is installed beside the build if need be.
version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
PATH=$target/tools/bin:$PATH
if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    cargo install --root "$target/tools" --version "$version" --bin wasm-bindgen wasm-bindgen-cli
fi

# The searches recurse deeper than the usual stack of 1 MiB allows.
cargo rustc --locked --bin noughts --profile web --target wasm32-unknown-unknown -- -C link-arg=-zstack-size=8388608
wasm-bindgen --target web --no-typescript --remove-name-section --out-dir "$site" \
    "$target/wasm32-unknown-unknown/web/noughts.wasm"
# An older one, such as Debian 12's, exports the wrong table, and the game then fails to start.
if [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 110)); then
    wasm-opt -O1 "$site/noughts_bg.wasm" -o "$site/noughts_bg.wasm"
else
    echo "Without wasm-opt 110 or later, the download is a little larger." >&2
fi
# Some hosts unpack a file whose name ends in .gz, which the page does not expect.
gzip -9 <"$site/noughts_bg.wasm" >"$site/noughts.wasm.gzip"
rm "$site/noughts_bg.wasm"
scripts/build-page.sh "$site"
