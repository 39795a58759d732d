title: {en: Worn hinges, es: Bisagras desgastadas, zh: 铰链的磨损}
topic: incomplete data
level: advanced
statement:
  en: |
    A rig opens and shuts {{ n }} cupboard hinges until they break, or until the test ends at 90 thousand cycles.
    Take the lifetimes, in thousands of cycles, to be independent and Weibull, with shape $k$ and scale $\lambda$.
    You will need a computer.
  es: |
    Una máquina abre y cierra {{ n }} bisagras hasta que se rompen, o hasta que el ensayo termina a los 90 mil ciclos.
    Supón que las duraciones, en miles de ciclos, son independientes y de Weibull, con forma $k$ y escala $\lambda$.
    Necesitarás un ordenador.
  zh: |
    试验台反复开合 {{ n }} 个柜门铰链，直到损坏或在 9 万次（90 千次）时终止试验。假设各寿命（千次）相互独立，服从形状参数为 $k$、尺度参数为 $\lambda$ 的威布尔分布。本题需要用到计算机。
family: weibull
data: hinges.csv
random: {k: 2..3.5, lambda: 70..85, decimals: 1}
parts:
  k: estimate
  lambda: estimate
  wald: {ask: interval, of: k}
  warranty:
    ask: estimate
    of: quantile(0.1)
    tolerance: 1 dp
    prompt:
      en: Estimate the number of thousands of cycles that 90% of hinges survive.
      es: Estima cuántos miles de ciclos aguanta el 90 % de las bisagras.
      zh: 估计 90% 的铰链能够承受的循环次数（千次）。
tests:
  k: {correct: 2.683, ignored_censoring: 4.049}
  lambda: {correct: 85.28}
  wald: {correct: "[1.641, 3.725]"}
  warranty: {correct: 36.86, wrong: 116.4}
