import pickle
import re
from pathlib import Path
from string import Formatter

import pytest

import hybrid_ie
from hybrid_ie.archive import Archive, NotInArchive
from hybrid_ie.core.messages import Coded, coded, in_language, say, wordings
from hybrid_ie.core.result import Result
from hybrid_ie.readers import read_bytes


def places(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_each_code_has_the_same_values_in_both_languages():
    for code, wording in wordings().items():
        assert places(wording["en"]) == places(wording["pt"]), code
        assert wording["en"] != wording["pt"], code


def test_each_code_that_is_said_has_a_wording():
    source = "".join(file.read_text("utf-8") for file in Path(hybrid_ie.__file__).parent.rglob("*.py"))
    said = set(re.findall(r'\bsay\(\s*"(\w+)"', source))
    said |= {f"too_many_{unit}" for unit in re.findall(r'limits\.check\(.*, "(.+)"\)', source)}
    assert len(said) > 50
    assert said <= wordings().keys()


def test_a_code_outlives_json_and_pickle():
    result = Result(id="ata.pdf", text="", warnings=[say("page_corrupt", page=4), "some words"])
    for copy in (Result.model_validate_json(result.model_dump_json()), pickle.loads(pickle.dumps(result))):
        assert copy == result
        assert copy.warnings == ["page 4 is corrupt; any votes on it were not read; get the PDF again", "some words"]
        assert copy.warning_codes == [Coded(code="page_corrupt", values={"page": 4}), Coded(code="other")]
        assert in_language(copy.warnings[0], "pt").startswith("a página 4 está danificada")


def test_a_result_that_was_stored_without_codes_keeps_its_warnings():
    result = Result.model_validate_json('{"id": "a", "text": "", "warnings": ["the file is empty"]}')
    assert [in_language(warning, "pt") for warning in result.warnings] == ["the file is empty"]


def test_an_archive_keeps_the_code_of_a_failure_without_its_path(tmp_path):
    [failure] = read_bytes(b"x", "/home/ana/ata.xyz")
    archive = Archive(tmp_path / "votes.db")
    archive.store(failure.id, failure)
    for shown in (archive.summary(failure.id).public(), archive.get(failure.id).public().result):
        assert shown.warning_codes == [Coded(code="unsupported_suffix", values={"suffix": "xyz"})]
        assert "/home" not in shown.model_dump_json()


def test_an_error_has_a_code(tmp_path):
    with pytest.raises(NotInArchive) as raised:
        Archive(tmp_path / "votes.db").get("ata.pdf")
    assert coded(raised.value) == Coded(code="no_such_document", values={"key": "ata.pdf"})
    assert in_language(raised.value, "pt") == "o arquivo não tem o documento 'ata.pdf'"
