title: {en: Seed trays, es: Bandejas de semillas, zh: 育苗盘}
topic: ideas
level: intro
statement:
  en: |
    A gardener sows $m = {{ m }}$ basil seeds in each of {{ n }} trays, and counts the seeds $x$ that sprout in each.
    Every seed sprouts with probability $p$, independently of the others.
  es: |
    Una jardinera siembra $m = {{ m }}$ semillas de albahaca en cada una de {{ n }} bandejas y cuenta las que germinan
    en cada una, $x$. Cada semilla germina con probabilidad $p$, con independencia de las demás.
  zh: |
    园丁在 {{ n }} 个育苗盘中各播下 $m = {{ m }}$ 粒罗勒种子，并数出每盘发芽的粒数 $x$。各粒种子是否发芽相互独立，发芽的概率为 $p$。
family: binomial
given: {m: 12}
data: [9, 7, 10, 8, 11, 9]
expected: {p: xbar/m}
random: {n: 5..9, m: [10, 12, 15, 16], p: 0.6..0.85}
parts:
  roles:
    ask: choice
    prompt:
      en: Which of these is a hyperparameter of the model?
      es: ¿Cuál de estas cantidades es un hiperparámetro del modelo?
      zh: 下列哪一项是该模型的超参数？
    options:
      chance: {en: The probability that a seed sprouts., es: La probabilidad de que germine una semilla., zh: 一粒种子发芽的概率。}
      total: {en: The total number of seeds that sprouted., es: El total de semillas que germinaron., zh: 发芽种子的总数。}
      size: {en: The number of seeds sown in a tray., es: El número de semillas sembradas por bandeja., zh: 每盘播下的种子数。}
      share: {en: The share of the seeds that sprouted., es: La proporción de semillas que germinaron., zh: 发芽种子所占的比例。}
    answer: size
  loglik: log_likelihood
  formula: estimator
  value: estimate
  full:
    ask: estimate
    of: P(X = m)
    prompt:
      en: Estimate the probability that every seed in a new tray sprouts.
      es: Estima la probabilidad de que germinen todas las semillas de una bandeja nueva.
      zh: 估计新的一盘种子全部发芽的概率。
solution:
  en: A parameter, here $p$, is estimated from the data. A hyperparameter, here $m$, is fixed before the fit.
  es: Un parámetro, aquí $p$, se estima con los datos. Un hiperparámetro, aquí $m$, se fija antes del ajuste.
  zh: 参数（这里是 $p$）由数据估计；超参数（这里是 $m$）在拟合之前就已确定。
tests:
  roles: {correct: size, wrong: [chance, share]}
  loglik: {correct: [54 ln(p) + 18 ln(1-p), sum(x_i) ln(p) + (n m - sum(x_i)) ln(1-p)]}
  formula: {correct: sum(x_i)/(n m), count_for_proportion: xbar}
  value: {correct: 54/72, count_for_proportion: 9, complement: 0.25}
  full: {correct: 0.0317, complement: 0.968}
