title: {en: Which bag?, es: ¿Qué bolsa es?, zh: 是哪一袋？}
topic: restricted parameters
level: intro
statement:
  en: |
    A board game comes with three bags of ten tiles, which hold 2, 5 and 7 red tiles. Their labels have come off.
    You take one bag, with $r$ red tiles, and draw from it {{ n }} times, putting the tile back each time.
    A red tile ($x = 1$) comes up $k = {{ k }}$ times.
  es: |
    Un juego de mesa trae tres bolsas de diez fichas, con 2, 5 y 7 fichas rojas. Se les han caído las etiquetas.
    Tomas una bolsa, que tiene $r$ fichas rojas, y haces {{ n }} extracciones con reposición.
    Sale una ficha roja ($x = 1$) $k = {{ k }}$ veces.
  zh: |
    一款桌游配有三个袋子，每袋十枚棋子，其中红色棋子分别有 2、5、7 枚，但标签都掉了。你拿起一袋（内有 $r$ 枚红色棋子），有放回地抽取 {{ n }} 次，其中 $k = {{ k }}$ 次抽到红色（$x = 1$）。
family: bernoulli
parameters: ["r in {2, 5, 7}"]
given: {p: r/10, k: sum(x_i)}
summary: {n: 15, sum(x_i): 9}
expected: {r: 5}
random: {n: 11..19, r: [2, 5, 7]}
parts:
  lik: likelihood
  ratio:
    ask: number
    answer: (7/5)^k (3/5)^(n - k)
    prompt:
      en: Compute the likelihood ratio $L(7)/L(5)$.
      es: Calcula la razón de verosimilitudes $L(7)/L(5)$.
      zh: 计算似然比 $L(7)/L(5)$。
  bag: estimate
tests:
  lik: {correct: [(r/10)^9 (1 - r/10)^6, r^k (10 - r)^(n - k)], wrong: r^6 (10 - r)^9}
  ratio: {correct: 0.964, wrong: 1.037}
  bag: {correct: 5, wrong: 7, outside_range: 6}
