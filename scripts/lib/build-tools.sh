# shellcheck shell=bash
# What building needs. Each need_ function returns at once if a tool that fits is on PATH.

WASM_TARGET=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
CONDA_RUST=1.96
TRUNK_VERSION=0.21.14
BINARYEN_RELEASE=version_123

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
  # xtask installs the flags with npm. Without it, it warns and uses simpler ones.
  if have micromamba; then need_node; fi
}

need_node() {
  if at_least node 20 && have npm; then
    return
  elif have micromamba; then
    conda_install "nodejs>=20"
  else
    die "The tests need Node.js 20 or later, with npm. Install it from https://nodejs.org, then try again."
  fi
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]; }

need_rust() {
  if at_least rustc "$OLDEST_RUST" && has_wasm_target; then
    :
  elif have micromamba; then
    conda_install "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"
  elif at_least rustc "$OLDEST_RUST" && have rustup; then
    say "Adding Rust's WebAssembly target with rustup"
    rustup target add "$WASM_TARGET"
  else
    install_own_rustup
  fi
  # Build scripts and macros are native programs. conda-forge's Rust brings a linker for them.
  have cc || [ -x "$CACHE/conda/bin/rustc" ] ||
    system_install "A C linker" build-essential "xcode-select --install"
}

# A rustup of our own, so that an older Rust that other projects rely on stays as it is.
install_own_rustup() {
  have curl || system_install curl "curl ca-certificates" "brew install curl"
  say "Installing Rust with rustup into $CACHE/rustup"
  export RUSTUP_HOME=$CACHE/rustup
  curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
    CARGO_HOME=$RUSTUP_HOME/cargo RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y --no-modify-path \
      --profile minimal --component clippy,rustfmt --target "$WASM_TARGET"
  hash -r
}

need_trunk() {
  if at_least trunk "$TRUNK_VERSION"; then
    return
  elif have micromamba; then
    conda_install "trunk=$TRUNK_VERSION"
  else
    cargo_install "$CACHE/tools" trunk --version "$TRUNK_VERSION" --debug
  fi
}

need_wasm_opt() {
  if at_least wasm-opt 121; then
    return
  elif have micromamba; then
    conda_install "binaryen>=121"
  else
    download_binaryen
  fi
}

# Trunk could download a wasm-opt for itself, but xtask needs one on PATH too.
download_binaryen() {
  local system archive
  case $(uname -s) in Darwin) system=macos ;; *) system=linux ;; esac
  archive=binaryen-$BINARYEN_RELEASE-$(uname -m)-$system.tar.gz
  have curl || system_install curl "curl ca-certificates" "brew install curl"
  say "Downloading $archive into $CACHE/binaryen"
  mkdir -p "$CACHE/binaryen"
  curl --proto '=https' --tlsv1.2 -sSfL \
    "https://github.com/WebAssembly/binaryen/releases/download/$BINARYEN_RELEASE/$archive" |
    tar -xzf - -C "$CACHE/binaryen" --strip-components 1 ||
    die "wasm-opt couldn't be downloaded. Install Binaryen 121 or later, then try again."
  hash -r
}

# It is optimised, since it reads the whole app after every edit. Its default feature is TLS, which
# is slow to compile and of no use with a browser on the same machine.
need_wasm_bindgen() {
  if [ "$(version_of wasm-bindgen)" != "$WASM_BINDGEN_VERSION" ] || ! have wasm-bindgen-test-runner; then
    cargo_install "$WASM_BINDGEN_ROOT" wasm-bindgen-cli --version "$WASM_BINDGEN_VERSION" \
      --no-default-features --bin wasm-bindgen --bin wasm-bindgen-test-runner
  fi
}
