syntax:
  at: "En el carácter {place}: {message}"
  too_long: "La respuesta tiene más de {limit} caracteres."
  too_deep: "La respuesta tiene más de {limit} niveles de anidamiento."
  too_many_steps: "La cadena tiene más de {limit} pasos. Da solo los últimos."
  too_much_work: "Estas sumas anidadas son demasiado grandes. Simplifícalas."
  near_name: "«{typed}» no es un nombre válido aquí. ¿Querías decir «{suggestion}»?"
  unknown_name: "«{typed}» no es un nombre válido aquí. Usa los símbolos de la hoja, sin palabras ni unidades."
  unexpected: "No se esperaba «{typed}» aquí. ¿Falta algo antes?"
  unfinished: "La fórmula termina antes de tiempo. Falta algo tras el último signo."
  unclosed: "«{typed}» no se cierra. Añade el paréntesis de cierre."
  unopened: "«{typed}» no cierra nada, o cierra un paréntesis vacío."
  two_numbers: "Hay dos números seguidos. Pon * entre ellos o quita el espacio."
  two_answers: "Parece haber más de una respuesta. Da solo una."
  one_value: "Aquí hace falta una fórmula, no una lista ni una desigualdad."
  no_argument: "«{typed}» necesita un argumento, como en ln(x)."
  arguments: "«{typed}» lleva {count} argumento(s). Revisa las comas."
  no_condition: "«{typed}» necesita una condición, como en I(x > 0)."
  dots: "No queda claro qué abrevian los puntos. Escribe sum(x_i) o prod(x_i)."
  variance: "«{typed}» divide entre n - 1 en R y entre n en NumPy. Escribe la suma: sum((x_i - xbar)^2)/n."
  not_a_number: "Aquí hace falta un número. Sustituye los valores y no uses símbolos."
  not_an_interval: "Aquí hace falta un intervalo, como [1.2, 3.4] o 2.3 ± 1.1."
  no_option: "Responde con una letra, de la A a la {last}."
  group_outside_sum: "Las observaciones de un grupo van dentro de una suma o una media, como en sum(x_A)."
  impossible: "Los supuestos no pueden cumplirse a la vez."
marks:
  correct: "Correcto."
  follow_through: "Se deduce bien de tu respuesta anterior, que no es correcta."
  wrong: "No es correcto."
  missing: "Sin respuesta."
  review: "Tu docente revisará esta respuesta."
  none: "no existe"
  none_pattern: '((el )?(emv|m[aá]ximo|estimador) )?no (existe|hay)( (el )?(emv|m[aá]ximo|estimador))?'
  two_readings: "También puede leerse como {other}. Es correcta si lo es alguna de las dos lecturas."
  from_rounded: "Se deduce de tu respuesta anterior redondeada."
  disproved: "Coincide numéricamente, pero el álgebra encuentra una diferencia mínima."
  broken_chain: "El último paso es correcto, pero un paso anterior de la cadena no es igual a él."
  one_value: "Da un solo valor."
  not_finite: "Esto no tiene un valor finito."
  indicator: "Revisa la función indicadora: debe valer 1 justo cuando los datos son posibles."
  parameter_in_estimator: "Un estimador es una fórmula que solo usa la muestra, sin el parámetro desconocido."
  number_for_formula: "Un estimador es una fórmula válida para cualquier muestra, no el número de la tuya."
  no_value: "Con {where}, tu fórmula no tiene valor."
  example: "Con {where}, tu fórmula da {yours}, pero debería dar {right}."
  example_change: "Al pasar de {start} a {end}{sample}, tu fórmula cambia en {yours}, pero debería cambiar en {right}."
  example_ratio: "Al pasar de {start} a {end}{sample}, tu fórmula se multiplica por {yours}, pero debería hacerlo por {right}."
