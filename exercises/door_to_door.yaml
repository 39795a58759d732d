title: {en: Door to door, es: De puerta en puerta, zh: 上门募捐}
topic: counts
level: core
statement:
  en: |
    Each of {{ n }} volunteers knocks on doors until $r = {{ r }}$ households have agreed to donate, and reports the number
    of refusals $x$. Every household agrees with probability $p$, independently of the others.
  es: |
    Cada uno de {{ n }} voluntarios llama a puertas hasta que $r = {{ r }}$ hogares aceptan donar, y comunica el número de
    negativas, $x$. Cada hogar acepta con probabilidad $p$, con independencia de los demás.
  zh: |
    {{ n }} 名志愿者各自挨户敲门，直到有 $r = {{ r }}$ 户同意捐款为止，并报告被拒绝的次数 $x$。各户是否同意相互独立，同意的概率为 $p$。
family: negative_binomial
given: {r: 3}
data: [11, 6, 17, 9, 14, 15]
expected: {p: r/(r + xbar)}
random: {n: 5..9, r: 3..5, p: 0.15..0.35}
parts:
  loglik: log_likelihood
  second: second_derivative
  formula: estimator
  value: estimate
  fisher: information
  error: standard_error
tests:
  loglik: {correct: [18 ln(p) + 72 ln(1 - p), n r ln(p) + sum(x_i) ln(1 - p)], wrong: 3 ln(p) + 72 ln(1 - p)}
  second: {correct: -18/p^2 - 72/(1 - p)^2, sign: 18/p^2 + 72/(1 - p)^2}
  formula: {correct: n r/(n r + sum(x_i)), wrong: r/xbar}
  value: {correct: 0.2, complement: 0.8, wrong: 0.25}
  fisher: {correct: n r/(p^2 (1 - p)), one_observation: r/(p^2 (1 - p))}
  error: {correct: sqrt(0.04*0.8/18)}
