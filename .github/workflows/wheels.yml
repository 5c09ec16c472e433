# Builds the wheels that pyproject.toml lists under [tool.cibuildwheel].
name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: pipx run --spec 'cibuildwheel>=3.2,<4' cibuildwheel
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.system }}
          path: wheelhouse/*.whl