diagnoses:
  reciprocal: "Revisa qué va en el numerador y cómo aparece el parámetro en la densidad de la hoja."
  n_minus_one: "La máxima verosimilitud no corrige el sesgo. Mira entre qué divide la ecuación de verosimilitud."
  variance_for_sd: "Esto es una varianza. Revisa qué medida de dispersión se pide."
  sd_for_variance: "Esto es una desviación típica. Revisa qué medida de dispersión se pide."
  count_for_proportion: "Esto es un recuento. Una probabilidad está entre 0 y 1."
  complement: "Revisa de qué suceso es la probabilidad."
  sign: "Revisa los signos."
  moments: "Esta es la estimación por el método de los momentos. Aquí la verosimilitud tiene su máximo en otro punto."
  log_base: "Usa logaritmos naturales."
  one_observation: "Esto vale para una observación. La pregunta se refiere a toda la muestra."
  local_maximum: "Es un máximo local de la verosimilitud, pero no el más alto."
  outside_range: "Este valor está fuera del rango posible."
  ignored_censoring: "Hay observaciones censuradas. Piensa en qué información aporta cada una."
  rounding: "Estás cerca. Conserva más cifras, también en los pasos intermedios."
  brackets: "Revisa los paréntesis: mira cómo se ha leído tu respuesta."
  authors: "Es un error frecuente. Repasa los pasos."

sheet:
  name: "Nombre:"
  id: "Identificador:"
  code: "Código de la hoja:"
  point: "{points} punto"
  points: "{points} puntos"
  instructions: Escribe tus respuestas en las casillas; este navegador conserva un borrador. Después, **guárdalas** y entrega el archivo `answers.txt`.
  file_instructions: Escribe cada respuesta en `answers.txt`, tras el nombre de su apartado, y entrega ese archivo.
  typing_title: Cómo escribir las respuestas
  typing: |
    | Para | Escribe |
    |---|---|
    | Un número | `0.385`, `0,385`, `5/13` o `3.85e-1` |
    | Productos y potencias | `2 theta (1 - theta)^3` o `2*theta*(1-theta)**3` |
    | Funciones | `ln(a)`, `exp(a)`, `sqrt(a)`, `choose(n, k)`; `log` también es el logaritmo natural |
    | La muestra | `n`, `xbar`, `sum(x_i^2)`, `prod(x_i)`, `min(x)`, `max(x)` |
    | Un intervalo o varios valores | `[2, 6]`, `4 ± 2`, `{{49, 50}}` |
    | Si no hay máximo | `no existe` |

    También puedes usar LaTeX y letras griegas.
  symbols: "Símbolos para las fórmulas:"
  copy: Copiar los datos
  copied: Copiados
  download: Descargar {file}
  save: Guardar answers.txt
  progress: "{done} de {total} respondidas"
  saved: Guardado en tus descargas. Ahora entrégalo.
  changed: Hay cambios sin guardar. Vuelve a guardar.
  no_draft: Este navegador no conserva borradores. Guarda antes de cerrar la página.
  no_script: Sin JavaScript, esta página no puede guardar. Escribe tus respuestas en `answers.txt`.
  data: "Los datos, con {n}:"
  single: La única observación es {value}.
  summary: "Los datos se resumen en {values}."
  in_file: Los datos, con {n}, están en el archivo {file}. Sus columnas son {columns}.
  count: La frecuencia ({column}) indica cuántas veces se observó cada entrada. En las fórmulas, una suma recorre las $n$ observaciones.
  sizes: En las fórmulas, {example} es el número de observaciones con esa etiqueta.
  censored: Cuando {column} vale 1, solo se sabe que el valor real supera {x}.
  lower: De cada valor solo se sabe que está entre {column} y {upper}.
  truncated: Cada valor se observó solo porque superaba su umbral ({column}).
  group: "Grupo {label} ({by})"
  header_count: "frecuencia ({column})"
  header_censored: "censura ({column})"
  header_lower: "desde ({column})"
  header_upper: "hasta ({column})"
  header_truncated: "umbral ({column})"
  comma: ", "
  space: " "

statuses:
  correct: ✓ Correcta
  follow_through: ◐ Coherente con tu respuesta anterior
  wrong: ✗ Incorrecta
  unreadable: "? No se pudo leer"
  missing: – Sin respuesta
  review: … La revisará tu docente

