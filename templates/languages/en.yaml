syntax:
  at: "At character {place}: {message}"
  too_long: "The answer is longer than {limit} characters."
  too_deep: "The answer has more than {limit} levels of nesting."
  too_many_steps: "The chain has more than {limit} steps. Give the last few."
  too_much_work: "These nested sums are too large to compute. Simplify them."
  near_name: "“{typed}” is not a name here. Did you mean “{suggestion}”?"
  unknown_name: "“{typed}” is not a name here. Use the symbols on the sheet, and leave out words and units."
  unexpected: "“{typed}” was not expected here. Is something missing before it?"
  unfinished: "The formula ends too soon. Something is missing after the last sign."
  unclosed: "“{typed}” is never closed. Add the closing bracket."
  unopened: "“{typed}” closes nothing, or closes an empty bracket."
  two_numbers: "Two numbers stand side by side. Put * between them, or remove the space."
  two_answers: "This looks like more than one answer. Give one."
  one_value: "One formula is needed here, not a list or an inequality."
  no_argument: "“{typed}” needs something to act on, as in ln(x)."
  arguments: "“{typed}” takes {count} argument(s). Check the commas."
  no_condition: "“{typed}” needs a condition, as in I(x > 0)."
  dots: "The pattern of the dots is unclear. Write sum(x_i) or prod(x_i) instead."
  variance: "“{typed}” divides by n - 1 in R and by n in NumPy. Write the sum out: sum((x_i - xbar)^2)/n."
  not_a_number: "A number is needed here. Put in the values, and use no symbols."
  not_an_interval: "An interval is needed here, such as [1.2, 3.4] or 2.3 ± 1.1."
  no_option: "Answer with one letter, from A to {last}."
  group_outside_sum: "A group's observations belong inside a sum or a mean, as in sum(x_A)."
  impossible: "The assumptions cannot all hold."
marks:
  correct: "Correct."
  follow_through: "This follows from your earlier answer, which is not right."
  wrong: "Not right."
  missing: "No answer."
  review: "Your instructor will look at this answer."
  none: "does not exist"
  none_pattern: 'd\.?n\.?e|(it |(the )?(mle|maximum|estimate) )?(does ?n[o''’]t exist)|(there is )?no (mle|maximum)( exists)?|none|undefined|∄|\\nexists'
  two_readings: "It can also be read as {other}. It is right if either reading is."
  from_rounded: "It follows from your rounded earlier answer."
  disproved: "It agrees numerically, but algebra finds a tiny difference."
  broken_chain: "The last step is right, but an earlier one in the chain is not equal to it."
  one_value: "Give one value."
  not_finite: "This has no finite value."
  indicator: "Check the indicator: it must be 1 exactly when the data are possible."
  parameter_in_estimator: "An estimator is a formula in the sample alone, without the unknown itself."
  number_for_formula: "An estimator is a formula that works for every sample, not the number for yours."
  no_value: "With {where}, your formula has no value."
  example: "With {where}, your formula gives {yours}, but it should give {right}."
  example_change: "Going from {start} to {end}{sample}, your formula changes by {yours}, but it should change by {right}."
  example_ratio: "Going from {start} to {end}{sample}, your formula is multiplied by {yours}, but it should be by {right}."
