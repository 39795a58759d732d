title: {en: Calls to a help desk, es: Llamadas al servicio técnico, zh: 服务台的来电}
topic: counts
level: intro
statement:
  en: |
    A library's help desk logs the calls it gets in each of {{ n }} half-hour slots. The table shows how many slots
    had $x$ calls. Take the slots to be independent, and the number of calls to be Poisson with mean $\lambda$.
  es: |
    El servicio técnico de una biblioteca anota las llamadas que recibe en {{ n }} franjas de media hora. La tabla
    indica en cuántas franjas hubo $x$ llamadas. Supón que las franjas son independientes y que el número de llamadas
    es de Poisson con media $\lambda$.
  zh: |
    图书馆服务台记录了 {{ n }} 个半小时时段内的来电次数，下表给出来电 $x$ 次的时段有多少个。假设各时段相互独立，来电次数服从均值为 $\lambda$ 的泊松分布。
family: poisson
data:
  x: [0, 1, 2, 3, 4, 5]
  count: [9, 17, 15, 11, 6, 2]
expected: {lambda: xbar}
random: {n: 50..80, lambda: 1.4..2.8}
parts:
  loglik: log_likelihood
  formula: estimator
  mean: estimate
  error: standard_error
  quiet:
    ask: estimate
    of: P(X = 0)
    prompt:
      en: Use the fitted model to estimate the probability of a slot with no calls.
      es: Estima con el modelo ajustado la probabilidad de que no haya llamadas en una franja.
      zh: 用拟合的模型估计一个时段内没有来电的概率。
    tolerance: 4 dp
tests:
  loglik: {correct: [114 ln(lambda) - 60 lambda, sum(x_i ln(lambda) - lambda - ln(x_i!))], wrong: 15 ln(lambda) - 6 lambda}
  formula: {correct: sum(x_i)/n, reciprocal: n/sum(x_i)}
  mean: {correct: 114/60, wrong: 2.5}
  error: {correct: 0.178, one_observation: sqrt(1.9), variance_for_sd: 1.9/60}
  quiet: {correct: exp(-1.9), complement: 0.8504, wrong: 9/60}
