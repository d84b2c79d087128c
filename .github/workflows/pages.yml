name: Test and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A branch has one run at a time, so an older run can't finish after a newer one. On the default
# branch the newer run waits, since stopping the older one could cut a deployment short.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref_name != github.event.repository.default_branch }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      # The job's own time limit would cancel it, and then nothing would be cached.
      - run: .ci/run
        timeout-minutes: 50
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/save-tools
        with:
          outcome: ${{ job.status }}

  deploy:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      # Asks GitHub where this repository's site is, so that a fork has nothing to edit.
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        timeout-minutes: 22
        env:
          PARLOUR_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      # An old run can be started again by hand, long after a newer one has deployed.
      - id: branch
        name: Find the branch's newest commit
        run: |
          newest=$(git ls-remote --exit-code origin "$GITHUB_REF")
          echo "newest=${newest%%[[:space:]]*}" >>"$GITHUB_OUTPUT"
      - id: deployment
        if: steps.branch.outputs.newest == github.sha
        uses: actions/deploy-pages@v5
      - if: steps.branch.outputs.newest != github.sha
        run: echo "::notice::This commit was not deployed, because the branch has a newer one."
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/save-tools
        with:
          outcome: ${{ job.status }}
