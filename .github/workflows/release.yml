name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/dist/trickpress${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --profile dist --locked --target "$TARGET"
      - name: Build a deck with the binary
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          "$BINARY" build calculator
          "$BINARY" build calculator --format png
      - name: Pack it with its licences
        run: |
          name="trickpress-$GITHUB_REF_NAME-$TARGET"
          mkdir "$name" dist
          cp "$BINARY" README.md CHANGELOG.md LICENSE-* fonts/LICENSE-* "$name"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$name.zip" "$name"; else tar czf "dist/$name.tar.gz" "$name"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  studio:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: web/build
      - uses: actions/upload-artifact@v4
        with:
          name: studio
          path: output/trickpress.html
      - run: mkdir site && cp output/trickpress.html site/index.html && cp output/trickpress.html site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  publish:
    needs: [build, studio]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." trickpress-* trickpress.html
        env:
          GH_TOKEN: ${{ github.token }}
