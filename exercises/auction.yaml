title: {en: The winning bid, es: La puja ganadora, zh: 中标价}
topic: custom models
level: core
statement:
  en: |
    A market sells {{ n }} crates of fish by auction. The amounts $x$ by which the winning bids exceed the reserve price,
    in hundreds of euros, are independent and have the distribution function below.
  es: |
    Una lonja subasta {{ n }} cajas de pescado. Las cantidades $x$ en que las pujas ganadoras superan el precio de salida,
    en cientos de euros, son independientes y tienen la función de distribución de abajo.
  zh: |
    鱼市拍卖了 {{ n }} 箱鱼。各中标价超出底价的金额 $x$（百欧元）相互独立，其分布函数如下。
family: {cdf: 1 - (1 + x)^(-theta), support: x > 0, quantile: (1 - u)^(-1/theta) - 1}
parameters: [theta > 0]
data: [0.25, 0.60, 0.08, 1.50, 0.20, 0.44]
expected: {theta: n/sum(ln(1 + x_i))}
random: {n: 6..9, theta: 2..3.5, decimals: 2}
parts:
  loglik: log_likelihood
  formula: estimator
  value: estimate
  median: {ask: estimate, of: quantile(0.5)}
tests:
  loglik: {correct: n ln(theta) - (theta + 1) sum(ln(1 + x_i)), wrong: sum(ln(1 - (1 + x_i)^(-theta)))}
  formula: {correct: 1/mean(ln(1 + x)), moments: 1 + 1/xbar}
  value: {correct: 6/ln(1.25*1.6*1.08*2.5*1.2*1.44), moments: 2.954}
  median: {correct: (1.25*1.6*1.08*2.5*1.2*1.44)^(ln(2)/6) - 1}
