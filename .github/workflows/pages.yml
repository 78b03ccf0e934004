name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # On Debian, `make test` installs all that it needs, the three browsers too.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates git make
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD" && make test

  # Until Pages is turned on there is nowhere to publish, which is no failure.
  look-for-pages:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      is-on: ${{ steps.look.outputs.is-on }}
    steps:
      - id: look
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type)" = workflow ]; then
            echo "is-on=true" >> "$GITHUB_OUTPUT"
          else
            echo "::notice::To publish the site, choose Settings → Pages → Source → GitHub Actions."
          fi
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: [test, look-for-pages]
    if: needs.look-for-pages.outputs.is-on
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v6
      - run: make dist
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          SITE_CONFIG: ${{ hashFiles('site.json') && 'site.json' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
