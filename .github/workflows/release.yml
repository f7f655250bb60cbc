# Tests the kit on Linux, Windows and macOS. A tag such as v0.2.0 also drafts a release: the
# wheel, and the demo as a program for each system.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.13"]
        include:
          - { os: ubuntu-24.04, python: "3.11" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: ./.github/actions/opengl
      - run: python dev.py test
      - if: matrix.python == '3.11'
        run: python dev.py lint wheels

  wheel:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build the wheel, whose version must be the tag's
        run: |
          python -m pip wheel --no-deps --wheel-dir dist .
          ls "dist/d2kit-${GITHUB_REF_NAME#v}-py3-none-any.whl"
      - uses: actions/upload-artifact@v7
        with:
          name: wheel
          path: dist/

  demo:
    needs: wheel
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      NAME: the-hollow-bell
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          sparse-checkout: .github
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: ./.github/actions/opengl
      - uses: actions/download-artifact@v8
        with:
          name: wheel
          path: wheel
      - name: Build the program from the wheel, and play a second of it
        run: |
          wheels=(wheel/*.whl)
          python -m pip install "./${wheels[0]}[standalone]"
          d2kit pack demo "build/$NAME" --standalone
          case "$RUNNER_OS" in
            Linux) program=$(find "build/$NAME" -maxdepth 1 -type f -executable) ;;
            macOS) program=$(echo "build/$NAME"/*.app/Contents/MacOS/*) ;;
            Windows) program=$(echo "build/$NAME"/*.exe) ;;
          esac
          "$program" --screenshot build/play.png
      # An artifact would lose the executable bit and links, which these archives keep.
      - name: Archive the program
        run: |
          mkdir dist
          archive="dist/$NAME-$RUNNER_OS-$RUNNER_ARCH"
          case "$RUNNER_OS" in
            Linux) tar -C build -cJf "$archive.tar.xz" "$NAME" ;;
            macOS) ditto -c -k --keepParent "build/$NAME" "$archive.zip" ;;
            Windows) python -m zipfile --create "$archive.zip" "build/$NAME" ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: dist/

  release:
    needs: demo
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
