name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
env:
  CARGO_ABOUT: cargo-about@0.9.3

jobs:
  # Debian 12 is the oldest Linux that the download is to run on.
  on-linux:
    strategy:
      matrix:
        part: [linux, windows, site]
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update -qq && apt-get install -y -qq mingw-w64 zip
      - run: cargo install --locked --features cli "$CARGO_ABOUT"
      - if: matrix.part == 'windows'
        run: rustup target add x86_64-pc-windows-gnu
      - if: matrix.part == 'site'
        uses: actions/setup-node@v5
        with:
          node-version: 20
      - if: matrix.part == 'site'
        run: web/install-tools
      - if: matrix.part == 'site'
        id: pages
        uses: actions/configure-pages@v5
      - run: release/build ${{ matrix.part }}
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.part }}
          path: target/dist/shashki-*
      - if: matrix.part == 'site'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/dist/site

  on-macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --target aarch64-apple-darwin,x86_64-apple-darwin && rustup default 1.95
      - run: cargo install --locked --features cli "$CARGO_ABOUT"
      - run: release/build macos
      - uses: actions/upload-artifact@v4
        with:
          name: download-macos
          path: target/dist/shashki-*

  downloads:
    needs: [on-linux, on-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
      - run: sha256sum shashki-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --notes "CHANGELOG.md says what is new." shashki-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  # Friends need the same release to play each other, so the site changes only with the downloads.
  site:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
