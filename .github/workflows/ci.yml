name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm test
      - run: node bin/putpixel.js build --check
      - run: node test/package/install.js
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: goldens-${{ matrix.os }}-${{ matrix.node }}
          path: out/goldens
          if-no-files-found: ignore

  everything:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
      - run: bash .ci/release
        if: startsWith(github.ref, 'refs/tags/')
