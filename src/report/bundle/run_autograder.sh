#!/usr/bin/env bash
# Gradescope runs this for each submission. Only staff see what it prints.
set -euo pipefail
cd "${AUTOGRADER_ROOT:-/autograder}"

mkdir -p results
rm -f results/results.json
# Gradescope needs a score whatever happens, and the exit code for a wrong program is no fault of the autograder's.
trap '[[ -s results/results.json ]] || cp source/not-graded.json results/results.json; exit 0' EXIT

# Programs run as `nobody`, who can then neither read the cases nor write the results.
chmod go-rwx source results
if ((EUID == 0)); then
    # Tools in root's own folders are closed to that user too.
    PATH=/usr/local/bin:/usr/bin:/bin:$PATH
fi

chmod +x source/mazegrade
source/mazegrade grade submission --config source/mazegrade.toml --jobs 1 --no-cache --unprivileged \
    --export-gradescope results/results.json
