# Tests, packages and checks TorchSetup, and publishes it on a tag. docs/releasing.md explains each job.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: Test and package
    if: github.event_name != 'schedule'
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    container:
      image: debian:12
      # Wine's tests turn address randomisation off, and orphaned processes need a parent that reaps them.
      options: --init --security-opt seccomp=unconfined
      volumes:
        - /usr/local/lib/android:/unused/android
        - /usr/share/dotnet:/unused/dotnet
        - /usr/local/.ghcup:/unused/ghcup
    env:
      TORCHSETUP_DEV_CACHE: /var/cache/torchsetup-dev
      TORCHSETUP_RELEASES_URL: ${{ github.server_url }}/${{ github.repository }}/releases/latest
    steps:
      - name: Make room for the tests' 45 GB
        run: find /unused -mindepth 2 -delete
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates procps
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # This leaves the packages that it has tested in build/dist.
      - run: .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: build/dist
          if-no-files-found: error

  windows:
    name: Click through Setup.exe on Windows
    needs: package
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: build/dist
      - run: python packaging/release/check_windows.py build/dist "$env:RUNNER_TEMP/check"
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: windows-log
          path: ${{ runner.temp }}/check/torchsetup-log.zip

  publish:
    name: Sign and publish
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [package, windows]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      id-token: write
      attestations: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: build/dist
      - run: packaging/dev release "$GITHUB_REF_NAME"
        env:
          TORCHSETUP_CERTIFICATE: ${{ secrets.TORCHSETUP_CERTIFICATE }}
          TORCHSETUP_CERTIFICATE_PASSWORD: ${{ secrets.TORCHSETUP_CERTIFICATE_PASSWORD }}
          TORCHSETUP_TIMESTAMP_URL: ${{ vars.TORCHSETUP_TIMESTAMP_URL }}
      - uses: actions/attest-build-provenance@v3
        with:
          subject-checksums: build/dist/SHA256SUMS
      - run: >-
          gh release create "$GITHUB_REF_NAME" build/dist/* --verify-tag
          --title "TorchSetup ${GITHUB_REF_NAME#v}" --notes-file docs/release-notes.md
        env:
          GH_TOKEN: ${{ github.token }}
      - run: packaging/dev winget "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v6
        with:
          name: winget
          path: build/winget
          if-no-files-found: error

  catalog:
    name: Compare the catalog with the real sources
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container: debian:12
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: packaging/dev check-catalog
