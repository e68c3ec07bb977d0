"""Scans and ZIP archives in the archive."""

import io
import zipfile

import pytest
from PIL import Image, ImageDraw

from hybrid_ie.archive import Archive


def scan(text):
    picture = Image.new("L", (640, 90), 255)
    ImageDraw.Draw(picture).text((20, 30), text, fill=0, font_size=24)
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("name", ["ata.png", "atas.zip"])
def test_ocr_is_repeated_only_if_the_scan_changed(run, tmp_path, name):
    def save(text):
        if name == "ata.png":
            (tmp_path / name).write_bytes(scan(text))
        else:
            with zipfile.ZipFile(tmp_path / name, "w") as archive:
                archive.writestr("ata.png", scan(text))

    def stored():
        archive = Archive("votes.db")
        (key,) = archive.keys()
        return archive.get(key).result

    save("Foi aprovado por unanimidade.")
    assert "OCR" in run(f"extract {name}")
    first = stored()
    assert "0 read, 1 unchanged" in run(f"extract {name}")
    said = run(f"extract {name} --domain Arneira")
    assert "1 read" in said and "OCR" not in said
    assert (stored().text, stored().ocr) == ("Foi aprovado por unanimidade.", first.ocr)
    save("Foi rejeitado por unanimidade.")
    assert "OCR" in run(f"extract {name}")
    assert stored().text == "Foi rejeitado por unanimidade."


def test_a_zip_that_changed_takes_with_it_what_it_no_longer_holds(run, tmp_path):
    for years, said in ((["2001", "2002"], "2 read, 0 unchanged"), (["2002"], "0 read, 1 unchanged")):
        with zipfile.ZipFile(tmp_path / "atas.zip", "w") as archive:
            for year in years:
                archive.write(f"{year}/ata.txt")
        assert said in run("extract atas.zip")
    assert [summary.source for summary in Archive("votes.db").documents()] == ["atas.zip:2002/ata.txt"]
