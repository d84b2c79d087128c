# shellcheck shell=bash
# What testing needs, beyond the build tools.

PYTHON_TOOLS=$CACHE/python
# A new release of either brings new checks, which would fail code that nobody has changed.
RUFF_VERSION=0.17.8
MYPY_VERSION=2.5.0

need_test_tools() {
  need_linters
  need_node_packages
  need_component_tools
}

need_component_tools() {
  need_wasm_pack
  need_node
  need_chrome
  need_chromedriver
  if has_firefox; then need_geckodriver; fi
}

need_linters() {
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    have rustup || die "This Rust lacks clippy or rustfmt. Install both from where it came, then try again."
    say "Adding clippy and rustfmt with rustup"
    rustup component add clippy rustfmt
  fi
  need_shellcheck
  need_actionlint
  need_python_linters
}

need_python_linters() {
  if [ "$(version_of "$PYTHON_TOOLS/bin/ruff")" = "$RUFF_VERSION" ] &&
    [ "$(version_of "$PYTHON_TOOLS/bin/mypy")" = "$MYPY_VERSION" ]; then return; fi
  python3 -c 'import ensurepip' 2>/dev/null || system_install "Python 3" python3-venv "brew install python"
  say "Installing ruff and mypy into $PYTHON_TOOLS"
  python3 -m venv "$PYTHON_TOOLS"
  "$PYTHON_TOOLS/bin/pip" install --quiet --disable-pip-version-check "ruff==$RUFF_VERSION" "mypy==$MYPY_VERSION"
  hash -r
}

need_shellcheck() {
  if have shellcheck; then
    return
  elif have micromamba; then
    conda_install shellcheck
  else
    system_install ShellCheck shellcheck "brew install shellcheck"
  fi
}

need_actionlint() {
  if have actionlint; then
    return
  elif have micromamba; then
    conda_install actionlint
  else
    have go || system_install "Go (to compile actionlint)" golang-go "brew install actionlint"
    say "Compiling actionlint into $CACHE/tools"
    GOBIN=$CACHE/tools/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.1
  fi
}

need_wasm_pack() {
  if at_least wasm-pack 0.13; then
    return
  elif have micromamba; then
    conda_install wasm-pack
  else
    cargo_install "$CACHE/tools" wasm-pack --debug
  fi
}

need_node_packages() {
  local installed=node_modules/.installed-lock
  need_node
  if ! cmp -s package-lock.json "$installed"; then
    say "Installing the linters and Playwright into node_modules"
    npm ci --no-audit --no-fund
    cp package-lock.json "$installed"
  fi
}

need_chrome() {
  node tests/journeys/support/find-chrome.js >/dev/null ||
    system_install "Chrome or Chromium" "chromium chromium-driver" "brew install --cask google-chrome"
}

# It must be of the same major version as the browser, which on macOS updates itself.
need_chromedriver() {
  local major installed
  if [ "$(uname -s)" != Darwin ]; then
    have chromedriver || system_install ChromeDriver chromium-driver "run this script again"
    return
  fi
  major=$(version_of "$(node tests/journeys/support/find-chrome.js)")
  major=${major%%.*}
  case $(version_of chromedriver || true) in "$major".*) return ;; esac
  say "Downloading ChromeDriver $major from Chrome for Testing into $CACHE/chromedriver"
  # It prints what it installed, a space, and the path.
  installed=$(npx --yes @puppeteer/browsers@2 install "chromedriver@$major" --path "$CACHE/chromedriver" | tail -n 1)
  mkdir -p "$CACHE/tools/bin"
  ln -sf "${installed#* }" "$CACHE/tools/bin/chromedriver"
  hash -r
}

has_firefox() { have firefox || [ -d /Applications/Firefox.app ]; }

need_geckodriver() {
  if have geckodriver; then
    return
  elif have micromamba; then
    conda_install geckodriver
  else
    cargo_install "$CACHE/tools" geckodriver --debug
  fi
}
