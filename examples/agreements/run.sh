#!/bin/sh
# From a table and a folder of notices to three members and their combinations: run.sh NEW_FOLDER
set -eu
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"

python "$here/invent.py" .
hybrid-ie label records.csv train --output train.jsonl --report train-ambiguous.csv
hybrid-ie label records.csv dev --output dev.jsonl --report dev-ambiguous.csv
hybrid-ie train train.jsonl --dev dev.jsonl --task agreements --config "$here/members.yaml" --out model

for member in crf bilstm encoder; do
    hybrid-ie extract dev.jsonl test.jsonl --model model --members $member --output $member.jsonl
done
for rule in majority weighted best; do
    hybrid-ie combine crf.jsonl bilstm.jsonl encoder.jsonl --task agreements --strategy $rule --dev dev.jsonl \
        --output $rule.jsonl
done
hybrid-ie combine crf.jsonl bilstm.jsonl encoder.jsonl --task agreements --strategy merge --output merge.jsonl
hybrid-ie extract test.jsonl --model model --output default.jsonl

python "$here/figures.py" crf bilstm encoder majority weighted best merge default
