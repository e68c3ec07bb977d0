description: The record that the bundled model gives of real whole minutes. They were studied while the product was built.
data: [minutes/study.jsonl]
members:
  - {kind: model, name: encoder}
