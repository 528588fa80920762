#!/usr/bin/env bash
# Times `facetwist order` beside GAP's randomised stabiliser chain: benches/order.sh
#
# Ours is the whole command, from the spec to a proved order in decimal. GAP's is StabChain alone, on
# the stickers, from the fewest moves that generate each facet's rotations. Both are CPU times.
# shellcheck source=.ci/tools
source "$(dirname "$0")/../.ci/tools"

debian gap gap-core
cargo build --locked --release -p facetwist-cli
facetwist=${CARGO_TARGET_DIR:-target}/release/facetwist
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# ours RUNS SPEC: the mean milliseconds of a run
ours() {
  local TIMEFORMAT='%U %S'
  { time for _ in $(seq "$1"); do "$facetwist" order "$2" >"$scratch/order"; done; } 2>&1 |
    awk -v runs="$1" '{ print 1000 * ($1 + $2) / runs }'
}

# theirs SPEC: the least milliseconds of three runs. Each must find the order that ours did.
theirs() {
  "$facetwist" emit gap "$1" -o "$scratch/chain.g"
  cat >>"$scratch/chain.g" <<GAP
generators := GeneratorsOfGroup(Action(G, stickers));;
Display(Minimum(List([1 .. 3], function(run)
  local group, start, chain;
  group := Group(generators);
  start := Runtime();
  chain := StabChain(group, rec(random := 1));
  start := Runtime() - start;
  Assert(0, SizeStabChain(chain) = $(cat "$scratch/order"));
  return start;
end)));
QUIT;
GAP
  gap -q -A --quitonbreak "$scratch/chain.g" </dev/null
}

step "beside GAP"
for puzzle in tesseract klein-quartic; do
  milliseconds=$(ours 200 $puzzle)
  theirs $puzzle | awk -v name=$puzzle -v ours="$milliseconds" '{
    printf "%-14s %7.1f ms, and GAP %d ms: %d times as long\n", name, ours, $1, $1 / ours
  }'
done

# row NAME RUNS SPEC
row() {
  milliseconds=$(ours "$2" "$3")
  printf '%-14s %7.1f ms %8d digits\n' "$1" "$milliseconds" $(($(wc -c <"$scratch/order") - 1))
}

step "alone"
row 120-cell 50 120-cell
row 600-cell 50 600-cell
for s in 35 110 350; do
  printf 'schlafli = [4, 4]\nrelations = "(r0 r1 r2 r1)^%d"\n' $s >"$scratch/torus.toml"
  row "torus s = $s" $((700 / s)) "$scratch/torus.toml"
done
