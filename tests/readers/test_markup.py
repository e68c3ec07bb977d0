import pytest


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<p>A C&acirc;mara\n  deli<b>berou</b>.<p>Fim<br>da ata", "A Câmara deliberou.\n\nFim\nda ata"),
        ("<title>T</title><nav>Menu</nav><script>x</script><p hidden>x</p>Votou <del>contra</del><!-- x -->", "Votou"),
        ("<meta charset=windows-1250><p>não", "não"),
        ("<ol start=3><li><p>Um<ol type=a><li>Dois</ol><li>Três</ol>", "3. Um\n\na. Dois\n\n4. Três"),
        ("<pre>um\ndois</pre>", "um\ndois"),
        ("<p>um<p style='page-break-before: always'>dois", "um\n\n\fdois"),
        ("<html><body>um</body></html><p>dois", "um\n\ndois"),
        ("<font>um " * 300 + "<p>dois", "um " * 299 + "um\n\ndois"),
    ],
    ids=lambda value: value[:20],
)
def test_html(read, page, text):
    assert read(page, "a.html").text == text


@pytest.mark.parametrize(
    ("tree", "text"),
    [
        ("<ata><titulo>Ata</titulo><p>Votou <nome>Ivo Sá</nome> contra.</p></ata>", "Ata\n\nVotou Ivo Sá contra."),
        ("<?xml version='1.0' encoding='ISO-8859-1'?><a><![CDATA[não & sim]]></a>", "não & sim"),
        ("<a><contra><nome>Ivo Sá</nome><nome>Gil Paz</nome></contra></a>", "contra: Ivo Sá, Gil Paz."),
        ("<a><voto nome='Ivo Sá' sentido='a_favor'/></a>", "a favor: Ivo Sá."),
        ("<a><page>um</page><page>dois</page></a>", "um\f\n\ndois"),
    ],
)
def test_xml(read, tree, text):
    assert read(tree, "a.xml").text == text


@pytest.mark.parametrize(
    "struck",
    [
        "<s>contra </s>",
        "<DEL><b>con</b>tra </DEL>",
        "<strike>contra</strike>",
        "<span style='color: red; text-decoration: underline line-through'>contra</span>",
        "<span class='c1 c2'>contra</span>",
    ],
)
def test_struck_text_is_left_out_with_a_warning(read, struck):
    sheet = "<style>.c1{color:red} span.c2, .c3 {text-decoration:line-through}</style>"
    document = read(f"{sheet}<p>Votou {struck}<span class=c1>a favor</span>.", "a.html")
    assert document.text == "Votou a favor."
    assert "struck-through text, such as 'con" in document.warnings[0]


def test_a_struck_cell_keeps_its_column(read):
    rows = "<tr><td>A favor<td>Contra<tr><td style='text-decoration:line-through'>Ivo Sá<td>Ivo Sá"
    assert read(f"<table>{rows}</table>", "a.html").text == "Contra: Ivo Sá."


def test_entities_are_refused_not_dropped(read, tmp_path):
    (other := tmp_path / "other.dtd").write_text('<!ENTITY x "segredo">')
    for declaration in (f'[<!ENTITY x SYSTEM "{other.as_uri()}">]', f'SYSTEM "{other.as_uri()}"'):
        result = read(f"<!DOCTYPE a {declaration}><a>Votou &x;</a>", "a.xml")
        assert (result.cause, result.text) == ("unsupported", "")


def test_html_too_deep_to_read_fails_rather_than_ending_early(read):
    assert read("<p>um" + "<div>" * 5000 + "dois", "a.html").status == "failed"


def test_a_class_can_hide_words_but_not_on_some_screens_only(read):
    style = "<style>.h{display:none} @media print{.a{color:red} .p{display:none}}</style>"
    assert read(f"{style}<p class=p>Ivo Sá<span class=h> e Ana Reis</span>", "a.html").text == "Ivo Sá"
