#!/usr/bin/env bash
# Makes a Debian package of the game, with its desktop entry, icon, manual page and completions.
#
# Usage: scripts/build-deb.sh [PROGRAM]      (default: a new release build)
#
# The package goes into target/debian. Needs dpkg-dev. $DEBFULLNAME and $DEBEMAIL name its maintainer.
set -euo pipefail
umask 022
root=$(cd "$(dirname "$0")/.." && pwd)
target=$(realpath -m "${CARGO_TARGET_DIR:-$root/target}")

if ! command -v dpkg-shlibdeps >/dev/null; then
    echo "This needs dpkg-shlibdeps, from the package dpkg-dev." >&2
    exit 1
fi
if (($#)); then
    program=$(realpath -e "$1")
else
    (cd "$root" && cargo build --locked --release --bin noughts --target-dir "$target")
    program=$target/release/noughts
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
tree=debian/noughts
share=$tree/usr/share

# Writes standard input to a file under /usr/share.
put() { install -Dm644 /dev/stdin "$share/$1"; }
# What is packed must not depend on the language or the settings of whoever packs it.
noughts() { NOUGHTS_HOME=$work/home LC_ALL=C "$program" "$@"; }

install -Dsm755 "$program" $tree/usr/bin/noughts
put applications/noughts.desktop <"$root/assets/desktop/noughts.desktop"
put icons/hicolor/256x256/apps/noughts.png <"$root/assets/images/noughts.png"
noughts manual | gzip -9n | put man/man1/noughts.1.gz
noughts completions bash | put bash-completion/completions/noughts
noughts completions zsh | put zsh/vendor-completions/_noughts
noughts completions fish | put fish/vendor_completions.d/noughts.fish
{
    echo "Noughts is under the MIT licence or, at your choice, /usr/share/common-licenses/Apache-2.0."
    echo
    cat "$root/LICENSE-MIT"
    printf '\nIts fonts are under this licence.\n\n'
    cat "$root/assets/fonts/OFL.txt"
} | put doc/noughts/copyright

# This finds the libraries that are linked. Those of the display and the GPU are loaded later.
touch debian/control
linked=$(dpkg-shlibdeps -O $tree/usr/bin/noughts)
version=$(noughts --version | cut -d ' ' -f 2)
mkdir $tree/DEBIAN
cat >$tree/DEBIAN/control <<END
Package: noughts
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The Noughts developers} <${DEBEMAIL:-noughts@example.invalid}>
Installed-Size: $(du -sk $tree/usr | cut -f 1)
Depends: ${linked#shlibs:Depends=}
Recommends: libegl1, libvulkan1, mesa-vulkan-drivers | vulkan-icd, libfontconfig1, libwayland-client0,
 libwayland-egl1, libx11-xcb1, libxcursor1, libxi6, libxkbcommon-x11-0
Section: games
Priority: optional
Description: tic-tac-toe and eight more classic games, with a coach
 Tic-tac-toe, Ultimate tic-tac-toe, gomoku, Connect Four, Othello, checkers,
 Sudoku, Minesweeper and Mastermind, in a window or a terminal, against the
 computer or a friend. After a loss it shows the move that lost, and says why.
END
(cd $tree && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)

package=$target/debian/noughts_${version}_$(dpkg --print-architecture).deb
mkdir -p "$target/debian"
dpkg-deb --root-owner-group --build $tree "$package" >/dev/null
echo "$package"