feedback:
  title: Corrección
  total: "Tu puntuación:"
  score: "{points} / {total}"
  question: El enunciado y tus datos
  typed: "Escribiste:"
  key: "Respuesta correcta:"

key:
  title: Clave de respuestas
  student: Estudiante
  name: Nombre
  staff: Solo para docentes. Un número es correcto dentro del margen indicado a su lado.
  everyone: Igual para todos

practice:
  language: Español
  title: Práctica de máxima verosimilitud
  introduction: Elige un ejercicio. No se registra nada.
  all: Todos los ejercicios
  intro: Primeros pasos
  core: Fundamentales
  advanced: Avanzados
  other: Ejercicios
  check: Comprobar
  solution: Ver la solución
  another: Probar con otros datos
  offline: El servidor de práctica se ha detenido. Vuelve a ejecutar grader practice.
  broken: Este ejercicio tiene un error
  mend: Corrige el archivo y guárdalo. La página se recargará sola.

answers:
  intro: |-
    Escribe cada respuesta tras su =, en una sola línea. Las líneas que empiezan por # se ignoran.
    Para ver cómo se leen tus respuestas, ejecuta: grader validate answers.txt
  stray: "Esta línea no responde a ningún apartado de tu hoja y se ha ignorado: {text}"
  meant: "(¿querías decir {name}?)"
  repeated: Este apartado tiene dos respuestas distintas.
  spreadsheet: Parece que una hoja de cálculo ha convertido esta respuesta en una fecha o en un error.
  shifted: Esta fila tiene más celdas que columnas tiene la tabla, así que sus respuestas pueden estar desplazadas.
  outdated: Puede ser la respuesta a una hoja anterior, cuyos datos se sustituyeron.
  held: Tu entrega aún no se ha corregido.
  overridden: Tu docente ha fijado esta nota.
  total: Tu docente ha fijado tu nota total en {points}.
  read: se lee como
  blank: en blanco
  unreadable: no se puede leer
  other_sheet: "El archivo dice {key} = {found}, pero la hoja de esta carpeta tiene {wanted}."
  tally: "Leídas: {read}; en blanco: {missing}; ilegibles: {unreadable}. Esto no indica si son correctas."

report:
  title: Informe de la clase
  graded: Corregidas
  review: Por revisar
  missing: Sin entregar
  attention: Requiere revisión
  nothing: Nada.
  settle: Arregla la entrega o añade una fila al archivo de ajustes (overrides) junto a la tarea. Después vuelve a corregir.
  unmatched: Entregas que no corresponden a nadie
  unanswered: "Nadie respondió estos apartados. Si las respuestas llegaron en una tabla, revisa los títulos de sus columnas:"
  scores: Notas
  percent: Nota (%)
  students: Estudiantes
  centre: "Entregas corregidas: media {mean} %, mediana {median} %."
  parts: Apartados
  part: Apartado
  difficulty: Puntos obtenidos
  discrimination: Discriminación
  measures: >-
    En un apartado difícil se obtiene una proporción baja de los puntos. La discriminación es la correlación entre sus
    puntos y los del resto de la hoja: si en una clase grande es casi nula o negativa, conviene releer la pregunta.
  mistakes: Errores más frecuentes
  unreadable: Respuestas ilegibles
  example: Ejemplo
  copied: Respuestas que encajan con los datos de otra persona
  caution: El aviso no cambia ninguna nota. Es un motivo para preguntar, no una prueba, y no dice nada contra la otra persona.
  stray: Líneas ignoradas
  override: Ajustes manuales
  other_files: "Sin corregir:"
  more: "Hay {count} más en results.json."

model:
  support: "Aquí {condition}."
  ranges: "{unknowns}, con {ranges}"
  title: Estimación de {unknowns}
  sample: Los datos son observaciones independientes de {family}.
  independent: Las observaciones son independientes y cada una sigue {family}.
  this: la distribución siguiente
  unknown: El parámetro desconocido es {values}.
  unknowns: Los parámetros desconocidos son {values}.
  whole: Solo se admiten números enteros para {values}.
  grouped: Cada grupo ({by}) tiene su propio valor de {values}.
  known: Se sabe que {values}.
  shorthands: Puedes escribir {values}.
  comma: ", "
  pair: "{first} y {last}"
  and: "y"
  or: o
  otherwise: en otro caso

