# Tests the game on Linux, Windows and macOS. A tag such as v1.0 also drafts a release.
#
# d2kit is not on PyPI. Commit its wheel as .github/d2kit-VERSION-py3-none-any.whl, or set the
# repository variable D2KIT_URL to the address of a wheel, or to git+https://HOST/d2kit@TAG.
# To sign the zip, put the text of the file from `d2kit keygen` in the secret SIGNING_KEY.
name: Test and release

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      RELEASING: ${{ startsWith(github.ref, 'refs/tags/v') }}
      NAME: ${{ github.event.repository.name }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Install d2kit
        env:
          D2KIT_URL: ${{ vars.D2KIT_URL }}
        run: |
          wheels=(.github/d2kit-*.whl)
          if [ -n "$D2KIT_URL" ]; then
            kit="d2kit[standalone] @ $D2KIT_URL"
          elif [ -f "${wheels[0]}" ]; then
            kit="./${wheels[0]}[standalone]"
          else
            echo "::error::Commit d2kit's wheel in .github/, or set the variable D2KIT_URL."
            exit 1
          fi
          python -m pip install "$kit" pytest
          if [ -f requirements.txt ]; then python -m pip install -r requirements.txt; fi

      # The runners have no graphics card. macOS has a software renderer of its own.
      - name: Install OpenGL on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libegl1 libgl1 libgl1-mesa-dri libglu1-mesa libfontconfig1
      - name: Install OpenGL on Windows
        if: runner.os == 'Windows'
        uses: pyvista/setup-headless-display-action@5bc8de3bc71fcda7a96439571287a554901541a0 # v4.3

      - name: Test
        run: |
          d2kit check .
          python -m pytest

      - name: Build the program, and play a second of it
        if: env.RELEASING == 'true'
        run: |
          d2kit pack . "build/$NAME" --standalone
          case "$RUNNER_OS" in
            Linux) program=$(find "build/$NAME" -maxdepth 1 -type f -executable) ;;
            macOS) program=$(echo "build/$NAME"/*.app/Contents/MacOS/*) ;;
            Windows) program=$(echo "build/$NAME"/*.exe) ;;
          esac
          "$program" --screenshot build/play.png

      # An artifact would lose the executable bit and links, which these archives keep.
      - name: Archive the program
        if: env.RELEASING == 'true'
        run: |
          mkdir dist
          archive="dist/$NAME-$RUNNER_OS-$RUNNER_ARCH"
          case "$RUNNER_OS" in
            Linux) tar -C build -cJf "$archive.tar.xz" "$NAME" ;;
            macOS) ditto -c -k --keepParent "build/$NAME" "$archive.zip" ;;
            Windows) python -m zipfile --create "$archive.zip" "build/$NAME" ;;
          esac

      - name: Build the AppImage
        if: env.RELEASING == 'true' && runner.os == 'Linux'
        env:
          URL: https://github.com/AppImage/appimagetool/releases/download/1.9.1/appimagetool-x86_64.AppImage
          SHA256: ed4ce84f0d9caff66f50bcca6ff6f35aae54ce8135408b3fa33abfc3cb384eb0
          APPIMAGE_EXTRACT_AND_RUN: "1"
        run: |
          curl --fail --location --output "$RUNNER_TEMP/appimagetool" "$URL"
          echo "$SHA256  $RUNNER_TEMP/appimagetool" | sha256sum --check
          chmod +x "$RUNNER_TEMP/appimagetool"
          PATH="$RUNNER_TEMP:$PATH" d2kit pack . build/appimage --appimage
          mv build/appimage/*.AppImage dist/

      - name: Pack the zip, for players who have d2kit
        if: env.RELEASING == 'true' && runner.os == 'Linux'
        env:
          SIGNING_KEY: ${{ secrets.SIGNING_KEY }}
        run: |
          sign=()
          if [ -n "$SIGNING_KEY" ]; then
            printenv SIGNING_KEY > "$RUNNER_TEMP/signing.key"
            sign=(--sign "$RUNNER_TEMP/signing.key")
          fi
          d2kit pack . "dist/$NAME.zip" "${sign[@]}"

      - uses: actions/upload-artifact@v7
        if: env.RELEASING == 'true'
        with:
          name: ${{ runner.os }}
          path: dist/

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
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
