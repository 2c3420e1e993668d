name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04]
        stages: [format layers python workflow tidy, tests patterns outside, package manual, clang, sanitize, races, fuzz, coverage]
        include:
          - os: ubuntu-22.04
            stages: tests
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run ${{ matrix.stages }}
