# More kinds of model and data, with answers derived by hand or with SciPy. Model-labelled.

- name: geometric
  spec: |
    family: Geometric
    data: [3, 1, 4, 2, 10]
    parts: {formula: estimator, value: estimate, fisher: information, long: {ask: estimate, of: P(X > 3)}, short: {ask: estimate, of: P(1 < X <= 3)}}
  marks:
    formula: {correct: 1/xbar, wrong: 1/(1 + xbar)}
    value: {correct: "0.25", wrong: 4 => reciprocal}
    fisher: {correct: n/(p^2 (1 - p)), wrong: 1/(p^2 (1 - p)) => one_observation}
    long: {correct: 0.75^3}
    short: {correct: 0.75 - 0.75^3}

- name: variance_as_parameter
  spec: |
    family: normal
    parameters: [mu, v > 0]
    given: {sigma: sqrt(v)}
    data: [2, 4, 4, 6]
    parts: {by_v: {ask: score, of: v}, formula: {ask: estimator, of: v}, v: estimate}
  marks:
    by_v: {correct: -n/(2v) + sum((x - mu)^2)/(2 v^2)}
    formula: {correct: sum((x - xbar)^2)/n}
    v:
      correct: "2"
      wrong: |
        1.414 => sd_for_variance
        2.667 => n_minus_one

- name: known_sigma
  spec: |
    family: normal
    given: {sigma: 2}
    data: [1, 2, 6]
    parts: {loglik: log_likelihood, fisher: information, wald: {ask: interval, level: 90%}}
  marks:
    loglik:
      correct: |
        -sum((x - mu)^2)/8
        -sum((x - mu)^2)/(2 sigma^2)
        (18 mu - 3 mu^2)/8
    fisher:
      correct: |
        n/4
        3/4
        n/sigma^2
      wrong: 1/4 => one_observation
    wald: {correct: 3 ± 1.645*2/sqrt(3), wrong: 3 ± 1.96*2/sqrt(3)}

- name: mean_equals_variance
  spec: |
    family: normal
    parameters: [theta > 0]
    given: {mu: theta, sigma: sqrt(theta)}
    data: [1, 2, 3]
    parts: {formula: estimator, fisher: information}
  marks:
    formula: {correct: (sqrt(1 + 4 mean(x^2)) - 1)/2, wrong: (-sqrt(1 + 4 mean(x^2)) - 1)/2}
    fisher: {correct: n (2 theta + 1)/(2 theta^2)}

- name: restricted_mean
  spec: |
    family: normal
    parameters: [mu >= 0]
    given: {sigma: 1}
    data: [-1, -2, 0.5]
    parts: {formula: estimator, value: estimate}
  marks:
    formula:
      correct: |
        max(0, xbar)
        xbar I(xbar > 0)
        (xbar + |xbar|)/2
      wrong: |
        xbar
        abs(xbar)
    value: {correct: "0", wrong: -0.833 => outside_range}

- name: open_range_missed
  spec: |
    family: bernoulli
    parameters: [0 < p < 1]
    data: [1, 1, 1]
  marks:
    p:
      correct: |
        no existe
        不存在
        The MLE does not exist.
      wrong: "1"

- name: ordered_means
  spec: |
    family: normal
    parameters: [a, b >= a]
    given: {mu: a + (b - a) z, sigma: 1}
    data: {z: [0, 0, 1, 1], x: [3, 5, 1, 3]}
  marks:
    a: {correct: "3", wrong: "4"}
    b: {correct: "3", wrong: "2"}

- name: sliding_window
  spec: |
    family: {density: 1, support: theta <= x <= theta + 1}
    parameters: [theta]
    data: [1.2, 1.5, 1.9]
    parts: {formula: estimator, value: estimate}
  marks:
    formula:
      correct: |
        min(x)
        max(x) - 1
        (min(x) + max(x) - 1)/2
      wrong: xbar - 1/2 => moments
    value:
      correct: |
        1
        0.9
        [0.9, 1.2]
        0.9 <= theta <= 1.2
      wrong: "1.3"

