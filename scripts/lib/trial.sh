# shellcheck shell=bash
# Tries an installed mazegrade in a folder, $trial, that is removed at the end. Source it from the top of the repository.

repository=$PWD
trial=$(mktemp -d)
trap 'rm -rf "$trial"' EXIT

fail() {
    echo "$0: $*" >&2
    exit 1
}

# prints CODE TEXT COMMAND...: the command must exit with this code, and print this text.
prints() {
    local output code=0
    output=$("${@:3}" 2>&1 < /dev/null) || code=$?
    [[ $code == "$1" && $output == *"$2"* ]] || fail "expected exit $1 and '$2' from ${*:3}, and got $code:"$'\n'"$output"
}

# try_out NAME COMMAND...: the command is a mazegrade, which must pass and fail both cases and programs.
try_out() (
    cd "$(mktemp -d "$trial/use.XXXXXX")" || exit
    prints 0 "mazegrade check" "${@:2}" init
    prints 0 " passed" "${@:2}" check
    echo stale >> expected/layered/ties.txt.golden
    prints 1 "1 failed" "${@:2}" check
    cp "$repository"/examples/class/layered/{right-printed-list,wrong-cost}.py .
    prints 0 "1 submission" "${@:2}" grade --unconfined --kind layered right-printed-list.py
    prints 1 "wrong-cost on" "${@:2}" grade --unconfined --kind layered wrong-cost.py
    echo "works: $1"
)
