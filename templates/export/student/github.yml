name: Answers

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: answers-${{ github.ref }}
  cancel-in-progress: true

jobs:
  answers:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the grader
        run: python -m pip install --quiet .grader/*.whl
      - name: Go through the answers
        run: bash .grader/ci.sh --summary "$GITHUB_STEP_SUMMARY" --annotate
