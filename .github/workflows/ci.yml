name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      tier:
        type: string

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: ["22.18", "24"]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: .ci/run ${{ inputs.tier }}
      - name: Check that the tree is clean
        run: git status --porcelain | diff /dev/null -
