marks:
  missing: "-"

sheet:
  name: "Name:"
  id: "Student ID:"
  code: "Sheet code:"
  point: "{points} point"
  points: "{points} points"
  instructions: Type your answers in the boxes; this browser keeps a draft. Then **save** them and hand in the file `answers.txt`.
  file_instructions: Write each answer in `answers.txt`, after the name of its part, and hand in that file.
  typing_title: How to type answers
  typing: |
    | For | Type |
    |---|---|
    | A number | `0.385`, `5/13` or `3.85e-1` |
    | Products and powers | `2 theta (1 - theta)^3` or `2*theta*(1-theta)**3` |
    | Functions | `ln(a)`, `exp(a)`, `sqrt(a)`, `choose(n, k)`; `log` is natural too |
    | The sample | `n`, `xbar`, `sum(x_i^2)`, `prod(x_i)`, `min(x)`, `max(x)` |
    | An interval, or several values | `[2, 6]`, `4 ± 2`, `{{49, 50}}` |
    | No maximum | `does not exist` |

    LaTeX and Greek letters work too.
  symbols: "Symbols for formulas:"
  copy: Copy the data
  copied: Copied
  download: Download {file}
  save: Save answers.txt
  progress: "{done} of {total} answered"
  saved: Saved among your downloads. Now hand it in.
  changed: Changed since you saved. Save again.
  no_draft: This browser keeps no draft. Save before you close the page.
  no_script: This page cannot save without JavaScript. Write your answers in `answers.txt` instead.
  data: "The data, with {n}:"
  summary: "The data are summarised by {values}."
  in_file: The data, with {n}, are in the file {file}. Its columns are {columns}.
  count: "{column} says how many times the row was observed."
  censored: Where {column} is 1, the true value is known only to exceed {x}.
  lower: Each value is known only to lie between {column} and {upper}.
  truncated: Each value was seen only because it exceeded {column}.
  comma: ", "
  space: " "

statuses:
  correct: ✓ Correct
  follow_through: ◐ Follows from your earlier answer
  wrong: ✗ Not correct
  unreadable: "? Could not be read"
  missing: – No answer
  review: … Your instructor will look at this

feedback:
  title: Feedback
  total: "Your mark:"
  score: "{points} / {total}"
  question: The question and your data
  typed: "You typed:"
  key: "Right answer:"

key:
  title: Answer key
  student: Student
  name: Name
  staff: For staff only. A number is right within the margin shown beside it.
  everyone: The same for everyone

practice:
  language: English
  title: Maximum-likelihood practice
  introduction: Pick an exercise. Nothing is recorded.
  all: All exercises
  intro: First steps
  core: Core
  advanced: Advanced
  other: Exercises
  check: Check
  solution: Show the solution
  another: Try another
  offline: The practice server has stopped. Run grader practice again.
  broken: This exercise has a fault
  mend: Mend the file and save it. This page then reloads.

answers:
  intro: |-
    Write each answer after its =, on one line. Lines that start with # are ignored.
    To see how your answers are read, run: grader validate answers.txt
  stray: "This line answers no part of your sheet and was ignored: {text}"
  meant: "(did you mean {name}?)"
  repeated: This part is answered twice, in different ways.
  spreadsheet: A spreadsheet seems to have turned this answer into a date or an error.
  shifted: This row has more cells than the table has columns, so its answers may be in the wrong ones.
  outdated: This may answer an earlier sheet, whose data were replaced.
  held: Your submission has not been marked yet.
  overridden: Your instructor set this mark.
  total: Your instructor has set your total to {points}.
  read: read as
  blank: blank
  unreadable: cannot be read
  other_sheet: "The file says {key} = {found}, but this folder's sheet has {wanted}."
  tally: "{read} read, {missing} blank, {unreadable} unreadable. This does not say whether they are right."

report:
  title: Class report
  graded: Graded
  review: To review
  missing: Not handed in
  attention: Needs review
  nothing: Nothing.
  settle: Mend the submission, or add a row to the overrides file beside the assignment. Then grade again.
  unmatched: Submissions that match no student
  scores: Scores
  percent: Score (%)
  students: Students
  centre: "Graded students: mean {mean}%, median {median}%."
  parts: Parts
  part: Part
  difficulty: Points earned
  discrimination: Discrimination
  measures: >-
    A difficult part has a low share of points earned. Discrimination is the correlation between a part's points and
    those on the rest of the sheet: if it is near zero or negative in a large class, read the question again.
  mistakes: Commonest mistakes
  unreadable: Unreadable answers
  example: Example
  copied: Answers that fit a classmate's data
  caution: A flag changes no mark. It is a reason to ask, not proof, and says nothing against the classmate.
  stray: Lines that were ignored
  override: Overrides
  other_files: "Not marked:"
  more: "{count} more are in results.json."
