"""Write out the ticks of an ODT or RTF, which anydoc drops or gives as letters."""

import re

from lxml import etree

from hybrid_ie.readers.ticks import TICKED, UNTICKED, as_drawn

_MAY_HOLD_TICKS = re.compile(rb"checkbox|form:radio|dings|dingbats", re.I)
_RTF_FONT = re.compile(rb"\\f(\d+)(?:\\[a-z]+-?\d* ?|\{[^{}]*\}){1,20} ?([^;{}\\]+)")
_RTF_LONE_SIGN = re.compile(
    rb"(?P<words>\\f(?P<font>\d+)(?:\s*\\(?!u-?\d|f\d)[a-z]+-?\d*+){0,30}\s*)"
    rb"(?:\\u(?P<unicode>-?\d+) ?(?:\\'[0-9a-f]{2}|\?)|\\'(?P<hex>[0-9a-f]{2})|(?P<letter>[!-z]))(?=\s*\})"
)
_RTF_BOX = re.compile(rb"\{\\field(?=(?:(?!\\field).){0,600}?FORMCHECKBOX((?:(?!\\fldrslt|\\field).){0,3000}))", re.S)
_UNSET = b"25"
_UNKNOWN = "\ufffd"


def rtf_with_ticks(data: bytes) -> bytes:
    if not _MAY_HOLD_TICKS.search(data):
        return data
    fonts = {number: name.decode("latin-1") for number, name in reversed(_RTF_FONT.findall(data))}

    def drawn(found: re.Match[bytes]) -> bytes:
        code = int(found["unicode"] or 0) or int(found["hex"] or b"0", 16) or ord(found["letter"] or b" ")
        sign = as_drawn(letter := chr(code % 0x10000), fonts.get(found["font"], ""))
        return found[0] if sign == letter else found["words"] + _in_rtf(sign)

    return _RTF_BOX.sub(lambda box: _in_rtf(_rtf_state(box[1])) + box[0], _RTF_LONE_SIGN.sub(drawn, data))


def _rtf_state(field: bytes) -> str:
    """LibreOffice saves a box with no state at all."""
    states = [state for word in (rb"\\ffres(\d+)", rb"\\ffdefres(\d+)") for state in re.findall(word, field)]
    if not states:
        return _UNKNOWN
    return TICKED if next((state for state in states if state != _UNSET), b"0") == b"1" else UNTICKED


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
