title: {en: The claw machine, es: La máquina de gancho, zh: 抓娃娃机}
topic: counts
level: intro
statement:
  en: |
    At a fair, {{ n }} friends each play a claw machine until they win a toy. They note the number of tries $x$,
    the winning one included. Every try wins with the same probability $p$, independently of the others.
  es: |
    En una feria, {{ n }} amigos juegan a una máquina de gancho hasta que cada uno gana un peluche. Anotan el número
    de intentos $x$, incluido el que gana. Cada intento gana con la misma probabilidad $p$, con independencia de los demás.
  zh: |
    游园会上，{{ n }} 位朋友各自玩抓娃娃机，直到抓到一个为止，并记下尝试次数 $x$（含成功的那一次）。各次尝试相互独立，成功的概率都是 $p$。
family: geometric
given: {t: 3}
data: [3, 7, 1, 4, 2, 9, 5, 1]
expected: {p: 1/xbar}
random: {n: 7..12, p: 0.12..0.3, t: 3..5}
parts:
  lik: likelihood
  score: score
  formula: estimator
  value: estimate
  unlucky:
    ask: estimate
    of: P(X > t)
    prompt:
      en: Estimate the probability that a player needs more than $t = {{ t }}$ tries.
      es: Estima la probabilidad de que alguien necesite más de $t = {{ t }}$ intentos.
      zh: 估计一位玩家需要尝试超过 $t = {{ t }}$ 次的概率。
    mistakes:
      at_least:
        answer: P(X >= t)
        message:
          en: Check whether winning on try number t belongs to the event.
          es: Comprueba si ganar en el intento número t forma parte del suceso.
          zh: 请检查“恰在第 t 次成功”是否属于该事件。
tests:
  lik: {correct: [p^8 (1-p)^24, p^n (1-p)^(sum(x_i) - n)], wrong: p^8 (1-p)^32}
  score: {correct: 8/p - 24/(1-p), wrong: 8/p + 24/(1-p)}
  formula: {correct: n/sum(x_i), reciprocal: xbar, wrong: 1/(1 + xbar)}
  value: {correct: 1/4, reciprocal: 4, complement: 0.75}
  unlucky: {correct: 27/64, at_least: 9/16, complement: 0.578}
