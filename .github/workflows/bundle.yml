# Make each system's installer, install it, test what was installed, and keep the installer.
name: Installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  installer:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The package needs a C library as new as its builder's, so it is built in Debian 12.
          - {system: Debian, runner: ubuntu-24.04, image: "debian:12", suffix: deb}
          - {system: Windows, runner: windows-2025, image: "", suffix: exe}
          - {system: macOS, runner: macos-15, image: "", suffix: dmg}
    runs-on: ${{ matrix.runner }}
    container:
      image: ${{ matrix.image }} # none where it is empty
      options: --privileged # the test makes a Debian root with namespaces of its own
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5

      - name: Set up Debian
        if: matrix.system == 'Debian'
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates python-is-python3 \
            python3-venv dbus debootstrap ffmpeg gnome-keyring pulseaudio xdotool xvfb
      - uses: actions/setup-python@v6
        if: matrix.system != 'Debian'
        with:
          python-version: "3.11"
      - name: Set up Windows
        if: matrix.system == 'Windows'
        run: choco install --no-progress --yes nsis ffmpeg
      - name: Set up macOS
        if: matrix.system == 'macOS'
        run: brew install ffmpeg

      - name: Make the installer
        run: python build/bundle.py

      - name: Install it, and compare it with the source
        env:
          NEUROKIOSK_DIST: dist
          PYTHON: ${{ matrix.system == 'Windows' && '.venv/Scripts/python' || '.venv/bin/python' }}
        run: |
          python -m venv .venv
          "$PYTHON" -m pip install --quiet . hypothesis lief pytest pytest-qt
          "$PYTHON" -m pytest tests/bundle/test_installed.py

      - uses: actions/upload-artifact@v4
        with:
          name: neurokiosk-${{ matrix.system }}
          path: dist/neurokiosk*.${{ matrix.suffix }}
          if-no-files-found: error
          compression-level: 0
