name: build

on: [push, pull_request]

permissions:
  contents: read

# A bare Debian has no Rust, so the scripts install the version that they pin.
jobs:
  test:
    runs-on: ubuntu-latest
    container: { image: "debian:12", options: --init }
    steps:
      - uses: actions/checkout@v6
      - run: .ci/run

  linux-and-windows:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    container: { image: "debian:12", options: --init }
    steps:
      - uses: actions/checkout@v6
      - run: .ci/package
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-windows
          path: target/archives/*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked
      - run: cargo build --locked --release
      - run: tar -czf retromines-macos-arm64.tar.gz README.md assets/*.md -C target/release retromines
      - uses: actions/upload-artifact@v6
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
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
