# Builds the site and publishes it on GitHub Pages. In Settings > Pages, set the source to "GitHub Actions".
name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/configure-pages@v6
        id: pages
      - run: npm ci

      # A build reuses the pages, references and pictures of the last one that have not changed.
      - uses: actions/cache@v5
        with:
          path: |
            dist
            .offprint-cache
          key: site-${{ github.sha }}
          restore-keys: site-

      # This marks problems at their file and line. One bad entry does not hold back the other papers.
      - run: npm run --silent offprint -- check
        continue-on-error: true
      - run: npm run --silent offprint -- build --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          # Such as public/.well-known/.
          include-hidden-files: true

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployment
