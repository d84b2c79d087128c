name: Tools
description: Gives the scripts micromamba to install with, and whatever they installed and compiled last time.

# save-tools writes these caches, and must list the same paths. A key ends with how the job went.
# A cache can't be rewritten, so that lets any later run improve on what a red one left.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
    # Each job has its own caches, since deploying installs and compiles far less than testing.
    - shell: bash
      run: |
        echo "TOOLS_KEY=tools-$JOB-${{ hashFiles('Cargo.lock', 'scripts/lib/*') }}" >>"$GITHUB_ENV"
        echo "BUILDS_KEY=builds-$JOB-${{ hashFiles('Cargo.*', 'xtask/Cargo.*', 'scripts/lib/*') }}" >>"$GITHUB_ENV"
      env:
        JOB: ${{ runner.os }}-${{ github.job }}
    - id: tools
      uses: actions/cache/restore@v5
      with:
        path: ~/.cache/parlour
        key: ${{ env.TOOLS_KEY }}-success
        restore-keys: ${{ env.TOOLS_KEY }}-
    - id: builds
      uses: actions/cache/restore@v5
      with:
        path: |
          ~/.cargo/registry/cache
          ~/.cargo/registry/index
          target
          xtask/target
        key: ${{ env.BUILDS_KEY }}-success
        restore-keys: |
          ${{ env.BUILDS_KEY }}-
          builds-${{ runner.os }}-${{ github.job }}-
    - shell: bash
      run: |
        echo "TOOLS_ARE_SAVED=${{ steps.tools.outputs.cache-hit }}" >>"$GITHUB_ENV"
        echo "BUILDS_ARE_SAVED=${{ steps.builds.outputs.cache-hit }}" >>"$GITHUB_ENV"
