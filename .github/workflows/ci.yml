name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Pinned, so that a lint in a new Rust cannot block a release.
  RUSTUP_TOOLCHAIN: "1.95.0"

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    # The scripts are written for Debian 12, and Ubuntu's sources have no ARM packages to fetch.
    container: rust:1-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  oldest-rust:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install --yes libsdl2-dev
      - name: Build with the rust-version in Cargo.toml
        run: |
          oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$oldest" --profile minimal
          cargo "+$oldest" build --locked --all-targets --all-features

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # A Windows build compiles its own SDL.
      - if: runner.os == 'macOS'
        run: brew install sdl2
      - run: cargo build --locked
      - name: Deal a board, to see that the program starts
        run: cargo run --locked -- generate --difficulty Expert --no-guess --seed 1

  build:
    if: github.ref_type == 'tag'
    needs: [check, oldest-rust, desktop]
    runs-on: ubuntu-24.04
    container: rust:1-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names this version
        run: |
          grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml ||
            { echo "The tag $GITHUB_REF_NAME is not the version in Cargo.toml."; exit 1; }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/cross-build
      - uses: actions/upload-artifact@v6
        with:
          name: downloads
          path: dist
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: downloads
      - name: Attach the downloads to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mv portmaster/sapper.zip .
          sha256sum sapper* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes sapper* SHA256SUMS
