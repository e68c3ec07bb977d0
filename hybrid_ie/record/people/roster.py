"""Who holds which seat, and when."""

import hashlib
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from pydantic import BaseModel

from hybrid_ie.core.errors import HybridIEError

LARGEST_FILE = 20_000_000


class Term(BaseModel, frozen=True):
    """One person's term of office. Both of its end days count."""

    name: str
    id: str | None = None
    other_names: tuple[str, ...] = ()
    party: str | None = None
    role: str | None = None
    body: str | None = None
    municipality: str | None = None
    parish: str | None = None
    start: date = date.min
    end: date = date.max


class Roster:
    def __init__(self, terms: Iterable[Term]) -> None:
        self.terms = sorted(set(terms), key=Term.model_dump_json)
        #: Changes when the content does, and not when the file is only sorted or saved again.
        self.fingerprint = hashlib.sha256("".join(map(Term.model_dump_json, self.terms)).encode()).hexdigest()

    @classmethod
    def read(cls, path: str | Path) -> "Roster":
        """From CSV, a spreadsheet or Popolo JSON."""
        from hybrid_ie.record.people.roster_popolo import read_popolo
        from hybrid_ie.record.people.roster_table import read_table

        path = Path(path)
        try:
            if path.stat().st_size > LARGEST_FILE:
                raise HybridIEError(f"it is over {LARGEST_FILE // 10**6} MB; keep only the councils that you need")
            terms = (read_popolo if path.suffix.lower() == ".json" else read_table)(path.read_bytes())
            if not terms:
                raise HybridIEError("it lists nobody")
        except OSError as error:
            raise HybridIEError(f"the roster {path}: {error.strerror}") from error
        except HybridIEError as error:
            raise HybridIEError(f"the roster {path}: {error}") from error
        return cls(terms)
