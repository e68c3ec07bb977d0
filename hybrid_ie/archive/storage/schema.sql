-- What was extracted. A document that has gone keeps its row, so that it can come back and its corrections hold.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL,
    public_key TEXT NOT NULL,
    name TEXT NOT NULL,
    source TEXT NOT NULL,
    stamp TEXT NOT NULL,        -- a hash of the input and of what extracted it
    digest TEXT NOT NULL,       -- of its text
    status TEXT NOT NULL,
    warnings TEXT NOT NULL,     -- JSON
    paged INTEGER NOT NULL,
    is_minute INTEGER NOT NULL,
    stretches INTEGER NOT NULL, -- how many accounts it has
    gone TEXT,                  -- deleted, withdrawn or replaced
    went INTEGER                -- the order in which they went
);
CREATE UNIQUE INDEX documents_present ON documents (key) WHERE gone IS NULL;
CREATE INDEX documents_by_key ON documents (key);
CREATE INDEX documents_by_public_key ON documents (public_key);
CREATE INDEX documents_by_source ON documents (source);
CREATE INDEX documents_by_going ON documents (went);
CREATE TABLE contents (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    result BLOB NOT NULL        -- compressed JSON, without corrections
);

-- A meeting has each fact from the best of its accounts that states it. Its id lasts only while they stay together.
CREATE TABLE meetings (
    id INTEGER PRIMARY KEY,
    public_id TEXT,             -- made from its content; null, like the rest, if no account of it counts
    council TEXT,
    municipality TEXT, body TEXT, date TEXT, number TEXT, kind TEXT,
    best INTEGER,               -- its best account
    list INTEGER,               -- the account that its attendance is taken from
    corrected TEXT NOT NULL DEFAULT '',
    doubts TEXT NOT NULL DEFAULT '',    -- codes, parted by spaces
    unsettled INTEGER NOT NULL DEFAULT TRUE
);
CREATE INDEX meetings_by_public_id ON meetings (public_id);
CREATE INDEX meetings_by_council ON meetings (council);
CREATE INDEX meetings_unsettled ON meetings (unsettled) WHERE unsettled;
CREATE INDEX meetings_in_order ON meetings (date);

-- An account is what one stretch of a document says of one meeting.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    start INTEGER NOT NULL DEFAULT 0,   -- it runs to where the document's next one starts
    meeting INTEGER REFERENCES meetings,
    municipality TEXT,
    body TEXT,
    date TEXT,
    number TEXT,
    kind TEXT,
    draft INTEGER NOT NULL,
    words TEXT NOT NULL,        -- a digest that is the same in any format
    label TEXT,                 -- accounts with one label are of one meeting
    rank TEXT NOT NULL,         -- a vote counts from the account that sorts first
    votes INTEGER NOT NULL,     -- as extracted
    events INTEGER NOT NULL DEFAULT 0,
    counted INTEGER NOT NULL DEFAULT 0,
    to_review INTEGER NOT NULL DEFAULT 0,
    is_copy INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX accounts_by_document ON accounts (document);
CREATE INDEX accounts_by_meeting ON accounts (meeting, rank);
CREATE INDEX accounts_by_date ON accounts (date, draft, votes);
CREATE INDEX accounts_by_words ON accounts (words);
CREATE INDEX accounts_by_label ON accounts (label);
CREATE VIEW held AS
    SELECT accounts.*, key, public_key, name, source, status, warnings, paged, is_minute, stretches, gone, went
    FROM accounts JOIN documents ON documents.id = document;
CREATE TABLE account_details (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    json TEXT NOT NULL          -- its Meeting, with the attendance
);

-- What finds copies: how each account names its meeting, and hashes of its wording.
CREATE TABLE identities (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    municipality TEXT, municipality_phrase TEXT,
    body TEXT, body_phrase TEXT,
    number TEXT, number_phrase TEXT,
    kind TEXT, kind_phrase TEXT,
    date TEXT, date_phrase TEXT,
    serial TEXT,                -- its number and year
    closing TEXT NOT NULL,
    opening TEXT NOT NULL,
    head TEXT NOT NULL
);
CREATE TABLE marks (
    mark INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (mark, account)
) WITHOUT ROWID;
CREATE INDEX marks_by_account ON marks (account);
-- Accounts that record some of the same votes. Each pair stands here both ways.
CREATE TABLE copies (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    other INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    bond TEXT NOT NULL,
    PRIMARY KEY (account, other)
) WITHOUT ROWID;
CREATE INDEX copies_by_other ON copies (other);

-- What people said. A correction counts its offsets in the document that it was made on, present or gone.
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    correction TEXT NOT NULL    -- JSON
);
CREATE INDEX corrections_by_account ON corrections (account);
CREATE TABLE shown_corrections (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    correction INTEGER NOT NULL REFERENCES corrections ON DELETE CASCADE,
    fits INTEGER NOT NULL,
    PRIMARY KEY (account, correction)
) WITHOUT ROWID;
CREATE INDEX shown_by_correction ON shown_corrections (correction);
-- A ruling names accounts by their words, so that it outlives a change of path.
CREATE TABLE rulings (words TEXT NOT NULL, other TEXT NOT NULL, verdict TEXT NOT NULL, PRIMARY KEY (words, other));
CREATE INDEX rulings_by_other ON rulings (other);
-- Words to hide or to show, in the document with this key or, with none, in all.
CREATE TABLE privacy_rulings (id INTEGER PRIMARY KEY AUTOINCREMENT, words TEXT NOT NULL, verdict TEXT NOT NULL, key TEXT);
CREATE TABLE people_rulings (id INTEGER PRIMARY KEY AUTOINCREMENT, ruling TEXT NOT NULL);

