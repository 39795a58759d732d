title: {en: Two heads in two tosses, es: Dos caras en dos lanzamientos, zh: 两次抛掷，两次正面}
topic: boundaries
level: intro
statement:
  en: |
    You toss an ordinary-looking coin twice, and it lands heads ($x = 1$) both times. Let $p$ be its probability
    of heads.
  es: |
    Lanzas dos veces una moneda de aspecto corriente y las dos sale cara ($x = 1$). Sea $p$ su probabilidad de cara.
  zh: |
    你把一枚看上去很普通的硬币抛了两次，两次都是正面（$x = 1$）。记正面朝上的概率为 $p$。
family: bernoulli
data: [1, 1]
expected: {p: 1}
parts:
  lik: likelihood
  value: estimate
  lesson:
    ask: choice
    prompt:
      en: What should you make of the fitted model's forecast for the next toss?
      es: ¿Qué cabe pensar de lo que el modelo ajustado predice para el siguiente lanzamiento?
      zh: 应当如何看待拟合的模型对下一次抛掷的预测？
    options:
      overfit: {en: It follows a tiny sample too closely., es: Se ajusta demasiado a una muestra diminuta., zh: 它过度拟合了一个很小的样本。}
      certain: {en: It is as sure as it would be after a thousand tosses., es: Es tan fiable como tras mil lanzamientos., zh: 它和抛一千次之后的预测一样可靠。}
      due: {en: It allows for tails being due., es: Tiene en cuenta que ya toca cruz., zh: 它考虑到了下一次该出反面了。}
    answer: overfit
solution:
  en: The estimate rules tails out after only two tosses. Fitting the data best is not the same as predicting well.
  es: La estimación descarta la cruz tras solo dos lanzamientos. Ajustarse mejor a los datos no es predecir mejor.
  zh: 仅凭两次抛掷，估计就排除了出现反面的可能。对数据拟合得最好，并不等于预测得好。
tests:
  lik: {correct: p^2, wrong: p (1 - p)}
  value: {correct: 1, wrong: [0.5, 0.75]}
  lesson: {correct: overfit, wrong: due}
