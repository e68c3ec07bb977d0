description: Each municipality left out in turn. The encoder starts from the bundled one, so it has read the invented corpus.
data: [votie/segments.jsonl]
split: {kind: municipality}
members:
  - {kind: encoder, base: bundled, invented: 30, epochs: 2, learning_rate: 2.0e-4, batch_pieces: 1200, weight_bits: 7}
  - {kind: crf}
  - {kind: llm, answers: votie/llm-answers.jsonl}
also: [[encoder, llm]]
