default:
  image: python:3.12
  before_script:
    - python -m pip install --quiet .grader/*.whl
  artifacts:
    when: always
    paths:
      - results/
    reports:
      junit: results/*.xml

check:
  timeout: 30 minutes
  script:
    - bash ci.sh check

grade:
  timeout: 30 minutes
  script:
    - bash ci.sh grade
