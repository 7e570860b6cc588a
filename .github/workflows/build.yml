name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: .ci/run

  app:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Build the installer
        run: npm run package
        env:
          # Signing is ad hoc and uses no secret, but is left out of pull requests unless asked for.
          CSC_FOR_PULL_REQUEST: 'true'
      - name: Launch the app on Linux
        if: runner.os == 'Linux'
        # Ubuntu forbids the user namespaces that Chromium's sandbox needs.
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum npm run smoke -- --packaged
      - name: Launch the app
        if: runner.os != 'Linux'
        run: node scripts/smoke.js --packaged
      - name: Install from npm pack and from git
        if: runner.os != 'Linux'
        run: node scripts/check-install.js
      - uses: actions/upload-artifact@v4
        with:
          name: Holotable-${{ runner.os }}-${{ runner.arch }}
          path: dist/Holotable-*
          if-no-files-found: error