diagnoses:
  reciprocal: "Check which way up the fraction goes, and how the sheet's density uses the parameter."
  n_minus_one: "Maximum likelihood makes no correction for bias. See what the score equation divides by."
  variance_for_sd: "This is a variance. Check which measure of spread is asked for."
  sd_for_variance: "This is a standard deviation. Check which measure of spread is asked for."
  count_for_proportion: "This is a count. A probability lies between 0 and 1."
  complement: "Check which event the probability is of."
  sign: "Check the signs."
  moments: "This is the method-of-moments estimate. Here the likelihood peaks elsewhere."
  log_base: "Use natural logarithms."
  one_observation: "This is for one observation. The question is about the whole sample."
  local_maximum: "This is a peak of the likelihood, but not its highest."
  outside_range: "This value is outside the range that is possible."
  ignored_censoring: "Some observations are censored. Think about what each of them tells you."
  rounding: "You are close. Keep more digits, in the steps too."
  brackets: "Check the brackets: look at how your answer was read."
  authors: "This is a common mistake. Go through the steps again."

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
  single: The one observation is {value}.
  summary: "The data are summarised by {values}."
  in_file: The data, with {n}, are in the file {file}. Its columns are {columns}.
  count: The {column} says how many times each entry was observed. A sum in a formula runs over all $n$ observations.
  sizes: In formulas, {example} is the number of observations with that label.
  censored: Where {column} is 1, the true value is known only to exceed {x}.
  lower: Each value is known only to lie between {column} and {upper}.
  truncated: Each value was seen only because it exceeded its entry under {column}.
  group: "{by} {label}"
  header_count: "{column}"
  header_censored: "{column}"
  header_lower: "{column}"
  header_upper: "{column}"
  header_truncated: "{column}"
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
  unanswered: "Nobody answered these parts. If the answers came in a table, check the titles of its columns:"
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

model:
  support: "Here {condition}."
  ranges: "{unknowns}, with {ranges}"
  title: Estimating {unknowns}
  sample: The data are independent observations from {family}.
  independent: The observations are independent, and each follows {family}.
  this: the distribution below
  unknown: The unknown parameter is {values}.
  unknowns: The unknown parameters are {values}.
  whole: Only whole numbers are allowed for {values}.
  grouped: Each {by} has its own {values}.
  known: It is known that {values}.
  shorthands: You may write {values}.
  comma: ", "
  pair: "{first} and {last}"
  and: and
  or: or
  otherwise: otherwise

families:
  bernoulli: a Bernoulli distribution
  binomial: a binomial distribution
  geometric: a geometric distribution
  negative_binomial: a negative binomial distribution
  poisson: a Poisson distribution
  hypergeometric: a hypergeometric distribution
  discrete_uniform: a discrete uniform distribution
  exponential: an exponential distribution
  normal: a normal distribution
  lognormal: a lognormal distribution
  uniform: a uniform distribution
  gamma: a gamma distribution
  beta: a beta distribution
  weibull: a Weibull distribution
  pareto: a Pareto distribution
  laplace: a Laplace distribution
  cauchy: a Cauchy distribution
  logistic: a logistic distribution
  rayleigh: a Rayleigh distribution
  gumbel: a Gumbel distribution
  inverse_gaussian: an inverse Gaussian distribution

asks:
  likelihood: Write down the likelihood {L}.
  likelihood_derivative: Find the derivative of the likelihood, {dL}.
  log_likelihood: Write down the log-likelihood {l}.
  score: Find the score {dl}, the derivative of the log-likelihood.
  second_derivative: Find the second derivative of the log-likelihood, {ddl}.
  information: Find the expected Fisher information about {of} in the whole sample.
  estimator: Find the maximum-likelihood estimator of {of}.
  moment_estimator: Find the method-of-moments estimator of {of}.
  estimate: Compute the maximum-likelihood estimate of {of}.
  moment_estimate: Compute the method-of-moments estimate of {of}.
  standard_error: Compute the standard error of the estimate of {of}, from the observed information.
  interval: Compute a {level}% Wald confidence interval for {of}, from the observed information.
  max_log_likelihood: Compute the maximum of the log-likelihood, constants included.
  aic: Compute Akaike's information criterion (AIC), constants included.
  other: Give your answer.
  quantile: the {level} quantile {symbol}
  as_formula: A formula
  as_estimator: A formula in the sample, valid for any data
  as_number: A number
  as_interval: An interval `[a, b]`
  as_choice: One letter
  kind_and_precision: "{kind}, {precision}"
  to_sf: to {amount} significant figures
  to_sf_1: to 1 significant figure
  to_dp: to {amount} decimal places
  to_dp_1: to 1 decimal place
  to_within: to within {amount}
  to_exact: exactly