- name: triangle
  spec: |
    family: {density: 2 x/theta^2, support: 0 < x < theta}
    parameters: [theta > 0]
    data: [1.5, 2.5, 2.0]
    parts: {lik: likelihood, formula: estimator, moments: moment_estimator, value: estimate, by_moments: moment_estimate, middle: {ask: estimator, of: quantile(0.5)}}
  marks:
    lik: {correct: 2^n prod(x)/theta^(2n) I(theta >= max(x))}
    formula: {correct: max(x), wrong: 3 xbar/2 => moments}
    moments: {correct: 1.5 xbar}
    value: {correct: "2.5", wrong: 3 => moments}
    by_moments: {correct: "3", wrong: "2.5"}
    middle: {correct: max(x)/sqrt(2), wrong: max(x)/2}

- name: tanks
  spec: |
    family: discrete_uniform
    data: [19, 40, 42, 60]
    parts: {formula: estimator, value: estimate, moments: moment_estimator}
  marks:
    formula: {correct: max(x)}
    value:
      correct: "60"
      wrong: |
        74
        60.1
        79.5 => moments
    moments: {correct: 2 xbar - 1}

- name: pareto_both
  spec: |
    family: pareto
    data: [2, 3, 4, 8]
    parts: {formula: {ask: estimator, of: alpha}, alpha: estimate, m: estimate}
  marks:
    formula:
      correct: |
        n/sum(ln(x/min(x)))
        n/(sum(ln(x)) - n ln(m_hat))
    alpha: {correct: 4/ln(12)}
    m: {correct: "2"}

- name: only_a_cdf
  spec: |
    family: {cdf: 1 - x^(-beta), support: x > 1}
    parameters: [beta > 1]
    data: [1.2, 1.5, 2.0]
    parts: {formula: estimator, moments: moment_estimator, mean: {ask: estimate, of: E(X)}}
  marks:
    formula: {correct: n/sum(ln(x))}
    moments: {correct: xbar/(xbar - 1)}
    mean: {correct: 3/(3 - ln(3.6))}

- name: piecewise
  spec: |
    family:
      density: {0 < x < 1: theta, 1 <= x < 2: 1 - theta}
      support: 0 < x < 2
    parameters: [0 < theta < 1]
    data: [0.2, 0.5, 1.4, 0.9, 1.1]
    parts: {lik: likelihood, formula: estimator, moments: moment_estimator, value: estimate}
  marks:
    lik:
      correct: |
        theta^3 (1 - theta)^2
        theta^sum(I(x < 1)) (1 - theta)^sum(I(x >= 1))
    formula:
      correct: |
        sum(I(x_i < 1))/n
        mean(x < 1)
    moments: {correct: 3/2 - xbar}
    value: {correct: "0.6"}

- name: linear_density
  spec: |
    family: {density: (1 + theta x)/2, support: -1 <= x <= 1}
    parameters: [-1 <= theta <= 1]
    data: [0.5, -0.25]
    parts: {value: estimate, moments: moment_estimator}
  marks:
    value: {correct: "1"}
    moments: {correct: 3 xbar}

- name: truncated_exponential
  spec: |
    family: {density: theta exp(-theta x)/(1 - exp(-theta)), support: 0 < x < 1}
    parameters: [theta > 0]
    data: [0.1, 0.2, 0.6]
  marks:
    theta: {correct: "2.672"}

- name: truncated_exponential_without_a_maximum
  spec: |
    family: {density: theta exp(-theta x)/(1 - exp(-theta)), support: 0 < x < 1}
    parameters: [theta > 0]
    data: [0.9, 0.7, 0.6]
  marks:
    theta: {correct: DNE}

- name: log_series
  spec: |
    family: {pmf: -p^x/(x ln(1 - p)), support: x >= 1}
    parameters: [0 < p < 1]
    data: [1, 1, 2, 4]
    parts: {loglik: log_likelihood, value: estimate}
  marks:
    loglik: {correct: sum(x) ln(p) - n ln(-ln(1 - p))}
    value: {correct: "0.7153"}

- name: zero_inflated
  spec: |
    family:
      pmf: pi I(x = 0) + (1 - pi) exp(-lambda) lambda^x/x!
      support: x >= 0
    parameters: [0 <= pi <= 1, lambda > 0]
    data: [0, 0, 0, 0, 1, 1, 2, 4]
  marks:
    lambda: {correct: "1.5936"}
    pi: {correct: 1 - 1/1.5936}

