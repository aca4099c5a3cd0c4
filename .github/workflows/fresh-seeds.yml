# Looks for what the fixed seeds of the everyday tests cannot find. The run's id is the seed.
name: Fresh seeds

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  properties:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup update stable --no-self-update
      - run: PROPTEST_RNG_SEED=${{ github.run_id }} npm run check

  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update
      - run: cargo install --locked cargo-fuzz
      - run: |
          mkdir -p .fuzz/corpus/read
          cargo fuzz run --fuzz-dir .fuzz --sanitizer none --debug-assertions read .fuzz/corpus/read tests/cases -- \
            -dict=.fuzz/words.dict -max_len=2048 -max_total_time=600
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failing-inputs
          path: .fuzz/artifacts
          include-hidden-files: true