solution:
  title: Worked solution
  likelihood_title: The likelihood
  product_of_densities: The observations are independent, so the likelihood is the product of their densities.
  product_of_probabilities: The observations are independent, so the likelihood is the product of their probabilities.
  factor_censored: A censored observation gives instead the probability of exceeding its value, $P(X > x_i)$.
  factor_lower: A value known only to lie in an interval gives the probability of that interval.
  factor_truncated: Each factor is divided by the probability of being seen at all, that is, of exceeding the threshold.
  factor_count: Each entry of the table counts as many times as it was observed.
  cell_counts: Write {example}, and so on, for the number of times each outcome occurs.
  group_counts: Write {example}, and so on, for the size of each group.
  inside: This holds only when {limits} for every observation. Otherwise the data are impossible and the likelihood is 0.
  inside_one: "This holds only when {limits}. Otherwise the observation is impossible and the likelihood is 0."
  log_likelihood_title: The log-likelihood
  logarithm: The logarithm is increasing, so it keeps the maximum in place, and it turns the product into a sum.
  here: In these data {values}, so
  each_interval: "With a term for each interval in the table:"
  any_of: Any value in {values} is right.
  constant: constant
  letters: "For short, write {values}."
  for_all: "for all"
  open_interval: "Where an interval has an infinite end, its term is a limit, here and in the derivatives."
  too_long: "The derivative with respect to {name} has no short formula, and is left to a computer."
  profile: "Now put {values}."
  root: "The score is zero at"
  clamped: "Whenever that root lies outside the allowed range, the nearer end of the range takes its place:"
  second_derivatives: "The second derivatives are"
  only_root: "The score is zero nowhere else, so the likelihood rises to this peak and falls after it: the maximum is global."
  by_computer: "A computer finds the value from the fitted distribution."
  without_score_title: Finding the maximum directly
  endpoint_low: "The likelihood falls as {name} grows, so take the smallest {name} under which the data are still possible:"
  endpoint_high: "The likelihood rises with {name}, so take the largest {name} under which the data are still possible:"
  endpoint: The likelihood is positive only for values of {name} that put every observation inside the support.
  edge_low: The likelihood is already falling at the smallest value allowed for {name}, so the maximum lies at that end of the range.
  edge_high: The likelihood is still rising at the largest value allowed for {name}, so the maximum lies at that end of the range.
  median: The log-likelihood has a corner at each observation. It rises while more observations lie above {name} than below, and falls afterwards, so its maximum is at the median.
  flat: The likelihood is constant at its highest level over a whole interval of {name}.
  any_value: "Every value in this interval is a maximum-likelihood estimate:"
  tie: "Several values share the maximum, and any of them is right:"
  choices: Only a few values of {name} are allowed, so compare the likelihood at each.
  integers: Since {name} is a whole number, compare the likelihood at neighbouring values.
  largest: Take the largest.
  score_title: The score
  differentiate: "Differentiate with respect to {name}:"
  digamma: The digamma function is {formula}.
  one_observation: With a single observation, the likelihood is its probability, or its density, as a function of the unknown.
  solving_title: Solving
  set_to_zero: "At a smooth peak the score is zero:"
  set_to_zero_many: "At a smooth peak every score is zero:"
  solve: Solve, and put in the data.
  solve_many: Solve these equations together, and put in the data.
  numerical: At a smooth peak the score is zero. Solving that equation numerically, for example by Newton's method, gives
  numerical_many: At a smooth peak every score is zero. Solving these equations numerically, for example by Newton's method, gives
  kinked: The likelihood has corners, so compare its value at each corner and at each peak between them. The highest is at
  check_title: Is it a maximum?
  second_derivative: The second derivative is
  negative: At the estimate {value}, so the curve bends downwards and this is a peak.
  hessian: At the estimates, the matrix of second derivatives (the Hessian) is
  definite_two: Since {first} and {determinant}, it is negative definite and this is a peak.
  definite: Its eigenvalues are all negative (the largest is {largest}), so this is a peak.
  local: The likelihood also peaks at {place}, but its logarithm there is lower by {drop} or more.
  concave: The second derivative is never positive, so the log-likelihood is concave and this peak is the global maximum.
  global: The likelihood is no higher anywhere else in the range, edges included, so the maximum is global.
  no_maximum_title: No maximum
  none: The likelihood keeps rising as a parameter grows without bound or nears a value that is not allowed. Whatever value is proposed, another is more likely, so the maximum-likelihood estimate **does not exist**.
  several_roots: The score is zero in several places, and a numerical search finds only the one near its start. Searching from many starts and comparing the likelihoods gives
  many_starts: "Search numerically from many starts, and compare the likelihoods."
  closed: "The end of the support is counted as inside it: a density's value at one point changes no probability."
  from_cdf: The density is the derivative of the distribution function.
  quantile: The quantile solves {equation}.
  remarks: Remarks
  answers: Answers
  invariance: By invariance, put the estimates in place of the parameters.
  expected_information: Take the expected value of minus the second derivative.
  observed_information: The observed information is {value}.
  covariance: The inverse of the observed information $J = -H$ estimates the covariances.
  delta: By the delta method, with {function},
  moments: "Equate the model's moments with the sample's:"

