name: Checks
on: [push, pull_request]
permissions:
  contents: read
concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  desktop:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  site:
    runs-on: ubuntu-latest
    container:
      image: rust:1.95-bookworm
      options: --shm-size 2g
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: web/install-tools
      - run: apt-get install -y -qq chromium firefox-esr webkit2gtk-driver xauth xvfb
      - run: cargo install --locked geckodriver
      - run: web/test
