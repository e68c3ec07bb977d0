// Show what is known of a minute's meetings, and correct it.
import { ask } from "../common/api.js";
import { button, h } from "../common/dom.js";
import { meetingAt, meetingFacts, meetingLine } from "../common/frame.js";
import { MeetingEditor } from "../editor/meeting-editor.js";
import { t } from "../words/language.js";

const summaryOf = ({ result, meetings }, meeting) => meetings[result.meetings.indexOf(meeting)];

function doubtsOf(summary) {
  const doubts = summary?.doubts ?? [];
  return (
    doubts.length > 0 &&
    h(
      "ul.doubts",
      doubts.map((doubt) => h("li", t(doubt))),
    )
  );
}

/** A button for each meeting, and what is doubted of it. */
export function meetingButtons(desk) {
  const { result } = desk.stored;
  if (result.status === "failed" || !(result.is_minute || result.events.length)) return null;
  const meetings = result.meetings.length ? result.meetings : [meetingAt(result, 0)];
  return meetings.map((meeting) => {
    const which = meetings.length > 1 && meetingLine(meetingFacts(meeting));
    const label = [t("meetingAndList"), which].filter(Boolean).join(": ");
    const open = () => desk.act(() => correctMeeting(desk, meeting.start));
    return [button("", `${label}…`, open), doubtsOf(summaryOf(desk.stored, meeting))];
  });
}

export function correctMeeting(desk, at) {
  const meeting = meetingAt(desk.stored.result, at);
  const summary = summaryOf(desk.stored, meeting);
  const onsave = async (change) =>
    Object.keys(change).length ? desk.turns.during(() => save(desk, meeting.start, change)) : desk.cancel();
  const context = { minute: desk.viewer.minute, doubts: doubtsOf(summary) };
  const form = new MeetingEditor(meeting, context, { onsave, oncancel: () => desk.cancel() });
  desk.open(form);
  const ofCouncil = (people) => people.filter(({ council }) => council === summary?.council).map(({ name }) => name);
  // The form works without them.
  ask("GET", "people").then((people) => form.offer(ofCouncil(people)), console.warn);
}

async function save(desk, at, change) {
  const { form } = desk;
  const seen = meetingAt(desk.stored.result, at);
  const saved = await desk.change({ correction: { kind: "meeting", at, change }, meeting: seen }, desk.at);
  if (saved) desk.announce("meetingSaved");
  else {
    desk.open(form);
    form.tell(t("saveMeetingAgain"));
  }
  return saved;
}
