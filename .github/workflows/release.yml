# A tag such as v1.0.0 builds the installers and the command line, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, targets: --win nsis }
          - { os: macos-latest, targets: --mac dmg }
          - { os: ubuntu-latest, targets: --linux AppImage deb }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - name: Translate on this system
        run: npm run -s dich -- models check builtin
      - name: Fetch ONNX Runtime's licences, which its npm package lacks
        run: |
          version=$(node -p "require('onnxruntime-node/package.json').version")
          for file in LICENSE ThirdPartyNotices.txt; do
            curl --fail --location --output "build/licences/onnxruntime-${file%.txt}.txt" \
              "https://raw.githubusercontent.com/microsoft/onnxruntime/v$version/$file"
          done
      # A deb must name a home page and a maintainer.
      - run: >-
          npm run package -- ${{ matrix.targets }}
          -c.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          -c.linux.maintainer="$GITHUB_REPOSITORY_OWNER <$GITHUB_REPOSITORY_OWNER@users.noreply.github.com>"
      - if: runner.os == 'Linux'
        run: npm pack --pack-destination release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            release/dich-*
            !release/*.blockmap
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum dich-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes dich-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
