title: {en: Only the occupied nests, es: Solo los nidos ocupados, zh: 只见得到有雏鸟的巢}
topic: incomplete data
level: advanced
statement:
  en: |
    Volunteers find nests by listening for chicks, so they never find an empty one. They count the chicks $x$ in {{ n }}
    nests. Over all nests, empty ones included, the counts are independent and Poisson with mean $\lambda$; those that are
    found follow the model below. Solve the score equation numerically.
  es: |
    Unos voluntarios localizan los nidos por el piar de los pollos, así que nunca encuentran uno vacío. Cuentan los pollos $x$
    de {{ n }} nidos. En el total de nidos, vacíos incluidos, los recuentos son independientes y de Poisson con media $\lambda$;
    los que se encuentran siguen el modelo de abajo. Resuelve numéricamente la ecuación de verosimilitud.
  zh: |
    志愿者靠雏鸟的叫声寻找鸟巢，因此从来找不到空巢。他们数了 {{ n }} 个巢中的雏鸟数 $x$。就全部鸟巢（含空巢）而言，雏鸟数相互独立，服从均值为 $\lambda$ 的泊松分布；被找到的巢则服从下面的模型。请用数值方法解似然方程。
family: {pmf: lambda^x/(x! (exp(lambda) - 1)), support: x >= 1}
parameters: [lambda > 0]
data:
  x: [1, 2, 3, 4, 5]
  count: [17, 16, 10, 5, 2]
random: {n: 40..70, lambda: 1.3..2.4}
parts:
  loglik: log_likelihood
  score: score
  mean:
    ask: estimate
    mistakes:
      ignored_truncation:
        answer: xbar
        message:
          en: This is the mean of the nests that were found, and those are never empty.
          es: Esta es la media de los nidos encontrados, que nunca están vacíos.
          zh: 这是被找到的巢的平均数，而这些巢都不是空的。
  empty:
    ask: estimate
    of: exp(-lambda)
    prompt:
      en: Estimate the share of all nests that are empty.
      es: Estima qué proporción de todos los nidos está vacía.
      zh: 估计空巢占全部鸟巢的比例。
tests:
  loglik: {correct: 109 ln(lambda) - 50 lambda - 50 ln(1 - exp(-lambda)), wrong: 109 ln(lambda) - 50 lambda}
  score: {correct: sum(x_i)/lambda = n/(1 - exp(-lambda))}
  mean: {correct: 1.83, ignored_truncation: 2.18}
  empty: {correct: 0.1603, wrong: exp(-2.18)}
