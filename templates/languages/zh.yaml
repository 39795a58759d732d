syntax:
  at: "第 {place} 个字符处：{message}"
  too_long: "答案超过了 {limit} 个字符。"
  too_deep: "答案的嵌套超过了 {limit} 层。"
  too_many_steps: "等式链超过了 {limit} 步，请只写最后几步。"
  too_much_work: "这些嵌套求和的计算量太大，请先化简。"
  near_name: "“{typed}”不是本题的符号。你想写的是“{suggestion}”吗？"
  unknown_name: "“{typed}”不是本题的符号。请使用题目给出的符号，不要写文字和单位。"
  unexpected: "这里不应出现“{typed}”。前面是否漏了什么？"
  unfinished: "公式没有写完，最后一个符号后面缺少内容。"
  unclosed: "“{typed}”没有闭合，请补上右括号。"
  unopened: "“{typed}”没有对应的左括号，或者括号里是空的。"
  two_numbers: "两个数字挨在一起。请在中间加 *，或去掉空格。"
  two_answers: "这看起来不止一个答案，请只写一个。"
  one_value: "这里需要一个公式，而不是列表或不等式。"
  no_argument: "“{typed}”后面需要自变量，例如 ln(x)。"
  arguments: "“{typed}”需要 {count} 个自变量，请检查逗号。"
  no_condition: "“{typed}”需要一个条件，例如 I(x > 0)。"
  dots: "看不出省略号的规律，请写成 sum(x_i) 或 prod(x_i)。"
  variance: "“{typed}”在 R 中除以 n - 1，在 NumPy 中除以 n。请写出求和式：sum((x_i - xbar)^2)/n。"
  not_a_number: "这里需要一个数。请代入数值，不要使用符号。"
  not_an_interval: "这里需要一个区间，例如 [1.2, 3.4] 或 2.3 ± 1.1。"
  no_option: "请用 A 到 {last} 中的一个字母作答。"
  group_outside_sum: "某一组的观测值要写在求和或均值里，例如 sum(x_A)。"
  impossible: "这些假设不能同时成立。"
marks:
  correct: "正确。"
  follow_through: "由你前面的答案推导无误，但前面的答案不正确。"
  wrong: "不正确。"
  missing: "未作答。"
  review: "这个答案将由老师复核。"
  none: "不存在"
  none_pattern: '(mle ?|[最极]大似然估计[值量]?|最大值)?不存在|无解|(没有|无)最大值'
  two_readings: "也可以读作 {other}。只要有一种读法正确即可。"
  from_rounded: "这是由你前面四舍五入后的答案算出的。"
  disproved: "数值上一致，但代数推导发现了极小的差别。"
  broken_chain: "最后一步正确，但等式链中前面有一步与它不相等。"
  one_value: "请只写一个值。"
  not_finite: "这个式子没有有限的值。"
  indicator: "请检查示性函数：它应当恰好在数据可能出现时等于 1。"
  parameter_in_estimator: "估计量只能是样本的函数，不能含有未知参数本身。"
  number_for_formula: "估计量是对任何样本都成立的公式，而不是你这组数据的数值。"
  no_value: "当 {where} 时，你的公式没有意义。"
  example: "当 {where} 时，你的公式得 {yours}，但应当得 {right}。"
  example_change: "从 {start} 变到 {end}{sample} 时，你的公式改变了 {yours}，但应当改变 {right}。"
  example_ratio: "从 {start} 变到 {end}{sample} 时，你的公式变为原来的 {yours} 倍，但应当是 {right} 倍。"
diagnoses:
  reciprocal: "请检查分子分母是否颠倒，以及题目中的密度函数如何使用该参数。"
  n_minus_one: "最大似然估计不做偏差修正。看看似然方程的解除以什么。"
  variance_for_sd: "这是方差。请看清题目要求的是哪种离散程度。"
  sd_for_variance: "这是标准差。请看清题目要求的是哪种离散程度。"
  count_for_proportion: "这是次数。概率应在 0 与 1 之间。"
  complement: "请检查所求的是哪个事件的概率。"
  sign: "请检查正负号。"
  moments: "这是矩估计。本题的似然函数在别处取得最大值。"
  log_base: "请使用自然对数。"
  one_observation: "这是单个观测的结果，题目问的是整个样本。"
  local_maximum: "这是似然函数的一个局部极大值，但不是最大的。"
  outside_range: "这个值超出了可能的取值范围。"
  ignored_censoring: "有些观测是删失的。想一想它们各自提供了什么信息。"
  rounding: "很接近了。请保留更多位数，中间步骤也是如此。"
  brackets: "请检查括号：看看你的答案被读成了什么。"
  authors: "这是一个常见错误，请再检查一遍步骤。"

