#!/usr/bin/env bash
# Gradescope runs this once, to build the image. It installs the compilers, and tries the autograder's own files.
set -euo pipefail
cd "${AUTOGRADER_ROOT:-/autograder}/source"

missing=()
for need in gcc:gcc g++:g++ make:make javac:default-jdk-headless python3:python3; do
    command -v "${need%%:*}" > /dev/null || missing+=("${need#*:}")
done
if ((${#missing[@]})); then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install --yes --no-install-recommends "${missing[@]}"
fi

chmod +x mazegrade run_autograder
if ! ./mazegrade --version; then
    echo "This mazegrade does not run on this image. Choose a newer image, or bundle again with --binary." >&2
    exit 1
fi