plots:
  log_likelihood: The log-likelihood and its maximum.
  likelihood: The likelihood, as a share of its maximum.
  narrowing: The same data seen 4 and 16 times over. The peak narrows as n grows.
  slice: The log-likelihood of {name}, with the other parameters at their estimates.
  no_maximum: The log-likelihood has no highest point.
  contours: Contours of the log-likelihood, at the approximate 50%, 80%, 95% and 99% confidence levels.
  yours: "yours: {value}"
  your_point: yours
  of_group: "{group}: {caption}"
  histogram: Histogram of the data.
  histogram_fitted: The fitted density over a histogram of the data.
  bins: The observations in each bounded interval.
  bins_fitted: The fitted density over the observations in each bounded interval.
  frequencies: The share of the data at each value.
  frequencies_fitted: Observed shares (bars) and fitted probabilities (dots).
  scatter: The data.
  scatter_fitted: The data and the fitted mean.
  survival: The Kaplan–Meier estimate of survival.
  survival_fitted: Survival by Kaplan–Meier (steps) and by the fitted model (dashes).
  distribution: The distribution when {values}.
  density: density
  share: probability
  surviving: share surviving

export:
  read: "Read your sheet: [sheet.md](sheet.md) here, or `sheet.html` in a browser. The data are your own."
  answer: Write your answers in [answers.txt](answers.txt).
  push: Commit and push.
  on_push_read: Each push shows how your answers are read. A green tick means that they can be read, not that they are right.
  on_push_marks: Each push marks your answers, for practice.
  locally: "To see how they are read before you push, with Python 3.11 or newer:"
  decimal: Type a decimal, not a fraction or a formula
  lower: "Lower end:"
  upper: "Upper end:"
  only_lower: Give only the lower end.
  only_upper: Give only the upper end.
  own_data: Each question has its own data, even where the story is the same. Use the data printed in the question.
  readings: How your answers were read (not whether they are right)
  not_marked: Not marked. Submit again, or tell your instructor
  needs_review: Some answers could not be marked. Submit again, or tell your instructor
  no_answers: Hand in one plain-text answers.txt, from your own sheet (student = {student}, code = {code}).
  unknown: No sheet was issued to {account}. Your instructor has to add this address to the class list.
  group: Each student has their own data, so submit on your own, not as a group.