sheet:
  name: 姓名：
  id: 学号：
  code: 试卷码：
  point: "{points} 分"
  points: "{points} 分"
  instructions: 请在方框中输入答案，浏览器会自动保留草稿。完成后请**保存**，并提交文件 `answers.txt`。
  file_instructions: 请在 `answers.txt` 中各小题的名称后写下答案，并提交该文件。
  typing_title: 如何输入答案
  typing: |
    | 内容 | 输入 |
    |---|---|
    | 数值 | `0.385`、`5/13` 或 `3.85e-1` |
    | 乘积与幂 | `2 theta (1 - theta)^3` 或 `2*theta*(1-theta)**3` |
    | 函数 | `ln(a)`、`exp(a)`、`sqrt(a)`、`choose(n, k)`；`log` 也表示自然对数 |
    | 样本 | `n`、`xbar`、`sum(x_i^2)`、`prod(x_i)`、`min(x)`、`max(x)` |
    | 区间或多个值 | `[2, 6]`、`4 ± 2`、`{{49, 50}}` |
    | 没有最大值 | `不存在` |

    也可以使用 LaTeX 和希腊字母。
  symbols: 公式中可用的符号：
  copy: 复制数据
  copied: 已复制
  download: 下载 {file}
  save: 保存 answers.txt
  progress: 已答 {done} 题，共 {total} 题
  saved: 已保存到下载文件夹，请记得提交。
  changed: 保存后又有改动，请重新保存。
  no_draft: 此浏览器无法保留草稿，关闭页面前请先保存。
  no_script: 未启用 JavaScript，本页无法保存。请直接在 `answers.txt` 中作答。
  data: 数据如下（{n}）：
  single: 唯一的观测值是 {value}。
  summary: 数据汇总为 {values}。
  in_file: 数据（{n}）见文件 {file}，其中各列为 {columns}。
  count: "{column} 是各项出现的次数。公式中的求和遍及全部 $n$ 个观测值。"
  sizes: 公式中，{example} 表示属于该类的观测值个数。
  censored: "{column} 为 1 表示删失：只知道真实值大于 {x}。"
  lower: 只知道每个值介于 {column} 与 {upper} 之间。
  truncated: 每个值只有在大于其阈值（{column}）时才会被观测到。
  group: "{label} 组（{by}）"
  header_count: "频数（{column}）"
  header_censored: "删失（{column}）"
  header_lower: "下限（{column}）"
  header_upper: "上限（{column}）"
  header_truncated: "阈值（{column}）"
  comma: ，
  space: ""

statuses:
  correct: ✓ 正确
  follow_through: ◐ 与你前面的答案一致
  wrong: ✗ 不正确
  unreadable: "? 无法识别"
  missing: – 未作答
  review: … 待教师复核

feedback:
  title: 批改反馈
  total: 你的得分：
  score: "{points} / {total}"
  question: 题目与你的数据
  typed: 你的输入：
  key: 正确答案：

key:
  title: 参考答案
  student: 学号
  name: 姓名
  staff: 仅供教师使用。数值在其旁所示的误差范围内即为正确。
  everyone: 所有学生相同

practice:
  language: 中文
  title: 最大似然估计练习
  introduction: 请选择一道题。练习不会留下记录。
  all: 全部题目
  intro: 入门
  core: 核心
  advanced: 进阶
  other: 题目
  check: 检查答案
  solution: 查看解答
  another: 换一组数据
  offline: 练习服务已停止，请重新运行 grader practice。
  broken: 这道题有错误
  mend: 修改文件并保存后，本页会自动刷新。