- name: three_cells
  spec: |
    family:
      pmf: {red: p, green: q, blue: 1 - p - q}
    parameters: [0 <= p <= 1, 0 <= q <= 1 - p]
    data: {x: [red, green, blue], count: [5, 3, 2]}
    parts: {lik: likelihood, formula: {ask: estimator, of: p}, q: estimate, both: {ask: estimate, of: P(X = blue)}}
  marks:
    lik: {correct: p^5 q^3 (1 - p - q)^2}
    formula: {correct: n_red/n}
    q: {correct: "0.3"}
    both: {correct: "0.2"}

- name: linkage
  spec: |
    family:
      pmf: {1: (2 + theta)/4, 2: (1 - theta)/4, 3: (1 - theta)/4, 4: theta/4}
    parameters: [0 < theta < 1]
    summary: {n_1: 60, n_2: 10, n_3: 10, n_4: 20}
    parts: {loglik: log_likelihood, value: estimate, fisher: information}
  marks:
    loglik: {correct: 60 ln(2 + theta) + 20 ln(1 - theta) + 20 ln(theta)}
    value: {correct: sqrt(0.4)}
    fisher: {correct: n (1 + 2 theta)/(2 theta (1 - theta) (2 + theta))}

- name: regression
  spec: |
    family: normal
    parameters: [beta0, beta1, sigma > 0]
    given: {mu: beta0 + beta1 t}
    data: {t: [1, 2, 3, 4], x: [2, 3, 5, 6.4]}
    parts:
      loglik: log_likelihood
      slope: {ask: estimator, of: beta1}
      intercept: {ask: estimator, of: beta0}
      noise: {ask: estimator, of: sigma^2}
      fisher: {ask: information, of: beta1}
      forecast: {ask: estimate, of: beta0 + 5 beta1}
  marks:
    loglik:
      correct: |
        -n\ln\sigma - \frac{1}{2\sigma^2}\sum (x_i - \beta_0 - \beta_1 t_i)^2
        -n ln σ - Σ(xᵢ - β₀ - β₁tᵢ)²/(2σ²)
    slope: {correct: sum((t - tbar)(x - xbar))/sum((t - tbar)^2), wrong: sum(t x)/sum(t^2)}
    intercept: {correct: '\bar x - \hat\beta_1 \bar t'}
    noise:
      correct: mean((x - beta0_hat - beta1_hat t)^2)
      wrong: sum((x - beta0_hat - beta1_hat t)^2)/(n - 2) => n_minus_one
    fisher: {correct: sum(t^2)/sigma^2}
    forecast: {correct: "7.9"}

- name: trials_in_a_column
  spec: |
    family: binomial
    data: {m: [10, 20, 5], x: [3, 8, 3]}
    parts: {formula: estimator, value: estimate}
  marks:
    formula: {correct: sum(x)/sum(m), wrong: mean(x/m)}
    value: {correct: "0.4"}

- name: groups
  spec: |
    family: poisson
    by: site
    data: {site: [north, north, south, south, south], x: [2, 4, 7, 5, 9]}
    parts:
      loglik: log_likelihood
      formula: {ask: estimator, of: lambda_north}
      fisher: {ask: information, of: lambda_south}
      ratio: {ask: estimate, of: lambda_south/lambda_north}
      error: {ask: standard_error, of: lambda_south - lambda_north}
  marks:
    loglik: {correct: 6 ln(lambda_north) - 2 lambda_north + 21 ln(lambda_south) - 3 lambda_south}
    formula:
      correct: |
        xbar_north
        sum(x_north)/n_north
        \frac{1}{n_{north}} \sum_{i \in \text{north}} x_i
      wrong: xbar
    fisher: {correct: n_south/lambda_south}
    ratio: {correct: 7/3}
    error: {correct: sqrt(3/2 + 7/3)}

- name: group_summaries
  spec: |
    family: bernoulli
    by: arm
    summary: {n_A: 40, n_B: 50, sum(x_A): 10, sum(x_B): 30}
  marks:
    p_A: {correct: "0.25"}
    p_B: {correct: "0.6"}

- name: censored_formulas
  spec: |
    family: exponential
    given: {d: n - sum(censored)}
    data: {x: [2, 5, 8, 10, 10], censored: [0, 0, 0, 1, 1]}
    parts: {lik: likelihood, loglik: log_likelihood, formula: estimator, rate: estimate, error: standard_error}
  marks:
    lik: {correct: lambda^d exp(-lambda sum(x)), wrong: lambda^n exp(-lambda sum(x)) => ignored_censoring}
    loglik: {correct: 3 ln(lambda) - 35 lambda, wrong: 5 ln(lambda) - 35 lambda => ignored_censoring}
    formula: {correct: d/sum(x), wrong: 1/xbar => ignored_censoring}
    rate: {wrong: 3/15 => ignored_censoring}
    error: {correct: sqrt(3)/35}

- name: censored_own_density
  spec: |
    family: {density: 2 theta x exp(-theta x^2), support: x > 0}
    parameters: [theta > 0]
    data: {x: [1, 2, 3], censored: [0, 0, 1]}
  marks:
    theta: {correct: 1/7, wrong: 3/14 => ignored_censoring}

- name: five_or_more
  spec: |
    family: geometric
    data: {lower: [1, 2, 3], upper: [1, 2, inf], count: [10, 6, 4]}
  marks:
    p: {correct: 16/30}

- name: left_truncated
  spec: |
    family: exponential
    data: {x: [3, 5, 10], truncated: [2, 2, 2]}
    parts: {formula: estimator, value: estimate}
  marks:
    value: {correct: "0.25"}
    formula: {correct: n/sum(x - truncated)}

- name: summary_with_logs
  spec: |
    family: {density: theta x^(theta - 1), support: 0 < x < 1}
    parameters: [theta > 0]
    summary: {n: 20, sum(ln(x_i)): -8}
    parts: {loglik: log_likelihood, value: estimate, peak: max_log_likelihood}
  marks:
    loglik: {correct: 20 ln(theta) - 8 theta}
    value: {correct: "2.5"}
    peak: {correct: 20 ln(2.5) - 12}

- name: summary_of_spread
  spec: |
    family: normal
    summary: {n: 25, xbar: 100000000.3, sum((x_i - xbar)^2): 0.25}
  marks:
    sigma: {correct: "0.1"}
    mu: {correct: "100000000.3", wrong: "100000000"}

- name: summary_of_maximum
  spec: |
    family: uniform
    given: {a: 0}
    summary: {n: 12, max(x_i): 7.3}
  marks:
    b: {correct: "7.3"}

- name: summary_of_zeros
  spec: |
    family: bernoulli
    summary: {n: 12, sum(x_i): 0}
    parts: {lik: likelihood, value: estimate}
  marks:
    lik: {correct: (1 - p)^12, wrong: (1 - p)^11}
    value: {correct: "0", wrong: "0.01"}

- name: huge_summary
  spec: |
    family: bernoulli
    summary: {n: 1000000, sum(x_i): 512345}
    parts: {lik: likelihood, slope: likelihood_derivative, value: estimate}
  marks:
    lik: {correct: "choose(1000000, 512345) p^512345 (1-p)^487655", wrong: p^512345 (1-p)^487654}
    slope: {correct: 512345 p^512344 (1-p)^487655 - 487655 p^512345 (1-p)^487654}
    value: {correct: "0.51235", wrong: "0.512"}

- name: two_peaks_of_one_height
  spec: |
    family: cauchy
    given: {s: 1}
    data: [-5, 5]
  marks:
    mu:
      correct: |
        sqrt(24)
        -4.899
        {-4.899, 4.899}
        ±4.899
        4.899 or -4.899
      wrong: |
        0
        [-4.899, 4.899]

- name: urns
  spec: |
    family: binomial
    parameters: ["p in {1/4, 1/3, 3/4}"]
    given: {m: 3}
    data: [1]
  marks:
    p: {correct: "0.333", wrong: "0.25"}

- name: lognormal_mean
  spec: |
    family: lognormal
    data: [1, 2, 4]
    parts: {mu: estimate, formula: {ask: estimator, of: sigma^2}, mean: {ask: estimate, of: E(X)}}
  marks:
    mu: {correct: ln(2), wrong: 0.301 => log_base}
    formula: {correct: mean(ln(x)^2) - mean(ln(x))^2}
    mean: {correct: 2 exp(ln(2)^2/3)}

- name: authors_own
  spec: |
    family: poisson
    data: [1, 2, 6]
    parts:
      ratio: {ask: number, answer: 2 n (lambda ln(lambda/2) - lambda + 2), mistakes: {halved: n (lambda ln(lambda/2) - lambda + 2)}}
      variance: {ask: formula, answer: lambda/n}
      pick: {ask: choice, options: [mean, median, mode], answer: mean}
  marks:
    ratio: {correct: "1.298", wrong: 0.649 => halved}
    variance: {correct: lambda/3, wrong: lambda}
    pick:
      correct: |
        A
        (a)
        Mean
      wrong: median
      unreadable: D

