marks:
  missing: "-"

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
  summary: 数据汇总为 {values}。
  in_file: 数据（{n}）见文件 {file}，其中各列为 {columns}。
  count: "{column} 是该行出现的次数。"
  censored: "{column} 为 1 表示删失：只知道真实值大于 {x}。"
  lower: 只知道每个值介于 {column} 与 {upper} 之间。
  truncated: 每个值只有在大于 {column} 时才会被观测到。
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
