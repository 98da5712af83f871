# shellcheck shell=bash
# What the scripts in this folder share. They run from the project's top.

as_root=()
[[ $EUID == 0 ]] || as_root=(sudo)

install_packages() {
    dpkg --status "$@" >/dev/null 2>&1 && return
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# For a machine that has none. A later clippy has new lints, which must not block a release.
rust_version=1.95.0

install_rust() {
    install_packages ca-certificates curl gcc libc6-dev
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    command -v cargo >/dev/null ||
        curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --default-toolchain $rust_version
}

install_test_desktop() {
    install_packages libx11-6 libxcursor1 openbox x11-xkb-utils xclip xdotool xvfb
}

windows=x86_64-pc-windows-gnu

# Runs a cargo command for Windows. Where rustup cannot add that target, the standard library is
# built from its source, which conda-forge has.
cargo_for_windows() {
    install_packages gcc-mingw-w64-x86-64-win32
    if rustup target add $windows >/dev/null 2>&1; then
        cargo "$@" --locked --target $windows
        return
    fi
    local version source
    version=$(rustc --version | cut -d' ' -f2)
    source=$PWD/target/rust-src-$version
    [[ -d $source ]] || micromamba create -qy -p "$source" -c conda-forge --no-deps "rust-src=$version"
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library \
        cargo "$@" --locked --target $windows -Zbuild-std
}
