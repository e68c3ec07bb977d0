<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ t("languageTag") }}">
<id>{{ identifier }}</id>
<title>{{ title }}</title>
<updated>{{ updated }}T00:00:00Z</updated>
<author><name>{{ site.title }}</name></author>
<link rel="self" href="{{ options.page_url(path, root) }}"/>
<link href="{{ options.page_url(owner | page, root) }}"/>
{% for entry in entries %}
<entry>
<id>{{ entry.identifier }}</id>
<title>{{ entry.title }}</title>
<updated>{{ entry.updated }}T00:00:00Z</updated>
<link href="{{ options.page_url(entry.path, root) }}"/>
<summary>{{ entry.summary }}</summary>
</entry>
{% endfor %}
</feed>
