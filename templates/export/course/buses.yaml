title: Waiting for the bus
statement: |
  On {{ n }} mornings you note how many minutes you wait for the bus. Take the waits to be independent and
  exponential, with an unknown mean $\theta$.
family: exponential
parameters: [theta > 0]
given: {lambda: 1/theta}
data: [4, 11, 2, 7, 6]
# A claim, which `grader check` tests against the solver.
expected: {theta: xbar}
# Each student gets a sample of their own.
random: {n: 6..10, theta: 4..12, decimals: 1}
parts:
  loglik: log_likelihood
  formula: estimator
  mean: {ask: estimate, points: 2}
  long: {ask: estimate, of: P(X > 10)}
# Answers on `data`, under the status or diagnosis that each must get.
tests:
  loglik:
    correct: -5 ln(theta) - 30/theta
  mean:
    correct: 30/5
    reciprocal: 1/6
