description: The bundled model, which trained on invented text alone, with the recorded answers.
data: [votie/segments.jsonl]
split: {kind: municipality}
members:
  - {kind: model, name: encoder}
  - {kind: llm, answers: votie/llm-answers.jsonl}
groups: {dev: [M01, M03, M05, M06], unread: [M02, M04]}