-- What councils and people are settled from. A circle is a council as stated or, if that is not in full, a set of
-- members. A roll is whom an account names, and a sitting is what it says of its meeting, as corrected.
CREATE TABLE circles (
    id INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    municipality TEXT NOT NULL, body TEXT NOT NULL, parish TEXT NOT NULL,
    council TEXT,
    unsettled INTEGER NOT NULL DEFAULT TRUE
);
CREATE INDEX circles_by_council ON circles (council);
CREATE INDEX circles_unsettled ON circles (unsettled) WHERE unsettled;
CREATE TABLE rolls (
    id INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    circle INTEGER NOT NULL,
    is_list INTEGER NOT NULL,   -- or else its members are only those that its votes name
    members TEXT NOT NULL,      -- a name's words to a line
    mentions TEXT NOT NULL      -- JSON lines
);
CREATE INDEX rolls_by_circle ON rolls (circle);
CREATE TABLE sittings (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    roll INTEGER NOT NULL,
    counts INTEGER NOT NULL,    -- it is present, and a minute
    date TEXT, number TEXT, kind TEXT,
    year TEXT,                  -- as written after its number
    brazilian INTEGER NOT NULL,
    dates_differ INTEGER NOT NULL,
    corrected TEXT NOT NULL,    -- the fields that a person has set
    completion TEXT NOT NULL    -- JSON: what its council's other minutes add to it
);
CREATE INDEX sittings_by_roll ON sittings (roll);
CREATE TRIGGER sitting_comes AFTER INSERT ON sittings BEGIN
    UPDATE circles SET unsettled = TRUE WHERE id = (SELECT circle FROM rolls WHERE id = new.roll); END;
CREATE TRIGGER sitting_goes AFTER DELETE ON sittings BEGIN
    UPDATE circles SET unsettled = TRUE WHERE id = (SELECT circle FROM rolls WHERE id = old.roll); END;

-- What is settled. Each id is made from content.
CREATE TABLE councils (
    id TEXT PRIMARY KEY,
    municipality TEXT NOT NULL, body TEXT NOT NULL, parish TEXT NOT NULL,
    differs INTEGER NOT NULL    -- most of its members sit in a larger council of another name
);
CREATE TABLE people (
    id TEXT PRIMARY KEY,
    council TEXT NOT NULL REFERENCES councils ON DELETE CASCADE,
    name TEXT NOT NULL,
    person_id TEXT,
    json TEXT NOT NULL
);
CREATE INDEX people_by_council ON people (council);
CREATE TABLE person_ids (id TEXT PRIMARY KEY, person TEXT NOT NULL REFERENCES people ON DELETE CASCADE);
CREATE INDEX person_ids_by_person ON person_ids (person);
CREATE TABLE spellings (person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, name TEXT NOT NULL);
CREATE INDEX spellings_by_person ON spellings (person);

-- The index of votes: each one that counts, as corrected.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    lineup INTEGER NOT NULL,
    start INTEGER NOT NULL,     -- of its verb
    outcome TEXT NOT NULL,
    kind TEXT NOT NULL,
    matter TEXT,                -- the papers voted on, in their standard form, one to a line
    matter_number TEXT,         -- "5206" for "Projeto de Lei 5.206/2019", or "*" for several
    contested INTEGER NOT NULL,
    to_review INTEGER NOT NULL,
    checked INTEGER NOT NULL,
    confidence REAL NOT NULL,
    follow_on INTEGER NOT NULL,
    words TEXT NOT NULL         -- of its subject
);
CREATE INDEX events_by_account ON events (account);
CREATE INDEX events_by_matter ON events (matter_number) WHERE matter_number IS NOT NULL;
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
-- Those who sat, and may have no seat in the lineup.
CREATE TABLE open_seats (lineup INTEGER NOT NULL, voter INTEGER NOT NULL, PRIMARY KEY (lineup, voter)) WITHOUT ROWID;
CREATE TABLE attendees (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    position INTEGER NOT NULL,  -- in the meeting's attendance
    voter INTEGER NOT NULL,
    status TEXT NOT NULL,
    chaired INTEGER NOT NULL,
    uncertain INTEGER NOT NULL,
    start INTEGER NOT NULL, end INTEGER NOT NULL, page INTEGER, quote TEXT NOT NULL,
    PRIMARY KEY (account, position)
) WITHOUT ROWID;
-- A name as a minute has it. Whose it is may change without the votes being indexed again.
CREATE TABLE voters (
    id INTEGER PRIMARY KEY,
    circle INTEGER NOT NULL,
    name TEXT NOT NULL,
    called TEXT NOT NULL,       -- the one person's name in it, if there is one
    person_id TEXT NOT NULL,
    party TEXT NOT NULL,
    resolved INTEGER NOT NULL,
    person TEXT,                -- its row in the totals: a person's id, a group's, or null for misread words
    UNIQUE (circle, name, called, person_id, party, resolved)
);
CREATE INDEX voters_by_person ON voters (person);
CREATE TRIGGER voter_comes AFTER INSERT ON voters BEGIN UPDATE circles SET unsettled = TRUE WHERE id = new.circle; END;
