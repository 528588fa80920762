#!/usr/bin/env bash
# Times each export and `draw` on large puzzles: benches/exports.sh
#
# A line has the size of the output, and the CPU time and peak memory of the whole command.
# shellcheck source=.ci/tools
source "$(dirname "$0")/../.ci/tools"

debian /usr/bin/time time
cargo build --locked --release -p facetwist-cli
facetwist=$(realpath "${CARGO_TARGET_DIR:-target}/release/facetwist")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# measure ARGUMENT...: bytes, seconds, kilobytes of memory, and the exit code
measure() {
  { /usr/bin/time -q -o usage -f '%U %S %M %x' "$facetwist" "$@" 2>/dev/null || true; } | wc -c >bytes
  awk -v bytes="$(cat bytes)" '{ print bytes, $1 + $2, $3, $4 }' usage
}

for s in 35 110 350; do
  printf 'schlafli = [4, 4]\nrelations = "(r0 r1 r2 r1)^%d"\n' $s >torus-$s
done
for spec in 120-cell 600-cell penteract torus-{35,110,350}; do
  for command in check "emit "{rust,c,lean,json,gap,kpuzzle,tws} draw; do
    read -ra words <<<"$command"
    printf '%-10s %-13s' "$spec" "$command"
    measure "${words[@]}" "$spec" | awk '
      $4 { printf "   refused %6.2f s\n", $2; next }
      { printf "%7.1f MB %6.2f s %5d MB\n", $1 / 1e6, $2, $3 / 1024 }'
  done
done
