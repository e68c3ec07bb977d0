// What is coloured in the minute. Marks follow the events, so that a correction shows in the text too.

const OF_EVENTS = /^(SUBJECT|VOTING|VOTER-.*)$/;
const OF_TALLY = /^(COUNT|VOTING-METHOD)/;

/** Marks, as `{ start, end, kind, event }`. They may overlap. */
export function marksOf(result) {
  if (result.task !== "voting") return result.spans.map((span) => ({ ...span, kind: "labelled", event: span }));
  const marks = result.events.flatMap((event) =>
    [
      ...["evidence", "subject", "action", "body", "voting"].map((kind) => [kind, event[kind]]),
      ...event.voters.filter((voter) => !voter.inferred).map((voter) => [voter.stance, voter]),
    ]
      .filter(([, quote]) => quote)
      .map(([kind, { start, end }]) => ({ start, end, kind, event })),
  );
  for (const { start, end, label } of result.spans) {
    const kind = OF_EVENTS.test(label) ? "found" : OF_TALLY.test(label) ? "tally" : "labelled";
    marks.push({ start, end, kind, label });
  }
  return marks;
}

/** Cut a text at every mark's edge and at `cuts`. Yields `{ start, end, marks }`, in order. */
export function* pieces(marks, cuts) {
  const waiting = marks.toSorted((one, other) => other.start - one.start);
  const edges = [...new Set([...cuts, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  let open = [];
  for (const [index, end] of edges.slice(1).entries()) {
    const start = edges[index];
    while (waiting.at(-1)?.start <= start) open.push(waiting.pop());
    open = open.filter((mark) => mark.end > start);
    yield { start, end, marks: [...open] };
  }
}
