name: OpenGL in software
description: The runners have no graphics card. macOS has a software renderer of its own.
runs:
  using: composite
  steps:
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install --yes libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libglu1-mesa \
          libfontconfig1 libopenal1
    - if: runner.os == 'Windows'
      uses: pyvista/setup-headless-display-action@5bc8de3bc71fcda7a96439571287a554901541a0 # v4.3
