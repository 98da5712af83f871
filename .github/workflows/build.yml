name: build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  linux-and-windows:
    if: github.ref_type == 'tag'
    # An old system, so that the program runs on an old C library too.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: .ci/package
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: target/archives/*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked
      - run: cargo build --locked --release
      - run: tar -czf retromines-macos-arm64.tar.gz README.md assets/*.md -C target/release retromines
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: retromines-macos-arm64.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: [test, linux-and-windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
