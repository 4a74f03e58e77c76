# When a tag such as v1.2.3 is pushed, makes a release of the program for each system and of the site.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # Built against musl, it runs on older systems too.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # With the C runtime linked in, it needs no VCRUNTIME140.dll.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - run: scripts/archive "target/$TARGET/release" "mutorere-$GITHUB_REF_NAME-$TARGET" archives
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: archives

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: |
          site=mutorere-$GITHUB_REF_NAME-site
          scripts/site-with-maker "$site"
          cp LICENSE LICENSE-FONT LICENSE-CLDR "$site"
          mkdir archives
          zip -qr "archives/$site.zip" "$site"
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: archives

  release:
    needs: [build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
