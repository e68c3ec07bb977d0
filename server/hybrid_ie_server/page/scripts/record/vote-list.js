// The votes that fit a query, meeting by meeting.
import { ask } from "../common/api.js";
import { h } from "../common/dom.js";
import { councilName, meetingFacts, meetingLine, minuteLink } from "../common/frame.js";
import { paged } from "../common/paging.js";
import { card } from "../viewer/card.js";
import { t } from "../words/language.js";

export async function voteList(query, place) {
  const unfolded = Boolean(query.voter || query.party || query.person);
  const { count, content } = await paged(async (page) => {
    const { count, results } = await ask("GET", "events", { ...query, ...page });
    return { count, content: results.map((result) => meetingVotes(result, unfolded)) };
  }, place);
  return count ? [h("p.hint", t("voteCount", count)), content] : h("p.nothing", t("noMatch"));
}

function meetingVotes({ id, source, meeting, events }, unfolded) {
  const facts = meetingFacts(meeting);
  const cards = events.map((event) => citedCard(event, id, { unfolded, document: id }));
  return h("section.meeting", h("h2", councilName(facts), h("span", meetingLine(facts, source))), cards);
}

export function citedCard(event, key, options) {
  const element = card(event, options);
  element.append(h("p.links", h("a.cite", { href: minuteLink(key, event.voting.start) }, `${t("seeInMinute")} →`)));
  return element;
}
