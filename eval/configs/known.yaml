description: Known municipalities, cross-validated by meeting. The arbiter learns from members retrained inside each fold.
data: [votie/segments.jsonl]
split: {kind: meeting, folds: 3}
arbiter_folds: 2
dev_share: 0
members:
  - {kind: encoder, base: bundled, invented: 30, epochs: 2, learning_rate: 2.0e-4, batch_pieces: 1200, weight_bits: 7}
  - {kind: crf}
  - {kind: llm, answers: votie/llm-answers.jsonl}
also: [[encoder, llm]]
