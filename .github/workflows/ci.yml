name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates curl git
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Get GCC 16 and CMake 4.4, for Debian's headers and libraries
        run: |
          apt-get install -y binutils libc6-dev
          micromamba create --yes --prefix /opt/tools --channel conda-forge gxx=16 cmake=4.4
          for tool in cc:gcc gcc:gcc c++:g++ g++:g++; do
            printf '#!/bin/sh\nexec /opt/tools/bin/%s --sysroot=/ "$@"\n' "${tool#*:}" >"/usr/local/bin/${tool%:*}"
            chmod +x "/usr/local/bin/${tool%:*}"
          done
          ln -s /opt/tools/bin/cmake /opt/tools/bin/ctest /usr/local/bin
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web/site

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash -el {0} # It activates the environment.
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: tools
          create-args: clangxx=22 cmake=4.4 ninja
      - run: cmake -S . -B build -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++
      - run: cmake --build build
      - run: ctest --test-dir build --output-on-failure --no-tests=error

  publish:
    if: github.event_name == 'push'
    needs: debian
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
