"""Write out the ticks of an ODT or RTF, which anydoc drops or gives as letters."""

import re

from lxml import etree

from hybrid_ie.readers.ticks import TICKED, UNTICKED, as_drawn

_MAY_HOLD_TICKS = re.compile(rb"checkbox|form:radio|dings|dingbats", re.I)
_RTF_FONT = re.compile(rb"\\f(\d+)(?:\\[a-z]+-?\d* ?|\{[^{}]*\}){1,20} ?([^;{}\\]+)")
# A control word is taken whole, or the last letter of an empty cell's "\cell" would be read as a tick.
_RTF_LONE_SIGN = re.compile(
    rb"(?P<words>\\f(?P<font>\d++)(?:\s*\\(?!u-?\d|f\d|plain)[a-z]++-?+\d*+){0,30}\s*)"
    rb"(?:\\u(?P<unicode>-?\d++) ?(?:\\'[0-9a-f]{2}|\?)|\\'(?P<hex>[0-9a-f]{2})|(?P<letter>[!-\[\]-z]))(?=\s*[}\\])"
)
_RTF_FIELD = rb"\{\\field(?=(?:(?!\\field).){0,600}?%b)"
_RTF_BOX = re.compile(_RTF_FIELD % rb"FORMCHECKBOX((?:(?!\\fldrslt|\\field).){0,3000})", re.S)
# Word saves an inserted symbol as a field with an empty result.
_NO_RESULT = rb"\{\\fldrslt(?:[\s{]|\\(?!u-?\d)[a-z]++-?\d*+){0,40}\}"
_RTF_SYMBOL = re.compile(_RTF_FIELD % (rb'SYMBOL (\d{1,5}) \\\\f "([^"]{1,40})"[^{]{0,80}' + _NO_RESULT), re.S)
_UNSET = b"25"
_UNKNOWN = "\ufffd"


def rtf_with_ticks(data: bytes) -> bytes:
    if not _MAY_HOLD_TICKS.search(data):
        return data
    fonts = dict(reversed(_RTF_FONT.findall(data)))

    def lone_sign(found: re.Match[bytes]) -> bytes:
        sign = _drawn(_code_of(found), fonts.get(found["font"], b""))
        return found["words"] + sign if sign else found[0]

    data = _RTF_SYMBOL.sub(lambda field: _drawn(int(field[1]), field[2]) + field[0], data)
    data = _RTF_LONE_SIGN.sub(lone_sign, data)
    return _RTF_BOX.sub(lambda field: _in_rtf(_rtf_state(field[1])) + field[0], data)


def _code_of(sign: re.Match[bytes]) -> int:
    if sign["unicode"]:
        return int(sign["unicode"])
    return int(sign["hex"], 16) if sign["hex"] else ord(sign["letter"])


def _drawn(code: int, font: bytes) -> bytes:
    """Empty unless the font draws a tick or a box there."""
    letter = chr(code % 0x10000)
    sign = as_drawn(letter, font.decode("latin-1"))
    return b"" if sign == letter else _in_rtf(sign)


def _rtf_state(field: bytes) -> str:
    """LibreOffice saves a box with no state at all."""
    states = [state for word in (rb"\\ffres(\d+)", rb"\\ffdefres(\d+)") for state in re.findall(word, field)]
    if not states:
        return _UNKNOWN
    known = [state for state in states if state != _UNSET]
    return TICKED if known[:1] == [b"1"] else UNTICKED


def _in_rtf(sign: str) -> bytes:
    return rb"{\uc0\u%d }" % ord(sign)


def odt_with_ticks(content: bytes) -> bytes:
    """A damaged part is left as it is, for its reader to refuse."""
    if not _MAY_HOLD_TICKS.search(content):
        return content
    try:
        root = etree.fromstring(content, etree.XMLParser(resolve_entities=False))
    except etree.LxmlError:
        return content
    # A style's name for a font may be numbered: "Wingdings 21" is a second "Wingdings 2".
    families = {_value(face, "name"): _value(face, "font-family") for face in root.iter("{*}font-face")}
    fonts = {
        _value(style, "name"): families.get(_value(look, "font-name"), "")
        for style in root.iter("{*}style")
        for look in style.iter("{*}text-properties")
    }
    controls = {_value(box, "id"): box for box in root.iter("{*}checkbox", "{*}radio") if _value(box, "id")}
    for element in root.iter("{*}p", "{*}span", "{*}fieldmark", "{*}control"):
        if _value(element, "type").endswith("FORMCHECKBOX"):
            states = (_value(each, "value") for each in element if _value(each, "name") == "Checkbox_Checked")
            _put_after(element, "true" in states)
        elif (box := controls.get(_value(element, "control"))) is not None:
            is_ticked = _value(box, "current-state") == "checked" or _value(box, "current-selected") == "true"
            _put_after(element, is_ticked, _value(box, "label"))
        elif element.text and (font := fonts.get(_value(element, "style-name"), "")):
            element.text = as_drawn(element.text, font)
    return etree.tostring(root, encoding="utf-8")


def _put_after(element: etree._Element, is_ticked: bool, label: str = "") -> None:
    element.tail = f"{TICKED if is_ticked else UNTICKED} {label}".strip() + (element.tail or "")


def _value(element: etree._Element, name: str) -> str:
    """In whatever namespace."""
    return next((str(value) for key, value in element.attrib.items() if etree.QName(key).localname == name), "")
