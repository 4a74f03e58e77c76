# Runs every check, with the tests that need Graphviz, poppler, TeX or a browser. See .ci/run.
name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages. Ubuntu has Chromium and Firefox only as snaps.
    container: rust:1-trixie
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      # Go builds actionlint.
      - run: apt-get update && apt-get install -y golang-go
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE" && .ci/run
        env:
          # Firefox will not start as root in a home folder that another user owns.
          HOME: /root
