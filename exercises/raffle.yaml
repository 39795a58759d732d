title: {en: Raffle tickets, es: Papeletas de una rifa, zh: 抽奖券}
topic: restricted parameters
level: core
statement:
  en: |
    A drum holds raffle tickets numbered from 1 to $N$. The host draws {{ n }} times, reads out the number and puts the
    ticket back. You would like to know how many tickets there are.
  es: |
    Un bombo contiene papeletas numeradas del 1 al $N$. La presentadora hace {{ n }} extracciones; cada vez lee el número y
    devuelve la papeleta. Quieres saber cuántas papeletas hay.
  zh: |
    抽奖箱里有编号为 1 到 $N$ 的奖券。主持人抽了 {{ n }} 次，每次读出号码后把奖券放回。你想知道一共有多少张奖券。
family: discrete_uniform
data: [212, 47, 158, 301, 96, 23]
expected: {N: max(x_i)}
random: {n: 5..8, N: 200..600}
parts:
  lik: likelihood
  formula: estimator
  value: estimate
  moments: moment_estimator
  mean: {ask: estimate, of: E(X), tolerance: 1 dp}
tests:
  lik: {correct: [N^(-n) I(N >= max(x)), 1/N^6], one_observation: 1/N}
  formula: {correct: max(x), moments: 2 xbar - 1}
  value: {correct: 301, moments: 278, wrong: 302}
  moments: {correct: 2 xbar - 1, wrong: 2 xbar}
  mean: {correct: 151, wrong: 139.5}
