marks:
  missing: "-"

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
  summary: "Los datos se resumen en {values}."
  in_file: Los datos, con {n}, están en el archivo {file}. Sus columnas son {columns}.
  count: "{column} indica cuántas veces se observó la fila."
  censored: Cuando {column} vale 1, solo se sabe que el valor real supera {x}.
  lower: De cada valor solo se sabe que está entre {column} y {upper}.
  truncated: Cada valor se observó solo porque superaba {column}.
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
