name: Save tools
description: Saves the caches that the tools action restores. Unlike actions/cache, it can run after a failure.

inputs:
  outcome:
    description: How the job has gone, success or failure.
    required: true

runs:
  using: composite
  steps:
    - if: ${{ !cancelled() && env.TOOLS_KEY && env.TOOLS_ARE_SAVED != 'true' }}
      uses: actions/cache/save@v5
      with:
        path: ~/.cache/parlour
        key: ${{ env.TOOLS_KEY }}-${{ inputs.outcome == 'success' && 'success' || format('failure-{0}-{1}', github.run_id, github.run_attempt) }}
    - if: ${{ !cancelled() && env.BUILDS_KEY && env.BUILDS_ARE_SAVED != 'true' }}
      uses: actions/cache/save@v5
      with:
        path: |
          ~/.cargo/registry/cache
          ~/.cargo/registry/index
          target
          xtask/target
        key: ${{ env.BUILDS_KEY }}-${{ inputs.outcome == 'success' && 'success' || format('failure-{0}-{1}', github.run_id, github.run_attempt) }}
