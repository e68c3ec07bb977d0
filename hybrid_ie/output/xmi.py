"""A UIMA CAS in XMI, with a view for each document. dkpro-cassis turns the offsets into UTF-16 units."""

import json
import re
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any, BinaryIO

from cassis import Cas, load_typesystem
from cassis.typesystem import Feature, FeatureStructure
from pydantic import BaseModel

from hybrid_ie.core.citing import cite_id, unused
from hybrid_ie.core.destination import open_destination
from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.core.progress import note
from hybrid_ie.core.result import Result
from hybrid_ie.output import companions

TYPE_SYSTEM = files("hybrid_ie_schemas") / "typesystem.xml"
# A CAS is built whole, and dkpro-cassis keeps two tables with an entry for every character.
CHARACTERS = 5_000_000
_LISTS = {"spans": "hybrid_ie.Span", "events": "hybrid_ie.Event", "report": "hybrid_ie.Finding"}
_FORBIDDEN_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(documents: Iterable[BaseModel], destination: BinaryIO) -> None:
    """Results of `extract` or of `combine`."""
    cas = Cas(load_typesystem(TYPE_SYSTEM.read_text("utf-8")))
    characters = 0
    cited: set[str] = set()
    for number, document in enumerate(documents, 1):
        if isinstance(document, Result):
            fields = document.cited().model_dump(mode="json")
        else:
            fields = document.model_dump(mode="json")
            fields["id"] = unused(cite_id(fields["id"]), cited)
            cited.add(fields["id"])
        if (characters := characters + len(fields["text"])) > CHARACTERS:
            raise HybridIEError(f"over the limit of {CHARACTERS:,} characters in one XMI file; give fewer documents")
        _fill(cas if number == 1 else cas.create_view(f"document{number}"), fields)
    destination.write(f"{cas.to_xmi(pretty_print=True)}".encode())


def write_type_system(output: Path | None) -> None:
    if output is None or output.is_symlink() or not output.is_file():
        note(f"the type system of this XMI is {TYPE_SYSTEM}")
        return
    [path] = companions("xmi", output)
    with open_destination(path) as destination:
        destination.write(TYPE_SYSTEM.read_bytes())
    note(f"its type system is {path}")


def _fill(view: Cas, document: dict[str, Any]) -> None:
    text = document["text"]
    view.sofa_mime = "text/plain"
    view.sofa_string = _writable(text)
    _annotate(view, "hybrid_ie.Document", {**document, "start": 0, "end": len(text)})
    for found in _FORBIDDEN_IN_XML.finditer(text):
        _annotate(view, "hybrid_ie.StandIn", {"start": found.start(), "end": found.end(), "original": ord(found[0])})
    for name, type_name in _LISTS.items():
        for fields in document.get(name, ()):
            _annotate(view, type_name, fields)


def _annotate(view: Cas, type_name: str, fields: dict[str, Any]) -> FeatureStructure:
    """Features have the names of the fields that they are filled from."""
    uima_type = view.typesystem.get_type(type_name)
    place = fields.get("voting", fields)
    values = {
        feature.name: _value(view, feature, fields[feature.name])
        for feature in uima_type.features
        if fields.get(feature.name) not in (None, [], {})
    }
    view.add(annotation := uima_type(begin=place["start"], end=place["end"], **values))
    return annotation


def _value(view: Cas, feature: Feature, value: Any) -> Any:
    match feature.rangeType.name:
        case "uima.cas.String":
            # UIMA's numbers and booleans cannot be null, so those that can be unstated are written as JSON.
            return _writable(value) if isinstance(value, str) else json.dumps(value)
        case "uima.cas.StringArray":
            return feature.rangeType(elements=list(map(_writable, value)))
        case "uima.cas.FSArray" if feature.elementType:
            return feature.rangeType(elements=[_annotate(view, feature.elementType.name, each) for each in value])
        case name if isinstance(value, dict):
            return _annotate(view, name, value)
    return value


def _writable(text: str) -> str:
    """One character stands in for each that XML forbids, so every offset holds."""
    return _FORBIDDEN_IN_XML.sub(lambda found: "\n" if found[0].isspace() else "\ufffd", text)
