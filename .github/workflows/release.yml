name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      pages:
        description: Publish the browser app on GitHub Pages, for Try it now and homework files
        type: boolean

jobs:
  linux:
    runs-on: ubuntu-24.04
    # An older system than the runner's, so that the package installs on more of them.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git && git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - run: scripts/package-deb
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/*.deb

  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package-windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: target/*.msi
      - run: mv "$(MSI_VERSION=99.0.0 scripts/package-windows)" later.msi
      - uses: actions/upload-artifact@v4
        with:
          name: upgrade-test
          path: later.msi

  install-on-windows:
    needs: windows
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - uses: actions/download-artifact@v4
        with:
          name: upgrade-test
      - name: Install it silently, use it, upgrade it, and use it again
        run: |
          function Run($program, $arguments) {
            if ((Start-Process $program $arguments -Wait -PassThru).ExitCode) { exit 1 }
          }
          $wordwren = "$env:ProgramFiles\Wordwren\wordwren.exe"
          Run msiexec "/i `"$((Get-Item wordwren-*.msi).FullName)`" /qn"
          Run $wordwren "student add Otter"
          Run msiexec "/i `"$((Get-Item later.msi).FullName)`" /qn"
          Run $wordwren "student show Otter"
          Run $wordwren "say otter --output smoke"

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package-macos
      - run: target/Wordwren.app/Contents/MacOS/wordwren say otter --output smoke
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/*.zip

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/build-web && cd target/web && zip -r ../wordwren-web.zip .
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: target/wordwren-web.zip
      - if: inputs.pages
        uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  pages:
    if: inputs.pages
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, install-on-windows, macos, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes wordwren*
        env:
          GH_TOKEN: ${{ github.token }}