answers:
  intro: |-
    请把每个答案写在 = 之后，写成一行。以 # 开头的行会被忽略。
    要查看答案如何被识别，请运行：grader validate answers.txt
  stray: "这一行不对应你的任何小题，已被忽略：{text}"
  meant: "（是否想写 {name}？）"
  repeated: 这一小题有两个不同的答案。
  spreadsheet: 电子表格似乎把这个答案变成了日期或错误值。
  shifted: 这一行的单元格多于表格的列数，答案可能已经错位。
  outdated: 这可能是旧版作业的答案，那一版的数据已被替换。
  held: 你提交的作业尚未批改。
  overridden: 此分数由老师给定。
  total: 老师已将你的总分定为 {points}。
  read: 识别为
  blank: 未作答
  unreadable: 无法识别
  other_sheet: "文件中写的是 {key} = {found}，但此文件夹中的作业是 {wanted}。"
  tally: "已识别 {read} 题，未作答 {missing} 题，无法识别 {unreadable} 题。这并不表示答案是否正确。"

report:
  title: 班级报告
  graded: 已批改
  review: 待复核
  missing: 未提交
  attention: 需要复核
  nothing: 无。
  settle: 请修正提交的文件，或在作业旁的调整（overrides）文件中添加一行，然后重新批改。
  unmatched: 无法对应到学生的提交
  unanswered: "以下小题无人作答。如果答案来自表格，请检查各列的标题："
  scores: 成绩
  percent: 得分（%）
  students: 学生
  centre: "已批改的学生：平均 {mean}%，中位数 {median}%。"
  parts: 各小题
  part: 小题
  difficulty: 得分率
  discrimination: 区分度
  measures: 得分率越低，题目越难。区分度是该小题得分与其余各题得分的相关系数：若在大班中接近零或为负，请重新检查题目。
  mistakes: 最常见的错误
  unreadable: 无法识别的答案
  example: 示例
  copied: 与同学的数据吻合的答案
  caution: 此标记不改变分数。它只是询问的理由，不是证据，也不说明那位同学有过错。
  stray: 被忽略的行
  override: 人工调整
  other_files: "未批改："
  more: "另有 {count} 条，见 results.json。"

model:
  support: 其中 {condition}。
  ranges: "{unknowns}，且 {ranges}"
  title: 估计 {unknowns}
  sample: 数据是来自{family}的独立观测值。
  independent: 各观测值相互独立，均服从{family}。
  this: 下列分布
  unknown: 未知参数为 {values}。
  unknowns: 未知参数为 {values}。
  whole: "{values} 只取整数。"
  grouped: 每一组（{by}）有各自的 {values}。
  known: 已知 {values}。
  shorthands: 可记 {values}。
  comma: 、
  pair: "{first} 和 {last}"
  and: 且
  or: 或
  otherwise: 其他

families:
  bernoulli: 伯努利分布
  binomial: 二项分布
  geometric: 几何分布
  negative_binomial: 负二项分布
  poisson: 泊松分布
  hypergeometric: 超几何分布
  discrete_uniform: 离散均匀分布
  exponential: 指数分布
  normal: 正态分布
  lognormal: 对数正态分布
  uniform: 均匀分布
  gamma: 伽马分布
  beta: 贝塔分布
  weibull: 威布尔分布
  pareto: 帕累托分布
  laplace: 拉普拉斯分布
  cauchy: 柯西分布
  logistic: 逻辑斯谛分布
  rayleigh: 瑞利分布
  gumbel: 耿贝尔分布
  inverse_gaussian: 逆高斯分布

asks:
  likelihood: 写出似然函数 {L}。
  likelihood_derivative: 求似然函数的导数 {dL}。
  log_likelihood: 写出对数似然函数 {l}。
  score: 求得分函数 {dl}，即对数似然函数的导数。
  second_derivative: 求对数似然函数的二阶导数 {ddl}。
  information: 求整个样本关于 {of} 的期望费希尔信息量。
  estimator: 求 {of} 的最大似然估计量。
  moment_estimator: 求 {of} 的矩估计量。
  estimate: 计算 {of} 的最大似然估计值。
  moment_estimate: 计算 {of} 的矩估计值。
  standard_error: 利用观测信息量，计算 {of} 的估计值的标准误。
  interval: 利用观测信息量，计算 {of} 的 {level}% Wald 置信区间。
  max_log_likelihood: 计算对数似然函数的最大值（含常数项）。
  aic: 计算赤池信息准则（AIC）的值（含常数项）。
  other: 请作答。
  quantile: "{level} 分位数 {symbol}"
  as_formula: 填表达式
  as_estimator: 填样本的表达式，须对任意数据成立
  as_number: 填数值
  as_interval: 填区间 `[a, b]`
  as_choice: 填一个字母
  kind_and_precision: "{kind}，{precision}"
  to_sf: 保留 {amount} 位有效数字
  to_sf_1: 保留 1 位有效数字
  to_dp: 保留 {amount} 位小数
  to_dp_1: 保留 1 位小数
  to_within: 误差不超过 {amount}
  to_exact: 须为精确值

