title: {en: Dropping phones, es: Caídas de teléfonos, zh: 手机跌落试验}
topic: unusual maxima
level: advanced
statement:
  en: |
    A laboratory drops {{ n }} phones, each from a different height $t$ in metres, and notes whether the screen cracks
    ($x = 1$). The drops are independent, and the log-odds of a crack are $a + bt$.
  es: |
    Un laboratorio deja caer {{ n }} teléfonos, cada uno desde una altura $t$ distinta, en metros, y anota si se rompe la
    pantalla ($x = 1$). Las caídas son independientes y el logit de la probabilidad de rotura es $a + bt$.
  zh: |
    实验室让 {{ n }} 部手机分别从不同高度 $t$（米）跌落，并记录屏幕是否碎裂（$x = 1$）。各次跌落相互独立，碎裂的对数几率为 $a + bt$。
family: bernoulli
parameters: [a, b]
given: {p: 1/(1 + exp(-(a + b t)))}
data:
  t: [0.5, 0.8, 1.1, 1.4, 1.7, 2.0]
  x: [0, 0, 0, 1, 1, 1]
expected: {b: DNE}
parts:
  loglik: log_likelihood
  trial:
    ask: number
    answer: prod(1/(1 + exp((1 - 2 x_i) (8 t_i - 10))))
    prompt:
      en: Compute the likelihood at $a = -10$, $b = 8$.
      es: Calcula la verosimilitud en $a = -10$, $b = 8$.
      zh: 计算 $a = -10$、$b = 8$ 时的似然函数值。
  slope: {ask: estimate, of: b, points: 2}
solution:
  en: A height of 1.25 m separates the cracked screens from the whole ones. Along $a = -1.25b$ the likelihood tends to 1 as $b$ grows, and never gets there.
  es: La altura de 1,25 m separa las pantallas rotas de las intactas. Sobre $a = -1.25b$ la verosimilitud tiende a 1 al crecer $b$, sin llegar nunca.
  zh: 1.25 米的高度把碎裂与完好的屏幕完全分开。沿直线 $a = -1.25b$，似然函数随 $b$ 增大而趋于 1，但永远达不到。
tests:
  loglik: {correct: sum(x_i (a + b t_i) - ln(1 + exp(a + b t_i)))}
  trial: {correct: 0.557}
  slope: {correct: [DNE, does not exist], wrong: [8, 150]}
