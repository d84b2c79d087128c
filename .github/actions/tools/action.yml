name: Tools
description: Gives the scripts micromamba to install with, and whatever they installed last time.

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
    - uses: actions/cache@v4
      with:
        path: ~/.cache/parlour
        key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/*') }}
