#!/usr/bin/env bash
# Checks that the game compiles for the browser and for Windows, from any system.
#
# Usage: scripts/check-targets.sh [TARGET...]
#
# Where rustup cannot add a target, micromamba fetches conda-forge's compiler with it.
set -euo pipefail
cd "$(dirname "$0")/.."
cache=${XDG_CACHE_HOME:-$HOME/.cache}/noughts
(($#)) || set -- wasm32-unknown-unknown x86_64-pc-windows-msvc

if ! rustup target add "$@" 2>/dev/null; then
    rust=$cache/cross-rust
    for target in "$@"; do
        [[ -d $rust/lib/rustlib/$target ]] && continue
        [[ -d $rust/conda-meta ]] && verb=install || verb=create
        micromamba "$verb" --yes --quiet --prefix "$rust" --channel conda-forge \
            rust=1.96.0 "rust-std-$target=1.96.0"
    done
    PATH=$rust/bin:$PATH
fi

# Nothing is linked, so the parts in C and assembly, which need Microsoft's tools, are left out.
export CARGO_FEATURE_PURE=1 # for blake3
no_c='target.x86_64-pc-windows-msvc.ring_core_0_17_14_.rustc-link-lib=[]'
# Only macros and build scripts are run, and optimising them takes longer than it saves.
quick='profile.dev.package."*".opt-level=0'

lint() {
    cargo clippy --config "$no_c" --config "$quick" --locked --target-dir "$cache/cross" "$@" -- -D warnings
}

for target in "$@"; do
    lint --target "$target"
    # A page of someone else's may use the library without the window.
    if [[ $target == wasm32-* ]]; then
        lint --target "$target" --lib --no-default-features
    fi
done
