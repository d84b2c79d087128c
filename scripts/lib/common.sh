# shellcheck shell=bash
# Sourced first by every script. Moves to the top of the checkout and puts the tools that set-up
# has installed on PATH. Everything in scripts/ runs on macOS's bash 3.2.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

CACHE=${PARLOUR_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/parlour}

# The wasm-bindgen program must be the very version of the crate.
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
WASM_BINDGEN_ROOT=$CACHE/wasm-bindgen-$WASM_BINDGEN_VERSION

# These come first because they hold only what was missing from PATH, or didn't fit.
TOOL_PATH=$WASM_BINDGEN_ROOT/bin:$CACHE/tools/bin:$CACHE/binaryen/bin:$CACHE/conda/bin:$CACHE/rustup/cargo/bin
export PATH=$TOOL_PATH:$PATH
if [ -d "$CACHE/rustup" ]; then export RUSTUP_HOME=$CACHE/rustup; fi

# Otherwise Trunk asks the network for news of itself on every run.
export TRUNK_SKIP_VERSION_CHECK=true
# Any value asks for no colour, but Trunk refuses to start on any but "true" and "false".
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf '%s\n' "$@" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# Prints the first version number that a program reports.
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p; }

# at_least PROGRAM VERSION
at_least() {
  local found
  found=$(version_of "$1") || return
  [ -n "$found" ] && printf '%s\n' "$2" "$found" | sort -c -t. -k1,1n -k2,2n -k3,3n 2>/dev/null
}

# shellcheck source=scripts/lib/installers.sh
. scripts/lib/installers.sh
# shellcheck source=scripts/lib/build-tools.sh
. scripts/lib/build-tools.sh
# shellcheck source=scripts/lib/test-tools.sh
. scripts/lib/test-tools.sh
