# Publishes the app and the manual. In a fork it is off until you turn it on: see docs/host/site.md.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# A run that is publishing finishes, and only the newest of those waiting follows it.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/site "$RUNNER_TEMP/site"
        env:
          DURAK_SITE_URL: ${{ steps.pages.outputs.base_url }}
          DURAK_SERVER_URL: ${{ vars.DURAK_SERVER_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
