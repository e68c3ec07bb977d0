"""Which names a filter fits. Whole words come first: only where none fits may its words be beginnings."""

from collections.abc import Callable
from functools import cache, partial
from sqlite3 import Connection

from hybrid_ie.archive.names import begins, is_short_for, plain

Test = Callable[[str | None], bool]


def voter_test(connection: Connection, wanted: str | None) -> Test:
    return _test(connection, "SELECT name FROM voters UNION ALL SELECT name FROM spellings", wanted, is_short_for)


def municipality_test(connection: Connection, wanted: str | None) -> Test:
    return _test(connection, "SELECT municipality FROM councils", wanted, lambda one, other: plain(one) == plain(other))


def _test(connection: Connection, names: str, wanted: str | None, fits: Callable[[str, str | None], bool]) -> Test:
    if not wanted:
        return lambda _: True
    whole = cache(partial(fits, wanted))
    if any(whole(name) for (name,) in connection.execute(names).fetchall()):
        return whole
    return cache(partial(begins, wanted))
