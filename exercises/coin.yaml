title: {en: A bent coin, es: Una moneda doblada, zh: 一枚弯曲的硬币}
topic: proportions
level: intro
statement:
  en: |
    A coin from the back of a drawer looks slightly bent. You toss it {{ n }} times and count $k = {{ k }}$ heads.
    The tosses are independent, and each lands heads ($x = 1$) with the same unknown probability $\theta$.
  es: |
    Una moneda olvidada en un cajón parece algo doblada. La lanzas {{ n }} veces y cuentas $k = {{ k }}$ caras.
    Los lanzamientos son independientes y cada uno sale cara ($x = 1$) con la misma probabilidad desconocida $\theta$.
  zh: |
    抽屉深处有一枚略微弯曲的硬币。你抛了 {{ n }} 次，其中 $k = {{ k }}$ 次正面朝上。
    各次抛掷相互独立，正面朝上（$x = 1$）的概率都是未知的 $\theta$。
family: bernoulli
parameters: [0 <= theta <= 1]
given: {p: theta, k: sum(x_i)}
summary: {n: 100, sum(x_i): 55}
expected: {theta: k/n}
random: {n: 80..130, theta: 0.25..0.75}
parts:
  lik: likelihood
  slope: likelihood_derivative
  loglik: log_likelihood
  score: score
  second: second_derivative
  formula: estimator
  value: estimate
tests:
  lik:
    correct: [theta^55 (1-theta)^45, "choose(n, k) theta^k (1-theta)^(n-k)"]
    wrong: theta^45 (1-theta)^55
  slope:
    correct: theta^54 (1-theta)^44 (55 - 100 theta)
  loglik:
    correct: 55 ln(theta) + 45 ln(1-theta)
    one_observation: 0.55 ln(theta) + 0.45 ln(1-theta)
  score:
    correct: [55/theta - 45/(1-theta), k/theta = (n-k)/(1-theta)]
  second:
    correct: -55/theta^2 - 45/(1-theta)^2
  formula:
    correct: [k/n, xbar]
    wrong: 55/100
  value:
    correct: [0.55, 11/20]
    complement: 0.45
    count_for_proportion: 55
