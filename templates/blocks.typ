{% import "blocks.html" as html %}

{% macro opening(paper, kind, total) %}
#paper({{ paper.title|string }}, [
{%- if kind %}#{{ kind|string }}#h(1.5em){% endif %}
{% for key, value in [("name", paper.name), ("id", paper.student), ("code", paper.code)] if value %}
#text(fill: faint, {{ say("sheet." ~ key)|string }}) #{{ value|string }}#h(1.5em)
{%- endfor %}], {{ total|string }}, {{ [paper.title, paper.student, paper.name]|select|join(" · ")|string }})
{%- endmacro %}

{% macro setting(question) %}
#block(sticky: true)[{{ question.statement|markdown|typst }}]

#model[{{ question.model|markdown|typst }}]

{{ html.data(question.sample)|typst }}
{% endmacro %}

{% macro asked(part, room) %}
#part({{ part.letter|string }}, {{ html.points(part.points)|string }})[{{ part.prompt|markdown|typst }}{{ html.options(part)|typst }}]
#room({{ room }}, {{ (part.id ~ " =")|string }})[{{ part.instruction|inline|typst }}]
{% endmacro %}
