name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm test
      - run: npm run test:full
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
