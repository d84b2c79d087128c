# shellcheck shell=bash
# The ways to install a tool. All but the system's own package manager install into the cache.

conda_install() {
  local verb=create
  if [ -d "$CACHE/conda/conda-meta" ]; then verb=install; fi
  say "Installing $* from conda-forge into $CACHE/conda"
  micromamba "$verb" --yes --quiet --prefix "$CACHE/conda" --override-channels --channel conda-forge "$@"
  hash -r
}

# cargo_install ROOT CRATE [OPTION...]
# Pass --debug for a tool that does little work, where optimising would cost more time than it saves.
cargo_install() {
  local root=$1
  shift
  say "Compiling $1 into $root (a few minutes, once)"
  cargo install --locked --root "$root" "$@"
  hash -r
}

can_apt() { have apt-get && [ "$(id -u)" = 0 ]; }

apt_install() {
  say "Installing $* with apt"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
  hash -r
}

# system_install WHAT APT_PACKAGES MACOS_COMMAND
# Installs with apt where we have the rights, and otherwise says what to run.
system_install() {
  can_apt || die "$1 is missing, and this script can't install it. Run one of these, then try again:" \
    "  Debian:  sudo apt-get install $2" \
    "  macOS:   $3"
  # shellcheck disable=SC2086 # A list of packages.
  apt_install $2
}
