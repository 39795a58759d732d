title: {en: Rents in a small town, es: Alquileres en una ciudad pequeña, zh: 小城的房租}
topic: skewed data
level: core
statement:
  en: |
    A student union samples {{ n }} monthly rents, in euros. Take them to be independent and lognormal: the natural
    logarithm of a rent is normal, with mean $\mu$ and standard deviation $\sigma$.
  es: |
    Una asociación de estudiantes toma una muestra de {{ n }} alquileres mensuales, en euros. Supón que son independientes y
    lognormales: el logaritmo neperiano de un alquiler es normal, con media $\mu$ y desviación típica $\sigma$.
  zh: |
    学生会抽查了 {{ n }} 套住房的月租（欧元）。假设各月租相互独立且服从对数正态分布，即月租的自然对数服从均值为 $\mu$、标准差为 $\sigma$ 的正态分布。
family: lognormal
data: [420, 610, 355, 980, 540, 1320, 475]
expected: {mu: mean(ln(x_i))}
random: {n: 6..9, mu: 6..6.6, sigma: 0.4..0.6, decimals: 0}
parts:
  formula: {ask: estimator, of: mu}
  mu: {ask: estimate, tolerance: 3 dp}
  sigma: estimate
  median:
    ask: estimate
    of: quantile(0.5)
    prompt:
      en: Compute the maximum-likelihood estimate of the median rent.
      es: Calcula la estimación de máxima verosimilitud del alquiler mediano.
      zh: 计算月租中位数的最大似然估计值。
  mean:
    ask: estimate
    of: E(X)
    prompt:
      en: Compute the maximum-likelihood estimate of the mean rent.
      es: Calcula la estimación de máxima verosimilitud del alquiler medio.
      zh: 计算月租均值的最大似然估计值。
tests:
  formula: {correct: ln(prod(x_i))/n, wrong: ln(xbar)}
  mu: {correct: 6.408, log_base: 2.783}
  sigma: {correct: 0.4359, n_minus_one: 0.4708}
  median: {correct: 606.5, wrong: 540}
  mean: {correct: 667}
