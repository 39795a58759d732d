title: Bulbs
family: exponential
data: [2, 3, 1, 3, 4]
random: {n: 5..9, lambda: 0.2..0.6, decimals: 1}
parts:
  loglik: log_likelihood
  formula: estimator
  rate: {ask: estimate, points: 2}
  early: {ask: estimate, of: P(X < 2)}
