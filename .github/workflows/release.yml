# Attaches the command for each platform, the one-file page and the npm package to the release of a tag such as v0.2.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names the version of the crate and of the npm package
        run: |
          crate=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
          package=$(jq -r .version package.json)
          echo "tag $GITHUB_REF_NAME, crate $crate, npm package $package"
          [[ "$GITHUB_REF_NAME" == "v$crate" && "$crate" == "$package" ]]

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  build:
    needs: version
    strategy:
      matrix:
        include:
          - { what: web, os: ubuntu-latest }
          # The oldest Linux that will stay on offer, since a program needs the C library that it was built with, or a later one.
          - { what: command, os: ubuntu-24.04 }
          - { what: command, os: ubuntu-24.04-arm }
          - { what: command, os: windows-latest }
          - { what: command, os: macos-latest }
          - { what: command, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: rustup update stable --no-self-update
      - run: node scripts/release.js ${{ matrix.what }}
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.os }}
          path: build/release
          if-no-files-found: error

  attach:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          path: files
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" files/* --clobber
