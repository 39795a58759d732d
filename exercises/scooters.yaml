title: {en: Charge left, es: La carga de la batería, zh: 剩余电量}
topic: custom models
level: core
statement:
  en: |
    A hire firm records the fraction $x$ of battery charge left in {{ n }} electric scooters when they are returned.
    Take the fractions to be independent, with the density below.
  es: |
    Una empresa de alquiler anota la fracción $x$ de carga que les queda a {{ n }} patinetes eléctricos al devolverlos.
    Supón que las fracciones son independientes, con la densidad de abajo.
  zh: |
    一家租赁公司记录了 {{ n }} 辆电动滑板车归还时剩余电量的比例 $x$。假设各比例相互独立，密度如下。
family: {density: theta x^(theta - 1), support: 0 < x < 1}
parameters: [theta > 0]
data: [0.62, 0.91, 0.35, 0.78, 0.84, 0.55, 0.97]
expected: {theta: -n/sum(ln(x_i))}
random: {n: 6..9, theta: 1.8..4, decimals: 2}
parts:
  loglik: log_likelihood
  formula: estimator
  moments: moment_estimator
  value: estimate
  fisher: information
  error: standard_error
tests:
  loglik: {correct: n ln(theta) + (theta - 1) sum(ln(x_i)), wrong: n ln(theta) + (theta - 1) ln(sum(x_i))}
  formula: {correct: -1/mean(ln(x)), sign: n/sum(ln(x_i)), moments: xbar/(1 - xbar)}
  moments: {correct: xbar/(1 - xbar)}
  value: {correct: -7/ln(0.62*0.91*0.35*0.78*0.84*0.55*0.97), moments: 5.02/1.98}
  fisher: {correct: n/theta^2, one_observation: 1/theta^2}
  error: {correct: -sqrt(7)/ln(0.62*0.91*0.35*0.78*0.84*0.55*0.97)}
