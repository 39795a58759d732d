name: Check and grade

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  course:
    name: ${{ matrix.job }}
    strategy:
      fail-fast: false
      matrix:
        job: [check, grade]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the grader
        run: python -m pip install --quiet .grader/*.whl
      - name: Run it
        run: bash ci.sh "$JOB" --summary "$GITHUB_STEP_SUMMARY" --annotate
        env:
          JOB: ${{ matrix.job }}
          CI_PROJECT_VISIBILITY: ${{ github.event.repository.visibility }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: ${{ matrix.job }}-results
          path: results/
          if-no-files-found: ignore
