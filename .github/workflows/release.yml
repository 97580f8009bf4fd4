name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      # The addresses in the manifest come from this run's repository and tag.
      - run: npm run package
      - run: npm run test:install
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          # A pre-release never becomes "latest", so installed copies do not update to it.
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: >-
          gh release create "$GITHUB_REF_NAME" release/escala.zip release/system.json
          --verify-tag --generate-notes --prerelease="$PRERELEASE"
