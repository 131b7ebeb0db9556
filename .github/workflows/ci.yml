name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # The script wants Debian and root, to install PostgreSQL.
    container:
      image: python:3.11-bookworm
      # The tests kill bot processes, and something has to reap their workers.
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
