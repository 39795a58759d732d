title: {en: Snapdragons, es: Bocas de dragón, zh: 金鱼草的花色}
topic: categories
level: core
statement:
  en: |
    A snapdragon flowers red, pink or white when it has two, one or no copies of a certain allele. A botanist classifies
    {{ n }} plants chosen at random from a meadow. If the allele has frequency $\theta$ and plants mate at random, the
    colours have the probabilities below.
  es: |
    Una boca de dragón da flores rojas (red), rosas (pink) o blancas (white) según tenga dos copias de cierto alelo, una o
    ninguna. Un botánico clasifica {{ n }} plantas de un prado, elegidas al azar. Si el alelo tiene frecuencia $\theta$ y
    las plantas se cruzan al azar, los colores tienen las probabilidades de abajo.
  zh: |
    金鱼草带有某个等位基因的两份、一份或零份时，分别开红花（red）、粉花（pink）或白花（white）。植物学家从草地上随机选取 {{ n }} 株并按花色分类。若该等位基因的频率为 $\theta$ 且植株随机交配，各花色的概率如下。
family:
  pmf: {red: theta^2, pink: 2 theta (1 - theta), white: (1 - theta)^2}
parameters: [0 <= theta <= 1]
data:
  x: [red, pink, white]
  count: [46, 52, 22]
expected: {theta: (2 n_red + n_pink)/(2 n)}
random: {n: 90..160, theta: 0.55..0.72}
parts:
  loglik: log_likelihood
  formula: estimator
  value: estimate
  error: standard_error
  pink:
    ask: estimate
    of: 2 n theta (1 - theta)
    prompt:
      en: How many pink plants does the fitted model expect in a sample of this size?
      es: ¿Cuántas plantas de flor rosa espera el modelo ajustado en una muestra de este tamaño?
      zh: 按拟合的模型，同样大小的样本中开粉花的植株数的期望是多少？
tests:
  loglik: {correct: 144 ln(theta) + 96 ln(1 - theta), wrong: 98 ln(theta) + 74 ln(1 - theta)}
  formula: {correct: (n_red + n_pink/2)/n, wrong: sqrt(n_red/n)}
  value: {correct: 0.6, complement: 0.4, wrong: sqrt(46/120)}
  error: {correct: sqrt(0.24/240), wrong: sqrt(0.24/120)}
  pink: {correct: 57.6, wrong: 52}
