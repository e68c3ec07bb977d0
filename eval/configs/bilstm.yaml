description: The VotIE paper's BiLSTM baseline, with word vectors trained on each fold's text, beside the authors' own.
data: [votie/segments.jsonl]
split: {kind: meeting, folds: 3}
dev_share: 0
members:
  - {kind: bilstm, invented: 0, epochs: 30, batch_words: 600}
  - {kind: file, name: published, path: votie/published/bilstm_fasttext.jsonl}
