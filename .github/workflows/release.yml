name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The C runtime is linked in, so that the one file is all that a user needs.
          - { name: windows-x86_64, os: windows-latest, suffix: .exe, flags: -C target-feature=+crt-static }
          - { name: linux-x86_64, os: ubuntu-22.04, suffix: "", flags: "" }
          - { name: macos-arm64, os: macos-latest, suffix: "", flags: "" }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      RUSTFLAGS: ${{ matrix.flags }}
      EXECUTABLE: target/dist/litview${{ matrix.suffix }}
      NAME: litview-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo build --profile dist --locked
      - run: '"$EXECUTABLE" check assets/demo'
      - run: scripts/package "$EXECUTABLE" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
