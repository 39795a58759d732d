answers:
  image: python:3.12
  timeout: 10 minutes
  interruptible: true
  script:
    - python -m pip install --quiet .grader/*.whl
    - bash .grader/ci.sh
  artifacts:
    when: always
    reports:
      junit: .results/junit.xml
