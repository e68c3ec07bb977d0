"""Make the tables, and write their rows."""

import re
from collections.abc import Mapping
from pathlib import Path
from sqlite3 import Connection
from typing import cast


def create_tables(connection: Connection) -> None:
    """One statement at a time, since `executescript` would commit the open transaction."""
    script = Path(__file__).with_name("schema.sql").read_text("utf-8")
    for statement in re.split(r"(?<=;)\n", script):
        connection.execute(statement)


def insert(connection: Connection, table: str, columns: Mapping[str, object]) -> int:
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
    return cast(int, connection.execute(sql, dict(columns)).lastrowid)


def update(connection: Connection, table: str, row: int, columns: Mapping[str, object]) -> None:
    settings = ", ".join(f"{name} = :{name}" for name in columns)
    connection.execute(f"UPDATE {table} SET {settings} WHERE id = :id", {**columns, "id": row})


def row_for(connection: Connection, table: str, digest: bytes, columns: Mapping[str, object]) -> int:
    """The row with this digest, which is made if there is none."""
    known = connection.execute(f"SELECT id FROM {table} WHERE digest = ?", (digest,)).fetchone()
    return known[0] if known else insert(connection, table, {"digest": digest, **columns})
