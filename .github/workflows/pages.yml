# Tests every push and pull request, and publishes dist/ to GitHub Pages from main.
# It also puts the built package on the branch `package`, which installs with no Rust.
# In the repository's settings, set Pages > Source to "GitHub Actions" once.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # A newer clippy must not stop a release. scripts/toolchain.sh names the same version.
      RUSTUP_TOOLCHAIN: 1.96.0
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --component clippy,rustfmt,rust-src --target wasm32-unknown-unknown
      - name: Keep the build tools and crates between runs
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/luz
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/toolchain.sh') }}
          restore-keys: ${{ runner.os }}-
      - run: ./dev test
      - run: ./dev build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - run: npm pack --ignore-scripts
      - uses: actions/upload-artifact@v5
        with:
          name: tarball
          path: luz-*.tgz

  package:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: package
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/download-artifact@v5
        with:
          name: tarball
      - run: bash scripts/package-branch.sh luz-*.tgz
        env:
          GIT_AUTHOR_NAME: github-actions
          GIT_AUTHOR_EMAIL: actions@users.noreply.github.com
          GIT_COMMITTER_NAME: github-actions
          GIT_COMMITTER_EMAIL: actions@users.noreply.github.com
      - run: git push origin package

  publish:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
