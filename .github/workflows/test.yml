name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04 # has Node and Chromium
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the fonts with which the tests measure text
        run: sudo apt-get update && sudo apt-get install --yes fonts-noto-core
      - run: .ci/run
