{% extends "page.typ" %}
{% import "blocks.html" as html %}
{% import "blocks.typ" as blocks %}
{% block body %}
{% for paper, questions in sheets %}
{% if not loop.first %}
#pagebreak(weak: true, to: "odd")
{% endif %}
{{ blocks.opening(paper, "", html.points(questions|sum(attribute="points"))) }}[
{% block instructions %}{% endblock %}
{% for question in questions %}
#exercise("{{ loop.index }}", [{{ question.title|inline|typst }}], {{ html.points(question.points)|string }})
{{ blocks.setting(question) }}
{{ html.symbols(question)|typst }}
{% for part in question.parts %}
#part({{ part.letter|string }}, {{ html.points(part.points)|string }})[{{ part.prompt|markdown|typst }}{{ html.options(part)|typst }}]
#room({% block room scoped %}{{ {"formula": "24mm", "choice": "2mm"}.get(part.kind, "16mm") }}{% endblock %}, {{ (part.id ~ " =")|string }})[{{ part.instruction|inline|typst }}]
{% endfor %}
{% endfor %}
]
{% endfor %}
{% endblock %}
