# shellcheck shell=bash
# Shared by the scripts in this directory. They log to standard error, so standard output has only the command's result.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

packages=(
    ninja-build pkgconf python3-glad
    libsdl2-dev libimgui-dev fonts-inter libglm-dev nlohmann-json3-dev libfmt-dev libcli11-dev
    libopenexr-dev libstb-dev libexif-dev libpng-dev libtinygltf-dev libb64-dev libkainjow-mustache-dev
    glslang-dev glslang-tools spirv-tools libspirv-cross-c-shared-dev libnlopt-dev libyaml-cpp-dev
    libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri
)
# shellcheck disable=SC2034 # The scripts that source this use it.
test_packages=(libgtest-dev libgmock-dev xvfb xauth xdotool locales)

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

install_missing() {
    has_apt || return 0
    local package missing=() as_root=()
    for package in "${packages[@]}"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    # A failing apt source must not abort the installation.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# require_version NAME MINIMUM COMMAND...: exits unless the first version that COMMAND prints is at least MINIMUM.
require_version() {
    local version
    version=$("${@:3}" 2>/dev/null | grep -oEm1 '[0-9]+(\.[0-9]+)+') || true
    [[ -n $version ]] && printf '%s\n' "$2" "$version" | sort -C -V && return
    echo "bloomlab requires $1 $2 or later on the PATH; found ${version:-none}." >&2
    exit 1
}

# configure_preset PRESET [CMAKE OPTIONS]: the binaryDir of PRESET in CMakePresets.json must be $build.
configure_preset() {
    require_version GCC 16 g++ -dumpfullversion
    require_version CMake 4.4 cmake --version
    install_missing
    # The default preset sets no option, so an existing configuration stays valid.
    if [[ $* == default && -f $build/build.ninja ]]; then return; fi
    cmake -S "$root" --preset "$@" --log-level=WARNING >&2 && return
    has_apt || echo "bloomlab needs your system's equivalents of these Debian packages: ${packages[*]}" >&2
    exit 1
}

# Without this flag, Clang uses the system's libstdc++, which may predate C++23.
configure_clang_preset() {
    configure_preset "$@" -DCMAKE_CXX_FLAGS="--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
}

run_tests() { ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"; }

build_target() {
    cmake --build "$build" --parallel "$(nproc)" --target "$@" | sed -u '/^ninja: no work to do/d; /Re-checking globbed/d' >&2
}
