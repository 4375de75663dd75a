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
    # The oldest runner, so that the package installs on the most systems.
    runs-on: ubuntu-22.04
    steps:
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

  install-on-windows:
    needs: windows
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Install it silently, and run two commands
        run: |
          $installer = (Get-Item *.msi).FullName
          if ((Start-Process msiexec "/i `"$installer`" /qn" -Wait -PassThru).ExitCode) { exit 1 }
          foreach ($arguments in "student add Otter", "say otter --output smoke") {
            if ((Start-Process "$env:ProgramFiles\Wordwren\wordwren.exe" $arguments -Wait -PassThru).ExitCode) { exit 1 }
          }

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
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*.deb ./*.msi ./*.zip
        env:
          GH_TOKEN: ${{ github.token }}
