-- What was extracted.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    stamp TEXT NOT NULL,        -- a hash of the input and of what extracted it
    status TEXT NOT NULL,
    warnings TEXT NOT NULL,     -- JSON
    municipality TEXT,
    body TEXT,
    date TEXT,
    number TEXT,
    kind TEXT,
    draft INTEGER NOT NULL,
    paged INTEGER NOT NULL,
    length INTEGER NOT NULL,    -- in words
    shelf TEXT NOT NULL,        -- copies of one meeting are on one shelf
    duplicate_of TEXT,          -- the key of the copy that counts
    events INTEGER NOT NULL DEFAULT 0,
    to_review INTEGER NOT NULL DEFAULT 0,
    unfit_corrections INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX documents_in_order ON documents (date, key);
CREATE INDEX documents_by_shelf ON documents (shelf);
CREATE INDEX documents_by_counted_copy ON documents (duplicate_of);

CREATE TABLE contents (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    sketch BLOB NOT NULL,       -- a sample of its phrases
    meeting TEXT NOT NULL,      -- JSON
    result BLOB NOT NULL        -- compressed JSON, without corrections
);

-- What people said. Each correction keeps the text that its offsets count in.
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL,
    text TEXT NOT NULL REFERENCES corrected_texts,
    correction TEXT NOT NULL    -- JSON
);
CREATE INDEX corrections_by_key ON corrections (key);
CREATE TABLE corrected_texts (digest TEXT PRIMARY KEY, text TEXT NOT NULL);

-- The index of votes: the corrected events of the documents that count.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    lineup INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    contested INTEGER NOT NULL,
    to_review INTEGER NOT NULL,
    follow_on INTEGER NOT NULL,
    words TEXT NOT NULL         -- of its subject
);
CREATE INDEX events_by_document ON events (document);
CREATE TABLE event_details (event INTEGER PRIMARY KEY REFERENCES events ON DELETE CASCADE, json BLOB NOT NULL);

-- Most votes of a council have the same people on the same sides, so each such lineup is stored once.
CREATE TABLE lineups (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE);
CREATE TABLE seats (
    lineup INTEGER NOT NULL,
    position INTEGER NOT NULL,  -- in the event's voters
    voter INTEGER NOT NULL,
    stance TEXT NOT NULL,
    inferred INTEGER NOT NULL,
    expanded INTEGER NOT NULL,
    PRIMARY KEY (lineup, position)
) WITHOUT ROWID;
CREATE INDEX seats_by_voter ON seats (voter);
CREATE TABLE voters (
    id INTEGER PRIMARY KEY,
    municipality TEXT NOT NULL,
    body TEXT NOT NULL,
    name TEXT NOT NULL,
    person_id TEXT NOT NULL,
    party TEXT NOT NULL,
    resolved INTEGER NOT NULL,
    UNIQUE (municipality, body, name, person_id, party, resolved)
);
