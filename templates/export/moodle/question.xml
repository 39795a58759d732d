{% import "export/quiz.html" as blocks %}
<question type="cloze">
<name><text>{{ name }} {{ "%04d"|format(variant.number) }}</text></name>
<questiontext format="html"><text>{{ text }}</text>
{% if data %}
<file name="{{ name }}.csv" path="/" encoding="base64">{{ data }}</file>
{% endif %}
</questiontext>
<generalfeedback format="html"><text>{{ blocks.solution(variant)|forceescape }}</text></generalfeedback>
</question>
