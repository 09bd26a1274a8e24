# What the benchmarks share; they source it. It needs GNU time, and leaves them in an empty folder.
#   MODWRIGHT         the launcher to time, if not this checkout's
#   MODWRIGHT_SHARED  the reference data, if not in ../shared
#   ONISPLIT          OniSplit; an .exe is run with mono
#   ONISPLIT_OTHER    OniSplit on a second runtime; each row takes the faster
#   RUNS              how many runs a figure is the median of
# shellcheck shell=bash disable=SC2034
set -euo pipefail
export LC_ALL=C.UTF-8
home=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
absolute() {
  case $1 in /*) echo "$1" ;; */*) echo "$PWD/$1" ;; *) command -v "$1" || echo "$PWD/$1" ;; esac
}
modwright=$(absolute "${MODWRIGHT:-$home/modwright}")
shared=$(absolute "${MODWRIGHT_SHARED:-$home/../shared}")
onisplits=()
for onisplit in "${ONISPLIT:-}" "${ONISPLIT_OTHER:-}"; do
  [ -z "$onisplit" ] || onisplits+=("$(absolute "$onisplit")")
done
runs=${RUNS:-7}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CONFIG_HOME=$work/user XDG_CACHE_HOME=$work/cache

# The first run builds the product and its archive of classes. The checkout's launcher looks for changed sources each time.
"$modwright" --version >/dev/null
[ -n "${MODWRIGHT:-}" ] || modwright=$home/.launcher/modwright/modwright

fail() {
  echo "$(basename "$0"): $1" >&2
  exit 1
}

# Only Modwright may end with 1, which says that it found errors in the input.
run() {
  local status=0 TIMEFORMAT=%3R
  # GNU time knows the memory, but counts only hundredths of a second.
  { time /usr/bin/time -q -f %M -o memory.txt "$@" >log.txt 2>&1 </dev/null || status=$?; } 2>seconds.txt
  paste -d ' ' seconds.txt memory.txt >time.txt
  [ $status -eq 0 ] || { [ $status -eq 1 ] && [ "$1" = "$modwright" ]; } ||
    fail "$* ended with $status: $(tail -n 5 log.txt)"
}

# Prints the seconds and the kilobytes of one run, for which the folder out is emptied.
once() {
  rm -rf out
  run "$@"
  cat time.txt
}

# The line of the median time.
median() {
  sort -n | sed -n "$(((runs + 1) / 2))p"
}

# TITLE COMMAND...: a row of time and memory.
measure() {
  local figures
  figures=$(for _ in $(seq "$runs"); do once "${@:2}"; done | median)
  echo "$figures" | awk -v title="$1" '{ printf "| %s | %.2f s | %d MB |\n", title, $1, $2 / 1024 }'
}

# FUNCTION PROGRAM ARGUMENTS...: calls the function with OniSplit's whole command.
with_onisplit() {
  case $2 in *.exe) "$1" mono "${@:2}" ;; *) "$@" ;; esac
}

comparison_header() {
  [ ${#onisplits[@]} -gt 0 ] || fail "set ONISPLIT to OniSplit's executable"
  echo '| Work | Modwright | OniSplit | Times as fast | Peak memory | That of OniSplit |'
  echo '| --- | --- | --- | --- | --- | --- |'
}

# TITLE OUR-ARGUMENTS... -- ONISPLIT'S-ARGUMENTS...: a row of both. Both write into out, where ours is left.
# They take turns, since a machine's speed drifts. A runtime of OniSplit that takes half as long again as another drops out.
compare() {
  local title=$1 ours=() racing=("${!onisplits[@]}") theirs figures
  shift
  while [ "$1" != -- ]; do
    ours+=("$1")
    shift
  done
  shift
  rm -f times.*
  for _ in $(seq "$runs"); do
    for index in "${racing[@]}"; do with_onisplit once "${onisplits[index]}" "$@" >>"times.$index"; done
    once "$modwright" "${ours[@]}" >>times.ours
    read -r -a racing <<<"$(awk 'FNR == 1 { first[FILENAME] = $1; if (!least || $1 < least) least = $1 }
      END { for (file in first) if (first[file] < 1.5 * least) printf "%s ", substr(file, 7) }' times.[0-9])"
  done
  theirs=$(for index in "${racing[@]}"; do median <"times.$index"; done | sort -n | sed -n 1p)
  figures=$(median <times.ours)
  [ -n "$(ls out)" ] || fail "modwright ${ours[*]} wrote nothing: $(tail -n 5 log.txt)"
  echo "$figures $theirs" | awk -v title="$title" \
    '{ printf "| %s | %.3f s | %.3f s | %.2f | %d MB | %d MB |\n", title, $1, $3, $3 / $1, $2 / 1024, $4 / 1024 }'
}

# FOLDER POLYGONS: the sources of a level, whose master file is FOLDER/test.xml.
make_level() {
  python3 "$shared/oni/make_level.py" "$1" --polygons "$2" --storeys $(($2 < 500000 ? 1 : 2)) >/dev/null
  cp -R "$shared/oni/cases/level-small/input/shared" "$1"
  chmod -R u+w "$1"
}
