# shellcheck shell=sh
# Builds for Windows on Debian, with MinGW, so that the program needs only Windows' own libraries.
# Source it after system.sh.

WINDOWS=x86_64-pc-windows-gnu
windows_target=$(realpath -m "${CARGO_TARGET_DIR:-target}/windows")
build_std=""

# Where rustup cannot fetch the target, its standard library is built from conda-forge's source.
need_windows_rust() {
    need_packages gcc-mingw-w64-x86-64-win32
    rustup target add $WINDOWS 2>/dev/null && return
    toolchain=$windows_target/toolchain
    [ -d "$toolchain" ] || micromamba create --yes --prefix "$toolchain" --override-channels --channel conda-forge \
        rust=1.96.0 rust-src=1.96.0 >&2
    export PATH="$toolchain/bin:$PATH" RUSTC_BOOTSTRAP=1
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
    build_std=-Zbuild-std=std,panic_unwind
    objects=$toolchain/lib/rustlib/$WINDOWS/lib
    mkdir -p "$objects"
    for end in rsbegin rsend; do
        [ -f "$objects/$end.o" ] || rustc --target $WINDOWS --emit=obj -o "$objects/$end.o" \
            "$toolchain/lib/rustlib/src/rust/library/rtstartup/$end.rs"
    done
}

windows_cargo() {
    subcommand=$1
    shift
    # shellcheck disable=SC2086
    cargo "$subcommand" --locked --target $WINDOWS --target-dir "$windows_target" $build_std "$@"
}
