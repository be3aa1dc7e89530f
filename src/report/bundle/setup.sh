#!/usr/bin/env bash
# Gradescope runs this once, to build the image. It installs the compilers, and tries the autograder's own files.
set -euo pipefail
cd "${AUTOGRADER_ROOT:-/autograder}/source"

missing=()
for need in gcc g++ make python3; do
    command -v "$need" > /dev/null || missing+=("$need")
done
# Students write for a recent Java, and an image's default one may be far older than its newest.
java=$({ javac -version 2>&1 || true; } | sed -En 's/^javac (1\.)?([0-9]+).*/\2/p')
if ((${#missing[@]} || ${java:-0} < 25)); then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    newest=$(apt-cache search --names-only '^openjdk-[0-9]+-jdk-headless$' | cut -d- -f2 | sort -n | tail -1)
    if ((${newest:-0} > ${java:-0})); then
        missing+=("openjdk-$newest-jdk-headless")
    fi
    ((${#missing[@]} == 0)) || apt-get install --yes --no-install-recommends "${missing[@]}"
fi

chmod +x mazegrade run_autograder
if ! ./mazegrade --version; then
    echo "This mazegrade does not run on this image. Choose a newer image, or bundle again with --binary." >&2
    exit 1
fi
