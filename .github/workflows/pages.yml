# Publishes the page on GitHub Pages, so that share links and lessons have a public address.
# Set Settings → Pages → Source to "GitHub Actions" first. docs/deployment.md has the steps.

name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

# A deployment that has begun is left to finish.
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    # The packages' code runs in this job, so it gets no right to publish.
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci --ignore-scripts
      - run: npm run build:page
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/page

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.site.outputs.page_url }}
    steps:
      - id: site
        uses: actions/deploy-pages@v4
