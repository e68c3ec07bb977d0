description: Each municipality left out in turn. No member sees the invented corpus.
data: [votie/segments.jsonl]
split: {kind: municipality}
members:
  # Four layers of XLM-R. On so little data it needs class weights to leave the state of tagging nothing.
  - kind: encoder
    base: FacebookAI/xlm-roberta-base
    layers: 4
    vocabulary: 23000
    invented: 0
    epochs: 4
    learning_rate: 1.5e-4
    batch_pieces: 700
    class_weights: true
  - {kind: crf, invented: 0}
  - {kind: llm, answers: votie/llm-answers.jsonl}
also: [[encoder, llm]]
