name: Tools
description: Gives the scripts micromamba to install with, and whatever they installed and compiled last time.

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
    - uses: actions/cache@v5
      with:
        path: ~/.cache/parlour
        key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/*') }}
    # Each job has its own, since deploying compiles far less than testing.
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cargo/registry/cache
          ~/.cargo/registry/index
          target
          xtask/target
        key: builds-${{ runner.os }}-${{ github.job }}-${{ hashFiles('Cargo.*', 'xtask/Cargo.*', 'scripts/lib/*') }}
        restore-keys: builds-${{ runner.os }}-${{ github.job }}-