families:
  bernoulli: una distribución de Bernoulli
  binomial: una distribución binomial
  geometric: una distribución geométrica
  negative_binomial: una distribución binomial negativa
  poisson: una distribución de Poisson
  hypergeometric: una distribución hipergeométrica
  discrete_uniform: una distribución uniforme discreta
  exponential: una distribución exponencial
  normal: una distribución normal
  lognormal: una distribución lognormal
  uniform: una distribución uniforme
  gamma: una distribución gamma
  beta: una distribución beta
  weibull: una distribución de Weibull
  pareto: una distribución de Pareto
  laplace: una distribución de Laplace
  cauchy: una distribución de Cauchy
  logistic: una distribución logística
  rayleigh: una distribución de Rayleigh
  gumbel: una distribución de Gumbel
  inverse_gaussian: una distribución gaussiana inversa

asks:
  likelihood: Escribe la verosimilitud {L}.
  likelihood_derivative: Halla la derivada de la verosimilitud, {dL}.
  log_likelihood: Escribe la log-verosimilitud {l}.
  score: Halla la función de puntuación (score) {dl}, la derivada de la log-verosimilitud.
  second_derivative: Halla la segunda derivada de la log-verosimilitud, {ddl}.
  information: Halla la información de Fisher esperada sobre {of} en toda la muestra.
  estimator: Halla el estimador de máxima verosimilitud de {of}.
  moment_estimator: Halla el estimador de {of} por el método de los momentos.
  estimate: Calcula la estimación de máxima verosimilitud de {of}.
  moment_estimate: Calcula la estimación de {of} por el método de los momentos.
  standard_error: Calcula el error estándar de la estimación de {of}, a partir de la información observada.
  interval: Calcula un intervalo de confianza de Wald al {level} % para {of}, a partir de la información observada.
  max_log_likelihood: Calcula el máximo de la log-verosimilitud, con las constantes incluidas.
  aic: Calcula el criterio de información de Akaike (AIC), con las constantes incluidas.
  other: Escribe tu respuesta.
  quantile: "{symbol} (el cuantil {level})"
  as_formula: Una fórmula
  as_estimator: Una fórmula de la muestra, válida para cualesquiera datos
  as_number: Un número
  as_interval: Un intervalo `[a, b]`
  as_choice: Una letra
  kind_and_precision: "{kind}, {precision}"
  to_sf: con {amount} cifras significativas
  to_sf_1: con 1 cifra significativa
  to_dp: con {amount} decimales
  to_dp_1: con 1 decimal
  to_within: con un error máximo de {amount}
  to_exact: sin redondear

