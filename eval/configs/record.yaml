description: The record that the bundled model gives of real whole minutes. We read them while building the product.
data: [minutes/study.jsonl]
members:
  - {kind: model, name: encoder}
