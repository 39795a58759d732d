title: {en: Two cafés, es: Dos cafeterías, zh: 两家咖啡馆}
topic: groups
level: intro
statement:
  en: |
    A tasting club has made {{ n }} visits to two cafés, A and B. Each time it orders {{ m }} cups and counts the
    good ones, $x$. Every cup is good independently of the others, with probability $\theta_A$ at café A and
    $\theta_B$ at café B.
  es: |
    Un club de cata ha hecho {{ n }} visitas a dos cafeterías, A y B. En cada una pide {{ m }} tazas y cuenta las
    buenas, $x$. Cada taza sale buena con independencia de las demás, con probabilidad $\theta_A$ en la cafetería A
    y $\theta_B$ en la B.
  zh: |
    一个品鉴社团到 A、B 两家咖啡馆共去了 {{ n }} 次，每次点 {{ m }} 杯，并记下好喝的杯数 $x$。
    各杯是否好喝相互独立，在 A 店好喝的概率为 $\theta_A$，在 B 店为 $\theta_B$。
family: binomial
parameters: [0 <= theta <= 1]
given: {m: 10, p: theta}
by: shop
data:
  shop: [A, B, A, A, B, A, B]
  x: [9, 5, 6, 8, 3, 9, 4]
expected: {theta_A: 0.8, theta_B: 0.4}
random: {n: 7..11, theta_A: 0.6..0.85, theta_B: 0.2..0.45}
parts:
  lik: likelihood
  first: {ask: estimate, of: theta_A}
  second: {ask: estimate, of: theta_B}
  gap: {ask: estimate, of: theta_A - theta_B}
tests:
  lik:
    correct: theta_A^32 (1-theta_A)^8 theta_B^12 (1-theta_B)^18
    wrong: theta_A^28 (1-theta_A)^12 theta_B^12 (1-theta_B)^18
  first: {correct: 32/40, wrong: 0.7, count_for_proportion: 8}
  second: {correct: 0.4}
  gap: {correct: 0.4}