solution:
  title: Solución detallada
  likelihood_title: La verosimilitud
  product_of_densities: Las observaciones son independientes, así que la verosimilitud es el producto de sus densidades.
  product_of_probabilities: Las observaciones son independientes, así que la verosimilitud es el producto de sus probabilidades.
  factor_censored: Una observación censurada aporta, en cambio, la probabilidad de superar su valor, $P(X > x_i)$.
  factor_lower: Un valor del que solo se conoce el intervalo aporta la probabilidad de ese intervalo.
  factor_truncated: Cada factor se divide por la probabilidad de ser observado, es decir, de superar el umbral.
  factor_count: Cada entrada de la tabla cuenta tantas veces como se observó.
  cell_counts: Denotamos con {example}, etcétera, el número de veces que aparece cada resultado.
  group_counts: Denotamos con {example}, etcétera, el tamaño de cada grupo.
  inside: Esto solo vale si {limits} para todas las observaciones. En otro caso los datos son imposibles y la verosimilitud es 0.
  inside_one: "Esto solo vale si {limits}. En otro caso la observación es imposible y la verosimilitud es 0."
  log_likelihood_title: La log-verosimilitud
  logarithm: El logaritmo es creciente, así que no mueve el máximo, y convierte el producto en una suma.
  here: En estos datos {values}, luego
  each_interval: "Con un término por cada intervalo de la tabla:"
  any_of: Cualquier valor de {values} es correcto.
  constant: constante
  letters: "Para abreviar, escribimos {values}."
  for_all: "para todo"
  open_interval: "Si un intervalo tiene un extremo infinito, su término es un límite, aquí y en las derivadas."
  too_long: "La derivada respecto de {name} no tiene una fórmula breve, y se deja al ordenador."
  profile: "Ahora tomamos {values}."
  root: "La derivada se anula en"
  clamped: "Cuando esa raíz queda fuera del intervalo permitido, la sustituye el extremo más cercano:"
  second_derivatives: "Las segundas derivadas son"
  only_root: "La derivada no se anula en ningún otro punto, así que la verosimilitud crece hasta aquí y luego decrece: el máximo es global."
  by_computer: "El valor se calcula con un ordenador a partir de la distribución ajustada."
  without_score_title: Búsqueda directa del máximo
  endpoint_low: "La verosimilitud disminuye al crecer {name}, así que tomamos el menor {name} con el que los datos aún son posibles:"
  endpoint_high: "La verosimilitud crece con {name}, así que tomamos el mayor {name} con el que los datos aún son posibles:"
  endpoint: La verosimilitud solo es positiva para los valores de {name} que dejan todas las observaciones dentro del soporte.
  edge_low: La verosimilitud ya decrece en el menor valor permitido de {name}, así que el máximo está en ese extremo.
  edge_high: La verosimilitud sigue creciendo en el mayor valor permitido de {name}, así que el máximo está en ese extremo.
  median: La log-verosimilitud tiene un punto anguloso en cada observación. Crece mientras hay más observaciones por encima de {name} que por debajo, y después decrece, así que su máximo está en la mediana.
  flat: La verosimilitud se mantiene en su nivel más alto en todo un intervalo de valores de {name}.
  any_value: "Cualquier valor de este intervalo es una estimación de máxima verosimilitud:"
  tie: "Varios valores comparten el máximo, y cualquiera de ellos es correcto:"
  choices: Solo se admiten unos pocos valores de {name}, así que comparamos la verosimilitud en cada uno.
  integers: Como {name} es un número entero, comparamos la verosimilitud en valores vecinos.
  largest: Elegimos la mayor.
  score_title: La función de puntuación
  differentiate: "Derivamos respecto de {name}:"
  digamma: La función digamma es {formula}.
  one_observation: Con una sola observación, la verosimilitud es su probabilidad, o su densidad, vista como función del parámetro.
  solving_title: Resolución
  set_to_zero: "En un máximo interior la derivada se anula:"
  set_to_zero_many: "En un máximo interior se anulan todas las derivadas:"
  solve: Despejamos y sustituimos los datos.
  solve_many: Resolvemos el sistema y sustituimos los datos.
  numerical: En un máximo interior la derivada se anula. Al resolver esa ecuación numéricamente, por ejemplo con el método de Newton, se obtiene
  numerical_many: En un máximo interior se anulan todas las derivadas. Al resolver el sistema numéricamente, por ejemplo con el método de Newton, se obtiene
  kinked: La verosimilitud tiene puntos angulosos, así que comparamos su valor en cada uno y en los máximos intermedios. El mayor se alcanza en
  check_title: ¿Es un máximo?
  second_derivative: La segunda derivada es
  negative: En la estimación {value}, así que la curva es cóncava allí y hay un máximo local.
  hessian: En las estimaciones, la matriz de segundas derivadas (la hessiana) es
  definite_two: Como {first} y {determinant}, es definida negativa y hay un máximo local.
  definite: Todos sus autovalores son negativos (el mayor es {largest}), así que hay un máximo local.
  local: La verosimilitud también tiene máximos locales en {place}, pero allí su logaritmo es menor en {drop} o más.
  concave: La segunda derivada nunca es positiva, así que la log-verosimilitud es cóncava y este máximo es global.
  global: La verosimilitud no es mayor en ningún otro punto, extremos incluidos, así que el máximo es global.
  no_maximum_title: No hay máximo
  none: La verosimilitud sigue creciendo cuando un parámetro crece sin límite o se acerca a un valor no permitido. Para cualquier valor que se proponga hay otro más verosímil, así que la estimación de máxima verosimilitud **no existe**.
  several_roots: La derivada se anula en varios puntos, y una búsqueda numérica solo encuentra el cercano a su punto de partida. Partiendo de muchos puntos y comparando las verosimilitudes se obtiene
  many_starts: "Buscamos numéricamente desde muchos puntos de partida y comparamos las verosimilitudes."
  closed: "El extremo del soporte se incluye en él: el valor de una densidad en un punto no cambia ninguna probabilidad."
  from_cdf: La densidad es la derivada de la función de distribución.
  quantile: El cuantil es la solución de {equation}.
  remarks: Comentarios
  answers: Respuestas
  invariance: Por invariancia, sustituimos los parámetros por sus estimaciones.
  expected_information: Tomamos la esperanza de la segunda derivada, cambiada de signo.
  observed_information: La información observada es {value}.
  covariance: La inversa de la información observada $J = -H$ estima las covarianzas.
  delta: Por el método delta, con {function},
  moments: "Igualamos los momentos del modelo a los de la muestra:"

