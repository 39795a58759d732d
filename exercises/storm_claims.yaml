title: {en: Storm damage, es: Daños por tormenta, zh: 风暴损失}
topic: boundaries
level: core
statement:
  en: |
    An insurer passes its large storm claims to a reinsurer, who has received {{ n }}, in thousands of euros. Take them to
    be independent and Pareto, with an unknown threshold $m$ and an unknown tail index $\alpha$.
  es: |
    Una aseguradora cede sus grandes siniestros por tormenta a una reaseguradora, que ha recibido {{ n }}, en miles de euros.
    Supón que son independientes y de Pareto, con umbral $m$ e índice de cola $\alpha$ desconocidos.
  zh: |
    保险公司把大额风暴索赔转给再保险公司，后者已收到 {{ n }} 笔（单位：千欧元）。假设各笔索赔相互独立，服从帕累托分布，门槛 $m$ 和尾指数 $\alpha$ 都未知。
family: pareto
given: {c: 150}
data: [64, 52, 118, 71, 55, 203, 86]
expected: {m: min(x_i), alpha: n/sum(ln(x_i/min(x)))}
random: {n: 7..10, m: 40..80, alpha: 1.5..2.5, c: [150, 200], decimals: 0}
parts:
  loglik: log_likelihood
  threshold_formula: {ask: estimator, of: m}
  index_formula: {ask: estimator, of: alpha}
  index: {ask: estimate, of: alpha}
  large:
    ask: estimate
    of: P(X > c)
    prompt:
      en: Estimate the probability that the next claim it receives exceeds $c = {{ c }}$ thousand euros.
      es: Estima la probabilidad de que el próximo siniestro que reciba supere $c = {{ c }}$, en miles de euros.
      zh: 估计收到的下一笔索赔超过 $c = {{ c }}$ 千欧元的概率。
tests:
  loglik: {correct: n ln(alpha) + n alpha ln(m) - (alpha + 1) sum(ln(x_i))}
  threshold_formula: {correct: x_(1), wrong: max(x)}
  index_formula: {correct: [1/(mean(ln(x)) - ln(min(x))), 'n/\sum \ln(x_i/\hat{m})'], wrong: n/sum(ln(x_i))}
  index: {correct: 2.147, reciprocal: 0.4657, log_base: 4.945}
  large: {correct: 0.1028, complement: 0.897}
