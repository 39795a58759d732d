title: {en: Why take logarithms?, es: ¿Por qué tomar logaritmos?, zh: 为什么要取对数？}
topic: ideas
level: intro
statement:
  en: |
    A museum sends its newsletter to {{ n }} readers, and $k = {{ k }}$ open it. Each reader opens it ($x = 1$) with
    probability $p$, independently. An analyst multiplies the {{ n }} individual probabilities on a computer and
    gets 0, whichever $p$ she tries. She turns to the log-likelihood.
  es: |
    Un museo envía su boletín a {{ n }} lectores y $k = {{ k }}$ lo abren. Cada lector lo abre ($x = 1$) con probabilidad
    $p$, de forma independiente. Una analista multiplica en el ordenador las {{ n }} probabilidades individuales y
    obtiene 0 con cualquier $p$ que prueba. Decide usar la log-verosimilitud.
  zh: |
    博物馆向 {{ n }} 位读者发送了电子简报，有 $k = {{ k }}$ 人打开。各读者是否打开相互独立，打开（$x = 1$）的概率为 $p$。一位分析员在计算机上把这 {{ n }} 个概率相乘，无论 $p$ 取何值，结果都是 0。于是她改用对数似然函数。
family: bernoulli
given: {k: sum(x_i)}
summary: {n: 5000, sum(x_i): 1850}
expected: {p: k/n}
random: {n: 4000..6000, p: 0.2..0.45}
parts:
  why:
    ask: choice
    prompt:
      en: Why does $\ln L(p)$ peak at the same $p$ as $L(p)$?
      es: ¿Por qué $\ln L(p)$ alcanza su máximo en el mismo $p$ que $L(p)$?
      zh: 为什么 $\ln L(p)$ 与 $L(p)$ 在同一个 $p$ 处取得最大值？
    options:
      concave: {en: The logarithm is strictly concave., es: El logaritmo es estrictamente cóncavo., zh: 对数函数是严格凹的。}
      increasing: {en: The logarithm is strictly increasing., es: El logaritmo es estrictamente creciente., zh: 对数函数是严格递增的。}
      smooth: {en: The logarithm is differentiable., es: El logaritmo es derivable., zh: 对数函数是可导的。}
      close: {en: The two functions are nearly equal., es: Las dos funciones son casi iguales., zh: 这两个函数几乎相等。}
    answer: increasing
  loglik: log_likelihood
  value: estimate
  peak:
    ask: max_log_likelihood
    tolerance: 1 dp
    prompt:
      en: Compute the natural logarithm of her product at its maximum.
      es: Calcula el logaritmo neperiano de su producto en el máximo.
      zh: 计算该乘积的最大值的自然对数。
solution:
  en: The product is positive, but far below $10^{-324}$, so the computer rounds it to 0. Its logarithm is an ordinary number.
  es: El producto es positivo, pero muy inferior a $10^{-324}$, y el ordenador lo redondea a 0. Su logaritmo es un número corriente.
  zh: 该乘积是正数，但远小于 $10^{-324}$，所以被计算机舍入为 0；而它的对数只是一个普通大小的数。
tests:
  why: {correct: increasing, wrong: concave}
  loglik: {correct: k ln(p) + (n - k) ln(1 - p), wrong: ln(1850 p + 3150 (1 - p))}
  value: {correct: 0.37, count_for_proportion: 1850}
  peak: {correct: [-3294.8, 1850 ln(0.37) + 3150 ln(0.63)], log_base: -1430.9, sign: 3294.8}
