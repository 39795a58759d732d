title: {en: An awkward question, es: Una pregunta incómoda, zh: 敏感问题调查}
topic: restricted parameters
level: core
statement:
  en: |
    A survey asks {{ n }} passengers whether they have ever travelled without a ticket. Each secretly tosses a fair coin:
    on heads they say yes whatever the truth, and on tails they answer honestly. In all, $k = {{ k }}$ say yes ($x = 1$).
    Let $\theta$ be the share of all passengers who have done it.
  es: |
    Una encuesta pregunta a {{ n }} viajeros si alguna vez han viajado sin billete. Cada uno lanza en secreto una moneda
    equilibrada: con cara dice que sí pase lo que pase, y con cruz dice la verdad. En total, $k = {{ k }}$ dicen que sí
    ($x = 1$). Sea $\theta$ la proporción de todos los viajeros que lo han hecho.
  zh: |
    一项调查询问 {{ n }} 位乘客是否逃过票。每人私下抛一枚均匀硬币：正面朝上就一律回答“是”，反面朝上则如实回答。共有 $k = {{ k }}$ 人回答“是”（$x = 1$）。记全体乘客中逃过票的比例为 $\theta$。
family: bernoulli
parameters: [0 <= theta <= 1]
given: {p: (1 + theta)/2, k: sum(x_i)}
summary: {n: 80, sum(x_i): 49}
expected: {theta: "max(0, 2 k/n - 1)"}
random: {n: 70..130, theta: 0.2..0.45}
parts:
  loglik: log_likelihood
  value: estimate
  error: standard_error
  formula:
    ask: estimator
    points: 2
    prompt:
      en: Find the maximum-likelihood estimator of $\theta$. It must hold for every $k$ from 0 to $n$.
      es: Halla el estimador de máxima verosimilitud de $\theta$. Debe valer para todo $k$ de 0 a $n$.
      zh: 求 $\theta$ 的最大似然估计量，要求对 0 到 $n$ 的每个 $k$ 都成立。
tests:
  loglik: {correct: 49 ln(1 + theta) + 31 ln(1 - theta), wrong: 49 ln(theta) + 31 ln(1 - theta)}
  value: {correct: 0.225, wrong: 49/80}
  error: {correct: 2 sqrt(49*31/80^3), wrong: sqrt(49*31/80^3)}
  formula: {correct: ["max(0, 2 xbar - 1)", (2 k/n - 1) I(k > n/2)], wrong: 2 k/n - 1}