- name: supplied_estimator
  spec: |
    family: negative_binomial
    parameters: [r > 0, mu > 0]
    given: {p: r/(r + mu)}
    data: [0, 1, 9, 4, 0, 2]
    expected: {mu: xbar}
    parts: {formula: {ask: estimator, of: mu}}
  marks:
    formula: {correct: sum(x)/n, wrong: median(x)}

- {name: no_closed_form, refused: closed form, spec: "{family: weibull, data: [1, 2, 4], parts: {k: estimator}}"}
- {name: n_is_given, refused: sample's size, spec: "{family: binomial, given: {n: 10}, data: [1]}"}
- {name: more_successes_than_trials, refused: "12", spec: "{family: binomial, given: {m: 10}, data: [12]}"}
- {name: impossible_summary, refused: summary, spec: "{family: bernoulli, summary: {n: 10, sum(x_i): 12}}"}
- {name: impossible_spread, refused: summary, spec: "{family: normal, summary: {n: 10, sum(x_i): 50, sum(x_i^2): 100}}"}
- {name: summary_without_maximum, refused: summary, spec: "{family: uniform, given: {a: 0}, summary: {n: 10, xbar: 3}}"}
- {name: constant_not_in_summary, refused: summary, spec: "{family: poisson, summary: {n: 10, xbar: 3}, parts: {aic: aic}}"}
- {name: table_over_one, refused: totals, spec: "{family: {pmf: {0: p, 1: p}}, parameters: [0 < p < 1], data: [0]}"}
- {name: negative_chance, refused: negative, spec: "{family: {pmf: {0: 2 p, 1: 1 - 2 p}}, parameters: [0 < p < 1], data: [0, 1]}"}
- {name: wrong_cdf, refused: cdf, spec: "{family: {density: a exp(-a x), cdf: exp(-a x), support: x > 0}, parameters: [a > 0], data: [1]}"}
- {name: unknown_label, refused: Bb, spec: "{family: {pmf: {AA: p, aa: 1 - p}}, parameters: [0 < p < 1], data: [AA, Bb]}"}
- {name: ragged, refused: length, spec: "{family: exponential, data: {x: [1, 2], censored: [0]}}"}
- {name: negative_sigma, refused: sigma > 0, spec: "{family: normal, given: {sigma: -1}, data: [1, 2]}"}
- {name: not_identifiable, refused: determine, spec: "{family: normal, parameters: [a, b], given: {mu: a + b, sigma: 1}, data: [1, 2]}"}
- {name: which_one, refused: of, spec: "{family: normal, data: [1, 2], parts: {a: estimate}}"}
- {name: misspelt_ask, refused: log_likelihood, spec: "{family: poisson, data: [1], parts: {a: loglikelihood}}"}
- {name: misspelt_part_key, refused: points, spec: "{family: poisson, data: [1], parts: {a: {ask: estimate, pionts: 2}}}"}
- {name: misspelt_column, refused: censored, spec: "{family: exponential, data: {x: [1, 2], censord: [0, 1]}}"}
- {name: bad_tolerance, refused: tolerance, spec: "{family: poisson, data: [1], tolerance: close}"}
- {name: comma_in_braces, refused: quotes, spec: "{family: poisson, data: [1], expected: {lambda: max(0, xbar)}}"}
- {name: braces_in_brackets, refused: quotes, spec: "family: poisson\ndata: [1]\nparameters: [lambda in {1, 2}]"}
- {name: empty_data, refused: data, spec: "{family: poisson, data: []}"}
- {name: word_in_data, refused: two, spec: "{family: poisson, data: [1, two]}"}
- {name: error_on_a_boundary, refused: boundary, spec: "{family: bernoulli, data: [1, 1], parts: {e: standard_error}}"}
- {name: mean_of_cauchy, refused: finite, spec: "{family: cauchy, data: [1, 2, 4, 9], parts: {e: {ask: estimate, of: E(X)}}}"}
- {name: unknown_in_expected, refused: lambda, spec: "{family: poisson, data: [1], expected: {lamda: 1}}"}
