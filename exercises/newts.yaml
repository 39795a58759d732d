title: {en: Counting newts, es: Contando tritones, zh: 池塘里有多少蝾螈}
topic: restricted parameters
level: advanced
statement:
  en: |
    A pond holds an unknown number $N$ of newts. A warden catches $K = {{ K }}$, marks them and lets them go. A week later
    she catches $m = {{ m }}$ different newts at random, and finds that $x = {{ x[0] }}$ of them are marked.
  es: |
    En una charca vive un número desconocido $N$ de tritones. Una guarda captura $K = {{ K }}$, los marca y los suelta. Una
    semana después captura al azar $m = {{ m }}$ tritones distintos y ve que $x = {{ x[0] }}$ de ellos están marcados.
  zh: |
    池塘里蝾螈的数量 $N$ 未知。管理员捕到 $K = {{ K }}$ 只，做上标记后放回。一周后她随机捕到 $m = {{ m }}$ 只不同的蝾螈，发现其中 $x = {{ x[0] }}$ 只带有标记。
family: hypergeometric
given: {K: 24, m: 20}
data: [6]
expected: {N: 80}
random: {N: 110..170, K: [18, 24, 30, 36], m: [20, 25, 30]}
parts:
  lik: likelihood
  ratio:
    ask: formula
    answer: (N - K) (N - m)/(N (N - K - m + sum(x_i)))
    prompt:
      en: Simplify the ratio $L(N)/L(N-1)$. You may put in the numbers.
      es: Simplifica el cociente $L(N)/L(N-1)$. Puedes sustituir los números.
      zh: 化简比值 $L(N)/L(N-1)$，可代入数值。
  size:
    ask: estimate
    prompt:
      en: Find a value of $N$ that maximises the likelihood.
      es: Halla un valor de $N$ que maximice la verosimilitud.
      zh: 求一个使似然函数达到最大的 $N$。
solution:
  en: The ratio exceeds 1 while $N < Km/x$. When $Km/x$ is a whole number the ratio there is exactly 1, so two values tie.
  es: El cociente supera 1 mientras $N < Km/x$. Si $Km/x$ es entero, allí el cociente vale justo 1 y dos valores empatan.
  zh: 当 $N < Km/x$ 时比值大于 1。若 $Km/x$ 是整数，该处的比值恰为 1，于是有两个值同时达到最大。
tests:
  lik: {correct: "choose(24, 6) choose(N - 24, 14)/choose(N, 20)", wrong: (24/N)^6 (1 - 24/N)^14}
  ratio: {correct: (N - 24) (N - 20)/(N (N - 38)), wrong: (N - 24)/(N - 38)}
  size: {correct: [79, 80, "{79, 80}"], wrong: [78, 81]}
