# shellcheck shell=bash
# Installs what the scripts need. Source it from the top of the repository. All but Debian's packages go under
# target/tools, once.

tools=$PWD/target/tools

# Each argument is PROGRAM:DEBIAN-PACKAGE.
from_debian() {
    local need missing=()
    for need in "$@"; do
        command -v "${need%%:*}" > /dev/null || missing+=("${need#*:}")
    done
    ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    echo "These are needed, by their Debian names: $*" >&2
    if ! { command -v apt-get > /dev/null && "${apt[@]}" update &&
        "${apt[@]}" install --no-install-recommends "$@" >&2; }; then
        echo "Install them, then run $0 again: $*" >&2
        exit 2
    fi
}

# Makes a Python environment in the folder $1, and sets `bin` to where its programs are.
python_environment() {
    local python=python3
    bin=$1/bin
    if [[ ${OS:-} == Windows_NT ]]; then python=python bin=$1/Scripts; fi
    [[ ! -d $bin ]] || return 0
    "$python" -c 'import ensurepip' 2> /dev/null || apt_install python3-venv
    "$python" -m venv "$1"
}

# from_pypi NAME ARGUMENT...: installs as `pip install` does, and sets `bin`.
from_pypi() {
    python_environment "$tools/$1"
    "$bin/python" -m pip install --quiet --disable-pip-version-check "${@:2}"
}

# from_conda_forge NAME [--platform PLATFORM] PACKAGE...: installs into $tools/NAME. It needs no conda.
from_conda_forge() {
    local bin record=$tools/$1/installed.txt
    [[ ! -f $record || $(< "$record") != "$*" ]] || return 0
    from_pypi rattler --requirement scripts/lib/requirements.txt
    "$bin/python" scripts/lib/conda_forge.py "$tools/$1" "${@:2}"
    echo "$*" > "$record"
}

# Puts first on the path a Rust that can compile for other systems, whichever way the usual one was installed.
use_cross_rust() {
    from_conda_forge rust rust=1.96.0 rust-src rust-std-x86_64-pc-windows-msvc rust-std-aarch64-apple-darwin
    mkdir -p "$tools/rust/only-rust"
    ln -sf ../bin/{cargo,rustc} "$tools/rust/only-rust"
    export PATH=$tools/rust/only-rust:$PATH CARGO_TARGET_DIR=$PWD/target/cross
    # It would look for conda's own C compiler.
    export "CARGO_TARGET_$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')_LINKER=cc"
}
