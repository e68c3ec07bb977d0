description: The eight systems that the VotIE authors published, combined. They trained on other items of these municipalities.
data: [votie/segments.jsonl]
split: {kind: meeting, folds: 4}
members:
  - {kind: file, name: bert_crf, path: votie/published/bert_crf.jsonl}
  - {kind: file, name: bert_linear, path: votie/published/bert_linear.jsonl}
  - {kind: file, name: bilstm_fasttext, path: votie/published/bilstm_fasttext.jsonl}
  - {kind: file, name: crf, path: votie/published/crf.jsonl}
  - {kind: file, name: deberta_crf, path: votie/published/deberta_crf.jsonl}
  - {kind: file, name: deberta_linear, path: votie/published/deberta_linear.jsonl}
  - {kind: file, name: xlmr_crf, path: votie/published/xlmr_crf.jsonl}
  - {kind: file, name: xlmr_linear, path: votie/published/xlmr_linear.jsonl}
