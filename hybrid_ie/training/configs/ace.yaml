# ACE beside three plain strategies, each with as many episodes, sized for one core. `--members ace` trains it alone.
selector: false
arbiter_folds: 0
members:
  - &tagger
    kind: bilstm
    name: ace
    search: {strategy: ace, episodes: 21}
    invented: 0
    epochs: 4
    length: 50
    embeddings:
      - {kind: vectors}
      - {kind: characters, width: 50}
      - {kind: flair, width: 128}
      - {kind: flair, width: 128, backward: true}
      - {kind: encoder, source: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2}
      - {kind: encoder, source: FacebookAI/xlm-roberta-base, layers: 9}
      - {kind: encoder, source: google-bert/bert-base-multilingual-cased, layers: 9}
  - {<<: *tagger, name: random, search: {strategy: random, episodes: 21}}
  - {<<: *tagger, name: single, search: {strategy: single, episodes: 21}}
  - {<<: *tagger, name: all, search: {strategy: all, episodes: 21}}
