name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The picture snapshots were taken with this release's software Vulkan.
    container: rust:1.95.0-bookworm
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: /tmp/litview-target
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            /usr/local/cargo/registry
            /tmp/litview-target
          key: ci-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: pictures-that-differ
          path: /tmp/litview-target/tmp/*.png
          if-no-files-found: ignore