solution:
  title: 详细解答
  likelihood_title: 似然函数
  product_of_densities: 各观测值相互独立，所以似然函数是它们的密度之积。
  product_of_probabilities: 各观测值相互独立，所以似然函数是它们的概率之积。
  factor_censored: 删失观测的因子则是超过该值的概率 $P(X > x_i)$。
  factor_lower: 只知道所在区间的观测，其因子是落入该区间的概率。
  factor_truncated: 每个因子还要除以能被观测到（即超过阈值）的概率。
  factor_count: 表中每一项按其出现次数重复计入。
  cell_counts: 用 {example} 等表示各结果出现的次数。
  group_counts: 用 {example} 等表示各组的样本量。
  inside: 上式仅当每个观测值都满足 {limits} 时成立；否则这组数据不可能出现，似然函数为 0。
  inside_one: "上式仅当 {limits} 时成立；否则该观测值不可能出现，似然函数为 0。"
  log_likelihood_title: 对数似然函数
  logarithm: 对数函数单调递增，不改变最大值点，又能把乘积化为和。
  here: 本题数据中 {values}，所以
  each_interval: 表中每个区间对应一项：
  any_of: "{values} 中的任何值均可。"
  constant: 常数
  letters: "为简便起见，记 {values}。"
  for_all: "对所有"
  open_interval: "区间端点为无穷时，该项（及其导数）按极限理解。"
  too_long: "对 {name} 的导数没有简短的表达式，交由计算机处理。"
  profile: "现在取 {values}。"
  root: "导数的零点为"
  clamped: "若该零点不在允许的范围内，则取范围中离它较近的端点："
  second_derivatives: "各二阶偏导数为"
  only_root: "导数没有其他零点，似然函数在该点之前上升、之后下降，所以这是全局最大值。"
  by_computer: "该值可由拟合的分布用计算机求得。"
  without_score_title: 直接确定最大值点
  endpoint_low: 似然函数随 {name} 增大而减小，所以取使这组数据仍可能出现的最小的 {name}：
  endpoint_high: 似然函数随 {name} 增大而增大，所以取使这组数据仍可能出现的最大的 {name}：
  endpoint: 只有当 {name} 使所有观测值都落在支撑集内时，似然函数才为正。
  edge_low: 在 {name} 允许的最小值处，似然函数已在下降，所以最大值在该端点取得。
  edge_high: 在 {name} 允许的最大值处，似然函数仍在上升，所以最大值在该端点取得。
  median: 对数似然函数在每个观测值处都有折点。当大于 {name} 的观测值多于小于它的观测值时，函数上升，此后下降，所以最大值在中位数处取得。
  flat: 似然函数在 {name} 的整个一段区间上都保持最大值。
  any_value: 该区间内的任何值都是最大似然估计：
  tie: 有多个值同时达到最大，任取其一均可：
  choices: "{name} 只能取少数几个值，逐一比较似然函数即可。"
  integers: 由于 {name} 是整数，比较相邻各值的似然函数。
  largest: 取其中最大者。
  score_title: 得分函数
  differentiate: 对 {name} 求导：
  digamma: 记双伽马函数 {formula}。
  one_observation: 只有一个观测值时，似然函数就是它的概率（或密度），看作未知参数的函数。
  solving_title: 求解
  set_to_zero: 在光滑的极大值点处，导数为零：
  set_to_zero_many: 在光滑的极大值点处，各偏导数均为零：
  solve: 解方程并代入数据。
  solve_many: 解方程组并代入数据。
  numerical: 在光滑的极大值点处，导数为零。用数值方法（如牛顿法）解此方程，得
  numerical_many: 在光滑的极大值点处，各偏导数均为零。用数值方法（如牛顿法）解此方程组，得
  kinked: 似然函数有折点，需比较各折点及其间各极大值点处的函数值。最大者位于
  check_title: 验证是最大值
  second_derivative: 二阶导数为
  negative: 在估计值处 {value}，所以这是极大值点。
  hessian: 在估计值处，二阶偏导数矩阵（黑塞矩阵）为
  definite_two: 由于 {first} 且 {determinant}，该矩阵负定，所以这是极大值点。
  definite: 其特征值全为负（最大的是 {largest}），所以这是极大值点。
  local: 似然函数在 {place} 处也取极大值，但那里的对数似然值至少要低 {drop}。
  concave: 二阶导数处处不为正，所以对数似然函数是凹函数，该点就是全局最大值点。
  global: 在取值范围内的其他地方（包括边界），似然函数都不会更大，所以这是全局最大值。
  no_maximum_title: 最大值不存在
  none: 当参数趋于无穷或趋近某个不允许的取值时，似然函数不断增大。无论取哪个值，总有似然更大的值，所以最大似然估计**不存在**。
  several_roots: 导数有多个零点，而数值搜索只能找到初值附近的那一个。从多个初值出发并比较似然函数，得
  many_starts: "从多个初值出发作数值搜索，并比较似然函数。"
  closed: "这里把支撑集的端点也算在内：密度在单个点上的取值不影响任何概率。"
  from_cdf: 密度是分布函数的导数。
  quantile: 分位数满足 {equation}。
  remarks: 评注
  answers: 答案
  invariance: 由不变性，把参数换成其估计即可。
  expected_information: 对二阶导数的相反数取期望。
  observed_information: 观测信息量为 {value}。
  covariance: 观测信息矩阵 $J = -H$ 的逆是协方差矩阵的估计。
  delta: 记 {function}，由 Delta 方法得
  moments: 令总体矩等于样本矩：