plots:
  log_likelihood: La log-verosimilitud y su máximo.
  likelihood: La verosimilitud, en proporción a su máximo.
  narrowing: Los mismos datos repetidos 4 y 16 veces. El pico se estrecha al crecer n.
  slice: La log-verosimilitud de {name}, con los demás parámetros en sus estimaciones.
  no_maximum: La log-verosimilitud no alcanza un máximo.
  contours: Curvas de nivel de la log-verosimilitud, para confianzas aproximadas del 50, 80, 95 y 99 %.
  yours: "la tuya: {value}"
  your_point: la tuya
  of_group: "{group}. {caption}"
  histogram: Histograma de los datos.
  histogram_fitted: La densidad ajustada sobre el histograma de los datos.
  bins: Las observaciones de cada intervalo acotado.
  bins_fitted: La densidad ajustada sobre las observaciones de cada intervalo acotado.
  frequencies: La proporción de los datos en cada valor.
  frequencies_fitted: Proporciones observadas (barras) y probabilidades ajustadas (puntos).
  scatter: Los datos.
  scatter_fitted: Los datos y la media ajustada.
  survival: La estimación de Kaplan–Meier de la supervivencia.
  survival_fitted: Supervivencia según Kaplan–Meier (escalones) y según el modelo ajustado (trazos).
  distribution: La distribución cuando {values}.
  density: densidad
  share: probabilidad
  surviving: supervivencia

export:
  read: "Lee tu hoja: [sheet.md](sheet.md) aquí, o `sheet.html` en un navegador. Los datos son solo tuyos."
  answer: Escribe tus respuestas en [answers.txt](answers.txt).
  push: Haz commit y push.
  on_push_read: Cada push muestra cómo se leen tus respuestas. La marca verde indica que se pueden leer, no que sean correctas.
  on_push_marks: Cada push corrige tus respuestas, para practicar.
  locally: "Para ver cómo se leen antes del push, con Python 3.11 o posterior:"
  decimal: Escribe un número decimal, no una fracción ni una fórmula
  lower: "Extremo inferior:"
  upper: "Extremo superior:"
  only_lower: Da solo el extremo inferior.
  only_upper: Da solo el extremo superior.
  own_data: Cada pregunta tiene sus propios datos, aunque el enunciado sea el mismo. Usa los que aparecen en la pregunta.
  readings: Cómo se han leído tus respuestas (no si son correctas)
  not_marked: Sin corregir. Vuelve a entregar o avisa a tu docente
  needs_review: Algunas respuestas no se han podido corregir. Vuelve a entregar o avisa a tu docente
  no_answers: Entrega un solo answers.txt en texto plano, el de tu propia hoja (student = {student}, code = {code}).
  unknown: No hay ninguna hoja para {account}. Tu docente debe añadir esta dirección a la lista de clase.
  group: Cada estudiante tiene sus propios datos, así que entrega de forma individual, no en grupo.
