// An archived document of a task other than voting.
import { ask } from "../common/api.js";
import { fill } from "../common/dom.js";
import { downloads } from "../common/downloads.js";
import { downloadName } from "../common/frame.js";
import { SpanViewer } from "../viewer/span-viewer.js";

export async function showSpans(main, query, signal) {
  const { summary, result } = await ask("GET", "document", { key: query.get("key") });
  const viewer = new SpanViewer(result, signal);
  const name = downloadName(summary);
  fill(
    viewer.tools,
    downloads("document/download", () => ({ key: summary.key }), name, ["xlsx", "csv", "html", "jsonl"]),
  );
  fill(main, viewer.element);
}
