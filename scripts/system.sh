# shellcheck shell=sh
# Installs what the other scripts need, and says so. Source it from the project's root.

BUILD_PACKAGES="build-essential ca-certificates clang curl libclang-dev pkg-config libspeechd-dev libudev-dev libasound2-dev"
RUN_PACKAGES="speech-dispatcher speech-dispatcher-espeak-ng libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1"
# shellcheck disable=SC2034
DESKTOP_PACKAGES="xvfb openbox xdotool x11-apps x11-xkb-utils xkb-data imagemagick dbus at-spi2-core python3-pyatspi procps
    pulseaudio pulseaudio-utils libasound2-plugins"

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so please make sure that you have the equivalents of: $*" >&2
        return
    fi
    missing=""
    for package in "$@"; do
        dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing system packages:$missing" >&2
    as_root apt-get update -qq >&2
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
}

has_rust() {
    found=$(rustc --version 2>/dev/null | cut -d' ' -f2)
    [ -n "$found" ] && [ "$(printf '%s\n' "$1" "$found" | sort -V | head -n 1)" = "$1" ]
}

# Debian's and Ubuntu's own Rust is too old, so it comes from rustup. A default toolchain is left as it is.
need_rust() {
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    has_rust "$wanted" && return
    PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    has_rust "$wanted" && return
    if ! command -v rustup >/dev/null; then
        echo "Installing rustup, in ${CARGO_HOME:-$HOME/.cargo}" >&2
        need_packages curl
        installer=$(curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs)
        echo "$installer" | sh -s -- -y --no-modify-path --default-toolchain none >&2
    fi
    export RUSTUP_TOOLCHAIN="$wanted"
    has_rust "$wanted" && return
    echo "Installing Rust $wanted" >&2
    rustup toolchain install "$wanted" --profile minimal --component clippy,rustfmt >&2
}

need_to_build() {
    # shellcheck disable=SC2086
    need_packages $BUILD_PACKAGES $RUN_PACKAGES "$@"
    need_rust
}

# What the tests and the benchmark in tests/browser need. Apache comes without its service, so nothing is started.
need_browser() {
    command -v chromium >/dev/null || command -v chromium-browser >/dev/null || need_packages chromium
    command -v npm >/dev/null || need_packages nodejs npm
    need_packages apache2-bin apache2-utils media-types openssl
    npm ci --silent --prefix tests/browser
}
