{% extends "page.typ" %}
{% import "blocks.html" as html %}
{% import "blocks.typ" as blocks %}
{% block body %}
{% set rooms = rooms|default({"formula": "24mm", "number": "16mm", "choice": "2mm"}) %}
{% for paper, questions in sheets %}
{{ blocks.opening(paper, "", html.points(questions|sum(attribute="points"))) }}[
{% block instructions %}{% endblock %}
{% for question in questions %}
#exercise("{{ loop.index }}", [{{ question.title|inline|typst }}], {{ html.points(question.points)|string }})
{{ blocks.setting(question) }}
{{ html.symbols(question)|typst }}
{% for part in question.parts %}
{{ cached(blocks.asked, part, rooms.get(part.kind, rooms.number)) }}
{% endfor %}
{% endfor %}
]
{% if is_two_sided %}
#pagebreak(weak: true, to: "odd")
{% endif %}
{% endfor %}
{% endblock %}
