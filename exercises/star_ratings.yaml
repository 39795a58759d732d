title: {en: Star ratings, es: Valoraciones con estrellas, zh: 星级评分}
topic: categories
level: core
statement:
  en: |
    An app asks {{ n }} users to rate it with one, two or three stars. The ratings are independent, and follow the
    model below. Write $n_1$, $n_2$ and $n_3$ for the numbers of ratings of each kind.
  es: |
    Una aplicación pide a {{ n }} usuarios que la valoren con una, dos o tres estrellas. Las valoraciones son
    independientes y siguen el modelo de abajo. Llama $n_1$, $n_2$ y $n_3$ al número de valoraciones de cada tipo.
  zh: |
    一款应用请 {{ n }} 位用户打一星、二星或三星。各评分相互独立，服从下面的模型。三种评分的个数分别记为 $n_1$、$n_2$、$n_3$。
family:
  pmf: {1: theta, 2: 2 theta, 3: 1 - 3 theta}
parameters: [0 <= theta <= 1/3]
data:
  x: [1, 2, 3]
  count: [9, 12, 19]
expected: {theta: (n_1 + n_2)/(3 n)}
random: {n: 30..60, theta: 0.12..0.24}
parts:
  lik: likelihood
  formula: estimator
  value: estimate
  moment_formula: moment_estimator
  moments: moment_estimate
tests:
  lik: {correct: [theta^9 (2 theta)^12 (1 - 3 theta)^19, theta^(n_1 + n_2) (1 - 3 theta)^n_3]}
  formula: {correct: (1 - n_3/n)/3, wrong: n_1/n, moments: (3 - xbar)/4}
  value: {correct: 21/120, moments: 0.1875}
  moment_formula: {correct: (3 - xbar)/4}
  moments: {correct: 3/16, wrong: 0.175}
