<?xml version="1.0" encoding="UTF-8"?>
{% import "export/quiz.html" as blocks %}
{% macro field(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro material(html) %}<material><mattext texttype="text/html">{{ html|forceescape }}</mattext></material>{% endmacro %}
{% macro question(name, variant, gap, part) %}
{{ blocks.setting(variant, name, "%24IMS-CC-FILEBASE%24/" ~ identifier(id, name, variant.number)) }}
<div>{{ part.prompt|safe }}</div>
{% if gap.end %}
<p><b>{{ say("export.only_" ~ gap.end) }}</b></p>
{% endif %}
{{ blocks.instruction(gap) }}
{% endmacro %}
{% macro right(condition) %}<respcondition continue="No"><conditionvar>{{ condition }}</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>{% endmacro %}
{% macro between(low, high) %}<vargte respident="response1">{{ low }}</vargte><varlte respident="response1">{{ high }}</varlte>{% endmacro %}
{% macro equal(label) %}<varequal respident="response1">{{ label }}</varequal>{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ id }}" title="{{ title }}">
<qtimetadata>{{ field("cc_maxattempts", 1) }}</qtimetadata>
<section ident="root_section">
{% for group in groups %}
<section ident="{{ group.id }}" title="{{ group.title }}">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>{{ group.points|number }}</points_per_item></selection_extension></selection></selection_ordering>
{% for variant, gap in group.items %}
{% set part = variant.text.parts[gap.part] %}
{% set item = group.id ~ "_" ~ variant.number %}
<item ident="{{ item }}" title="{{ group.title }} {{ variant.number }}">
<itemmetadata><qtimetadata>{{ field("question_type", "multiple_choice_question" if gap.letters else "numerical_question") }}{{ field("points_possible", group.points|number) }}</qtimetadata></itemmetadata>
<presentation>
{{ material(question(group.exercise, variant, gap, part)) }}
{% if gap.letters %}
<response_lid ident="response1" rcardinality="Single"><render_choice>
{% for letter, text in part.options %}
<response_label ident="{{ item }}_{{ letter }}">{{ material(text) }}</response_label>
{% endfor %}
</render_choice></response_lid>
{% else %}
<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>
{% endif %}
</presentation>
<resprocessing>
<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
{% for letter in gap.letters %}
{{ right(equal(item ~ "_" ~ letter)) }}
{% endfor %}
{% for answer in gap.right %}
{{ right(between(*bounds(answer))) }}
{% endfor %}
</resprocessing>
</item>
{% endfor %}
</section>
{% endfor %}
</section>
</assessment>
</questestinterop>
