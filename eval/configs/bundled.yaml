description: The bundled model, which trained on invented text alone, with the recorded answers.
data: [votie/segments.jsonl]
split: {kind: municipality}
members:
  - {kind: model, name: encoder}
  - {kind: llm, answers: votie/llm-answers.jsonl}