plots:
  log_likelihood: 对数似然函数及其最大值。
  likelihood: 似然函数与其最大值之比。
  narrowing: 同样的数据重复 4 次和 16 次：n 越大，峰越窄。
  slice: 其他参数取估计值时，{name} 的对数似然函数。
  no_maximum: 对数似然函数没有最高点。
  contours: 对数似然函数的等高线，约对应 50%、80%、95% 和 99% 的置信水平。
  yours: 你的答案：{value}
  your_point: 你的答案
  of_group: "{group}：{caption}"
  histogram: 数据的直方图。
  histogram_fitted: 数据的直方图与拟合的密度。
  bins: 各有界区间内的观测。
  bins_fitted: 各有界区间内的观测与拟合的密度。
  frequencies: 各取值的频率。
  frequencies_fitted: 观测频率（柱）与拟合概率（点）。
  scatter: 数据的散点图。
  scatter_fitted: 数据与拟合的均值。
  survival: 生存函数的 Kaplan–Meier 估计。
  survival_fitted: 生存函数：Kaplan–Meier 估计（阶梯）与拟合模型（虚线）。
  distribution: "{values} 时的分布。"
  density: 密度
  share: 概率
  surviving: 生存比例

export:
  read: "阅读你的作业：在这里打开 [sheet.md](sheet.md)，或用浏览器打开 `sheet.html`。其中的数据是你专用的。"
  answer: 把答案写在 [answers.txt](answers.txt) 中。
  push: 提交并推送。
  on_push_read: 每次推送都会显示答案如何被识别。绿色对勾只表示答案可以识别，并不表示答案正确。
  on_push_marks: 每次推送都会批改你的答案，仅供练习。
  locally: "若要在推送前查看答案如何被识别（需要 Python 3.11 或更高版本）："
  decimal: 请输入小数，不要输入分数或公式
  lower: "下限："
  upper: "上限："
  only_lower: 只需给出下限。
  only_upper: 只需给出上限。
  own_data: 即使情境相同，每道题也有各自的数据。请使用该题中给出的数据。
  readings: 答案的识别结果（不表示是否正确）
  not_marked: 未批改。请重新提交，或告知老师
  needs_review: 部分答案无法批改。请重新提交，或告知老师
  no_answers: 请只提交一个纯文本的 answers.txt，且须对应你自己的作业（student = {student}，code = {code}）。
  unknown: 没有发给 {account} 的作业。老师需要把这个地址加入学生名单。
  group: 每位学生的数据各不相同，请单独提交，不要以小组形式提交。
