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
        stages: [format layers python workflow tidy, tests patterns growth outside, package manual extending, sanitize fuzz, races, coverage]
    runs-on: ubuntu-24.04
    # A bare image, so that a missing install step fails here.
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run ${{ matrix.stages }}
