# One small exercise of each kind that pages treat differently.
four_keys: {family: exponential, data: [2, 3, 1, 3, 4], expected: {lambda: 5/13}, tolerance: 0.001}
every_ask:
  title: Light bulbs
  statement: The lifetimes of {{ n }} bulbs, in years, are exponential with rate $\lambda$.
  family: exponential
  given: {t: 2}
  data: [2, 3, 1, 3, 4]
  random: {n: 5..9, lambda: 0.2..0.6, t: [1, 2, 3], decimals: 1}
  solution: The mean life is about $1/{{ lambda_hat }}$ years.
  parts:
    lik: likelihood
    loglik: log_likelihood
    score: score
    second: second_derivative
    info: information
    formula: estimator
    rate: {ask: estimate, points: 2}
    early: {ask: estimate, of: P(X < t), prompt: "How likely is a failure within {{ t }} years?"}
    tail: {ask: estimate, of: quantile(0.9)}
    se: standard_error
    ci: interval
    mean_ci: {ask: interval, of: E(X), level: 0.9}
    mom: moment_estimator
    peak: max_log_likelihood
    aic: aic
    bias: {ask: choice, prompt: Is the estimator biased?, options: {up: Upwards, down: Downwards, none: Not at all}, answer: up}
normal:
  family: normal
  data: [4.1, 5.2, 6.3, 4.8, 5.9, 5.0]
  parts: {mu: {ask: estimate, of: mu}, var: {ask: estimator, of: sigma^2}, cv: {ask: standard_error, of: sigma/mu}}
known_sigma: {family: normal, given: {sigma: 2}, data: [-1.5, 0.2, -3.1]}
summary: {family: bernoulli, summary: {n: 100, sum(x_i): 55}}
poisson_summary: {family: poisson, summary: {n: 20, sum(x_i): 47}}
counts: {family: poisson, data: {x: [0, 1, 2, 3, 4], count: [109, 65, 22, 3, 1]}}
endpoint: {family: uniform, parameters: [theta > 0], given: {a: 0, b: theta}, data: [1.2, 3.4, 2.2, 0.7]}
two_endpoints: {family: uniform, data: [1.2, 3.4, 2.2, 0.7]}
pareto: {family: pareto, data: [1.2, 3.4, 2.2, 1.7, 1.4]}
flat: {family: uniform, parameters: [theta], given: {a: theta, b: theta + 1}, data: [1.2, 1.4, 1.9]}
median: {family: laplace, data: [1.2, 3.4, 2.2, 0.7, 5.1]}
flat_median: {family: laplace, given: {b: 1}, data: [1.2, 3.4, 2.2, 0.7]}
edge: {family: normal, parameters: [mu >= 0], given: {sigma: 1}, data: [-1.2, 0.4, -0.3]}
all_heads: {family: bernoulli, data: [1, 1, 1]}
no_maximum: {family: bernoulli, parameters: [0 < p < 1], data: [1, 1, 1]}
tie: {family: hypergeometric, parameters: [integer N >= 26], given: {K: 10, m: 20}, data: [4]}
tanks: {family: discrete_uniform, data: [19, 40, 42, 60]}
choices: {family: binomial, parameters: ["theta in {1, 2, 3}"], given: {m: 4, p: theta/4}, data: [3, 2, 4]}
gamma: {family: gamma, data: [1.2, 3.4, 2.2, 0.7, 5.1, 2.6]}
weibull: {family: weibull, data: [1.2, 3.4, 2.2, 0.7, 5.1, 2.6]}
two_peaks: {family: cauchy, given: {s: 1}, data: [-4, -3.5, 3, 3.4, 4.1]}
custom: {family: {density: theta x^(theta - 1), support: 0 < x < 1}, parameters: [theta > 0], data: [0.5, 0.8, 0.9, 0.35]}
piecewise:
  family: {density: {0 < x < 1: theta, 1 <= x < 2: 1 - theta}}
  parameters: [0 < theta < 1]
  data: [0.5, 0.8, 1.9, 0.35, 1.2]
cdf_only: {family: {cdf: 1 - x^(-beta), support: x > 1}, parameters: [beta > 1], data: [1.5, 1.1, 2.3]}
genotypes:
  family: {pmf: {AA: theta^2, Aa: 2 theta (1 - theta), aa: (1 - theta)^2}}
  parameters: [0 < theta < 1]
  data: {x: [AA, Aa, aa], count: [30, 50, 20]}
groups: {family: poisson, by: shop, data: {shop: [A, A, A, B, B], x: [2, 4, 3, 7, 6]}}
regression:
  family: normal
  parameters: [a, b, sigma > 0]
  given: {mu: a + b t}
  data: {t: [1, 2, 3, 4, 5, 6], x: [2.1, 2.9, 4.4, 4.8, 6.3, 6.9]}
logistic:
  family: bernoulli
  parameters: [a, b]
  given: {p: 1/(1 + exp(-a - b t))}
  data: {t: [1, 2, 3, 4, 5, 6, 7, 8], x: [0, 0, 1, 0, 1, 0, 1, 1]}
censored: {family: exponential, data: {x: [1.2, 3.4, 5, 0.7, 5, 2.6], censored: [0, 0, 1, 0, 1, 0]}}
binned: {family: exponential, data: {lower: [0, 1, 2, 4], upper: [1, 2, 4, inf], count: [20, 12, 11, 7]}}
truncated: {family: exponential, data: {x: [1.2, 3.4, 5, 2.7], truncated: [1, 1, 2, 2]}}
open_end: {family: {density: 2 x/theta^2, support: 0 < x < theta}, parameters: [theta > 0], data: [1.5, 2.5, 2]}
equal_peaks: {family: cauchy, given: {s: 1}, data: [-5, 5]}
linkage:
  family: {pmf: {1: (2 + theta)/4, 2: (1 - theta)/4, 3: (1 - theta)/4, 4: theta/4}}
  parameters: [0 < theta < 1]
  data: {x: [1, 2, 3, 4], count: [60, 10, 10, 20]}
  parts: {info: information}
censored_custom:
  family: {density: 2 theta x exp(-theta x^2), support: x > 0}
  parameters: [theta > 0]
  data: {x: [1, 2, 3], censored: [0, 0, 1]}
