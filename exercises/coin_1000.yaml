title: {en: Ten times the tosses, es: Diez veces más lanzamientos, zh: 十倍的抛掷次数}
topic: proportions
level: intro
statement:
  en: |
    A machine tosses a coin {{ n }} times and records $k = {{ k }}$ heads. Each toss lands heads ($x = 1$) with
    probability $p$, independently of the rest. A friend tosses the same coin a tenth as often, and happens to get
    the same share of heads.
  es: |
    Una máquina lanza una moneda {{ n }} veces y registra $k = {{ k }}$ caras. Cada lanzamiento sale cara ($x = 1$)
    con probabilidad $p$, con independencia de los demás. Una amiga lanza la misma moneda diez veces menos y obtiene,
    por casualidad, la misma proporción de caras.
  zh: |
    一台机器把一枚硬币抛了 {{ n }} 次，记录到 $k = {{ k }}$ 次正面。各次抛掷相互独立，正面（$x = 1$）的概率为 $p$。
    一位朋友抛同一枚硬币，次数只有十分之一，正面的比例恰好相同。
family: bernoulli
given: {k: sum(x_i)}
summary: {n: 1000, sum(x_i): 550}
expected: {p: 0.55}
random: {p: 0.3..0.7}
parts:
  lik: likelihood
  value: estimate
  error: standard_error
  friend:
    ask: choice
    prompt:
      en: How does the machine's likelihood compare with your friend's?
      es: ¿Cómo es la verosimilitud de la máquina frente a la de tu amiga?
      zh: 与朋友的似然函数相比，机器的似然函数有何不同？
    options:
      narrower: {en: It peaks at the same place and is narrower., es: Tiene el máximo en el mismo punto y es más estrecha., zh: 峰的位置相同，但更窄。}
      wider: {en: It peaks at the same place and is wider., es: Tiene el máximo en el mismo punto y es más ancha., zh: 峰的位置相同，但更宽。}
      same: {en: It has exactly the same shape., es: Tiene exactamente la misma forma., zh: 形状完全相同。}
      moved: {en: It peaks closer to one half., es: Tiene el máximo más cerca de un medio., zh: 峰更靠近二分之一。}
    answer: narrower
tests:
  lik:
    correct: [p^550 (1-p)^450, "choose(1000, 550) p^550 (1-p)^450"]
    wrong: [p^55 (1-p)^45, p^550 (1-p)^449]
  value: {correct: 0.55}
  error: {correct: sqrt(0.55*0.45/1000), one_observation: sqrt(0.55*0.45)}
  friend: {correct: narrower, wrong: same}
