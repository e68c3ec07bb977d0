description: Each municipality left out in turn. No member sees the written corpus.
data: [votie/segments.jsonl]
split: {kind: municipality}
members:
  - kind: encoder
    base: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    vocabulary: 30000
    invented: 0
    epochs: 6
    learning_rate: 1.5e-4
    batch_pieces: 700
  - {kind: crf, invented: 0}
  - {kind: llm, answers: votie/llm-answers.jsonl}
also: [[encoder, llm]]
groups: {dev: [M01, M03, M05, M06], unread: [M02, M04]}
