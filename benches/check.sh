#!/usr/bin/env bash
# Times `facetwist check`, and what a puzzle adds to a user's build: benches/check.sh [CENSUS.jsonl]
#
# With a census, GAP enumerates the cosets of the same presentations in the same run. Times are
# CPU times, user and system together.
# shellcheck source=.ci/tools
source "$(dirname "$0")/../.ci/tools"

debian /usr/bin/time time
cargo build --locked --release -p facetwist-cli
facetwist=${CARGO_TARGET_DIR:-target}/release/facetwist
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# measure RUNS COMMAND...: prints the mean milliseconds and the peak megabytes of a run
measure() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  /usr/bin/time -o "$scratch/time" -f '%U %S %M' \
    bash -c 'for _ in $(seq "$0"); do "$@" || exit; done' "$@" >/dev/null || [ -n "${refusals-}" ]
  tail -1 "$scratch/time" | awk -v runs="$1" '{ print 1000 * ($1 + $2) / runs, $3 * 1024 / 1e6 }'
}

# row NAME RUNS SPEC
row() {
  local flags
  flags=$("$facetwist" check "$3" | awk '$1 == "flags" { print $2 }')
  measure "$2" "$facetwist" check "$3" | awk -v name="$1" -v flags="$flags" '{
    printf "%-14s %7d flags %7.1f ms %6.1f MB %5.0f ns a flag\n", name, flags, $1, $2, 1e6 * $1 / flags
  }'
}

step "check"
row 120-cell 100 120-cell
for s in 35 110 350; do
  printf 'schlafli = [4, 4]\nrelations = "(r0 r1 r2 r1)^%d"\n' $s >"$scratch/torus.toml"
  row "torus s = $s" $((3500 / s)) "$scratch/torus.toml"
done

step "a user's debug build, with the dependencies of codegen already built"
mkdir -p "$scratch/user/src"
cat >"$scratch/user/Cargo.toml" <<TOML
package = { name = "user", edition = "2024" }
dependencies.facetwist = { path = "$PWD", default-features = false }
TOML
cp Cargo.lock "$scratch/user"
build=(cargo build -q --manifest-path "$scratch/user/Cargo.toml" --target-dir "$scratch/target")
touch "$scratch/user/src/lib.rs"
"${build[@]}" --features facetwist/codegen
for features in tetrahedron tetrahedron,facetwist/120-cell tetrahedron,facetwist/120-cell,facetwist/group; do
  measure 1 "${build[@]}" --features "facetwist/$features" |
    awk -v name="${features//facetwist\//}" '{ printf "%-28s %5.0f ms\n", name, $1 }'
done

[ $# -gt 0 ] || exit 0
step "census"
debian gap gap-core
specs "$1" "$scratch/specs"
{
  cat <<'GAP'
spent := 0;;
Enumerate := function(free, schlafli, relators)
  local r, i, j, start;
  r := GeneratorsOfGroup(free);
  for j in [1 .. Length(r)] do
    Add(relators, r[j]^2);
    for i in [1 .. j - 2] do Add(relators, (r[i] * r[j])^2); od;
    if j > 1 then Add(relators, (r[j - 1] * r[j])^schlafli[j - 1]); fi;
  od;
  start := Runtime();
  CosetTableFromGensAndRels(r, relators, []);
  spent := spent + Runtime() - start;
end;;
GAP
  jq -r '"free := FreeGroup(\(.schlafli | length + 1));;",
    (range(.schlafli | length + 1) | "r\(.) := free.\(. + 1);;"),
    "Enumerate(free, \(.schlafli), [\(.relations | join(","))]);"' "$1"
  echo 'Display(spent); QUIT;'
} >"$scratch/census.g"
gap=$(gap -q -A --quitonbreak "$scratch/census.g" </dev/null)
refusals=expected measure 1 "$facetwist" check --json "$scratch"/specs/* |
  awk -v gap="$gap" -v entries="$(wc -l <"$1")" '{
    printf "%d entries: check takes %.2f ms each and GAP %.2f ms, %.1f times as long\n",
      entries, $1 / entries, gap / entries, gap / $1
  }'
