#!/usr/bin/env bash
# Puts the page and the languages round the module that scripts/build-web.sh has made.
# After a change to assets/web or to a translation, this is all that must be run again.
#
# Usage: scripts/build-page.sh FOLDER
set -euo pipefail
assets=$(cd "$(dirname "$0")/../assets" && pwd)
cd "${1:?Usage: scripts/build-page.sh FOLDER}"
if [[ ! -e noughts.wasm.gzip ]]; then
    echo "$PWD has no module; scripts/build-web.sh makes it" >&2
    exit 1
fi

cp "$assets"/web/*.{html,js,json} "$assets/images/noughts.png" "$assets/fonts/OFL.txt" .

# English is in the module. Any other language is fetched when it is chosen.
mkdir -p languages
cp "$assets"/fonts/Noto-*.otf languages
for folder in "$assets"/locales/*/; do
    tag=$(basename "$folder")
    # As in build.rs, a file may start with a byte order mark, and may lack its last line break.
    [[ $tag == en ]] || LC_ALL=C awk '{ sub(/^\357\273\277/, ""); print }' "$folder"*.ftl >"languages/$tag.ftl"
done

files=(*.{html,js,json,png,gzip})
build=$(cat "${files[@]}" languages/* | cksum | cut -d ' ' -f 1)
sed "s/@BUILD@/$build/; s/@FILES@/${files[*]}/" "$assets/web/offline.js" >offline.js
echo "$PWD: the first download has $(cat "${files[@]}" | wc -c) bytes"
