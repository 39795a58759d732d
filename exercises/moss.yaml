title: {en: Moss on the roof, es: Musgo en el tejado, zh: 屋顶上的苔藓}
topic: proportions
level: advanced
statement:
  en: |
    From photographs, a surveyor measures the fraction of each of {{ n }} roofs that is covered in moss. Take the fractions
    to be independent and beta, with parameters $\alpha$ and $\beta$. You will need a computer for the estimates.
  es: |
    Con fotografías, un perito mide qué fracción de cada uno de {{ n }} tejados está cubierta de musgo. Supón que las fracciones
    son independientes y beta, con parámetros $\alpha$ y $\beta$. Necesitarás un ordenador para las estimaciones.
  zh: |
    测量员根据照片测出 {{ n }} 个屋顶各自被苔藓覆盖的比例。假设各比例相互独立，服从参数为 $\alpha$ 和 $\beta$ 的贝塔分布。求估计值需要用到计算机。
family: beta
data: [0.12, 0.35, 0.08, 0.51, 0.27, 0.19, 0.44, 0.03, 0.23, 0.31]
random: {n: 10..14, alpha: 1.2..2, beta: 3..6, decimals: 2}
parts:
  by_alpha: {ask: score, of: alpha}
  moments: {ask: moment_estimate, of: alpha}
  alpha: estimate
  beta: estimate
  mostly:
    ask: estimate
    of: P(X > 1/2)
    prompt:
      en: Estimate the probability that more than half of a roof is covered.
      es: Estima la probabilidad de que más de la mitad de un tejado esté cubierta.
      zh: 估计一个屋顶有一半以上被覆盖的概率。
tests:
  by_alpha: {correct: n (digamma(alpha + beta) - digamma(alpha)) + sum(ln(x_i))}
  moments: {correct: 1.963}
  alpha: {correct: 1.728, moments: 1.963}
  beta: {correct: 5.199}
  mostly: {correct: 0.0744, wrong: 0.1}
