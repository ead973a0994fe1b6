name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: |
          version=$(node -p "require('./package.json').version")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi

      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            libgtk-3-0t64 libnss3 libgbm1 libasound2t64 xvfb openbox xdotool x11-apps x11-utils

      - run: npm ci
      - name: Fetch the pinned Electron
        run: npx --no install-electron
      - run: npm run check
        if: runner.os == 'Linux'
      - run: npm run test:unit

      - name: Build the packages, signed if there are secrets
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CSC_LINK || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CSC_KEY_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WIN_CSC_LINK || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WIN_CSC_KEY_PASSWORD || '' }}
        run: |
          # An absent secret arrives as an empty string, which electron-builder would take for a path.
          [ -n "$CSC_LINK" ] || unset CSC_LINK CSC_KEY_PASSWORD
          [ -n "$WIN_CSC_LINK" ] || unset WIN_CSC_LINK WIN_CSC_KEY_PASSWORD
          npm run dist -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          # npm run dist may leave the AppImage out. A release may not.
          [ "$RUNNER_OS" != Linux ] || ls dist/*.AppImage

      # Ubuntu 24.04 denies the sandbox its user namespaces unless an AppArmor profile grants them. The deb brings
      # a profile, so it is tested before the restriction is lifted for everything else.
      - name: Install the deb and play
        if: runner.os == 'Linux'
        run: npm run test:install -- deb.e2e
      - name: Run the tests that need Linux with X11
        if: runner.os == 'Linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          npm run test:e2e
          npm run test:install -- npm.e2e

      - name: Launch the packaged app and play
        run: npm run test:packaged

      # Last, since it leaves files that belong to root.
      - name: Play between network namespaces
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" npm run test:network

      - uses: actions/upload-artifact@v6
        with:
          name: packages-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            dist/tumblewell-*
            !dist/*.blockmap

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Attach the packages to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tumblewell-* > SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber tumblewell-* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes tumblewell-* SHA256SUMS
          fi
