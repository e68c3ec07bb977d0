# The site's frame, and its pages for a council, a meeting and a matter: [Portuguese, English].
languageTag: ["pt-PT", "en-GB"]
thousands: ["\u00a0", ","]
months:
  - "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
  - "January February March April May June July August September October November December"
longDate: ["{} de {} de {}", "{} {} {}"]
shortDate: ["{} {}. {}", "{} {} {}"]
undated: ["sem data", "undated"]
and: ["{} e {}", "{} and {}"]
quoted: ["«{}»", "“{}”"]
outOf: ["{}\u00a0de\u00a0{}", "{}\u00a0of\u00a0{}"]
years: ["Anos", "Years"]

tagline: ["Como votaram os eleitos locais, segundo as atas.", "How local councillors voted, by the minutes."]
skip: ["Saltar para o conteúdo", "Skip to the content"]
sections: ["Secções", "Sections"]
about: ["Sobre este sítio", "About this site"]
footer:
  - "Registo feito a partir das atas, por leitura automática. Pode ter erros: em caso de dúvida, vale a ata."
  - "A record made from the minutes, read by machine. It may hold errors: in case of doubt, the minute stands."
method: ["Método", "Method"]
data: ["Dados abertos", "Open data"]
reportError: ["Comunicar um erro", "Report an error"]
nothingYet: ["Ainda não há nada nesta lista.", "There is nothing in this list yet."]

bodies: ["Órgãos", "Councils"]
bodyOf: ["{} de {}", "{} de {}"]
parishOf: ["{} ({})", "{} ({})"]
unnamedCouncil: ["Órgão não identificado", "Unidentified council"]
period:
  - "O que se decidiu e como votou cada eleito, segundo as atas de {} a {}."
  - "What was decided and how each member voted, by the minutes from {} to {}."
periodOfADay:
  - "O que se decidiu e como votou cada eleito, segundo a ata de {}."
  - "What was decided and how each member voted, by the minute of {}."
figure.meetings: ["reunião|reuniões", "meeting|meetings"]
figure.votes: ["votação|votações", "vote|votes"]
figure.divided: ["votação dividida|votações divididas", "divided vote|divided votes"]
figure.members: ["eleito|eleitos", "member|members"]
howMuch: ["Quanto se sabe", "How much is known"]
individualVotes: ["Votos de cada eleito", "Members' own votes"]
share.checked: ["Verificadas por uma pessoa", "Checked by a person"]
share.machine: ["Lidas por máquina", "Machine-read"]
share.stated: ["Escritos na ata", "Stated in the minute"]
share.inferred: ["Inferidos", "Inferred"]
share.unknown: ["Desconhecidos", "Unknown"]
howMuchNote:
  - "Muitas atas dão o resultado sem dizer como votou cada um. As votações por verificar não entram nos votos de ninguém."
  - "Many minutes give the result and not each member's vote. Unverified votes are in nobody's totals."
withoutAttendance:
  - "Falta a lista de presenças de {} reunião.|Falta a lista de presenças de {} reuniões."
  - "{} meeting has no attendance list.|{} meetings have no attendance list."
howItIsMade: ["Como é feito este registo", "How this record is made"]
follow: ["Acompanhar", "Follow"]
feed: ["Subscrever as novidades (Atom)", "Subscribe to updates (Atom)"]
everyVote: ["Todos os votos em {}", "Every vote as {}"]

divided: ["Votações divididas", "Divided votes"]
divided.about:
  - "As votações em que não houve unanimidade, sem as que estão por verificar."
  - "The votes that were not unanimous, less those that are unverified."
dividedShort: ["Divididas", "Divided"]
latestDivided: ["Últimas votações divididas", "Latest divided votes"]
allDivided: ["Todas as votações divididas", "All divided votes"]
noDivided: ["Não se conhece nenhuma votação dividida.", "No divided vote is known."]

members: ["Eleitos", "Members"]
members.about:
  - "Quem teve assento neste órgão, incluindo suplentes. Os números dizem o que as atas permitem saber de cada um."
  - "Who sat on this body, with stand-ins. The figures say what the minutes tell of each."
member: ["Eleito", "Member"]
latestMembers: ["Eleitos na reunião mais recente", "Members at the latest meeting"]
allMembers: ["Todos os eleitos", "All members"]
attended: ["Presenças", "Present"]
votesKnown: ["Votos conhecidos", "Votes known"]
votesUnknown: ["Sem voto conhecido", "Votes unknown"]

meetings: ["Reuniões", "Meetings"]
meetings.about:
  - "As reuniões cujas atas foram lidas. Pode ter havido outras."
  - "The meetings whose minutes were read. There may have been others."
meeting: ["Reunião", "Meeting"]
latestMeetings: ["Últimas reuniões", "Latest meetings"]
allMeetings: ["Todas as reuniões", "All meetings"]
meetingOf: ["Reunião de {}", "Meeting of {}"]
undatedMeeting: ["Reunião sem data", "Undated meeting"]
meeting.ordinary: ["ordinária", "ordinary"]
meeting.extraordinary: ["extraordinária", "extraordinary"]
presentAt: ["Presentes", "Present"]
absentFrom: ["Ausentes", "Absent"]
inTheChair: ["presidiu", "in the chair"]
source: ["Fonte", "Source"]
noVotesFound: ["Não se encontraram votações nesta ata.", "No votes were found in this minute."]
toVerify: ["Por verificar nesta reunião", "Still to verify in this meeting"]
partlyRead: ["A leitura da ata ficou incompleta: podem faltar votações.", "The minute was read in part: votes may be missing."]

matters: ["Matérias", "Matters"]
matters.about:
  - "As propostas e os projetos com número, e o que lhes aconteceu."
  - "The numbered proposals and bills, and what became of them."
result.unverified: ["Resultado por verificar", "Result unverified"]
inDoubt: ["{} (em dúvida)", "{} (in doubt)"]
whyInDoubt: ["Este resultado está em dúvida:", "This result is in doubt:"]
history: ["Histórico", "History"]
historyNote:
  - "Da votação mais antiga para a mais recente. O resultado de uma emenda ou de uma questão processual não é o da matéria."
  - "From the first vote to the latest. The outcome of an amendment or of procedure is not the matter's."
decidingVote: ["Ver a votação de {}.", "See the vote of {}."]

searchFor: ["Assunto, número ou nome de um eleito", "A subject, a number or a member"]
searchNeedsScript:
  - "A pesquisa precisa de JavaScript. Sem ele, abra uma das listas abaixo e use a pesquisa do navegador."
  - "Search needs JavaScript. Without it, open one of the lists below and use the browser's own search."
browse: ["Percorrer as listas", "Browse the lists"]
found.none: ["Nenhum resultado.", "Nothing found."]
found.one: ["1 resultado", "1 result"]
found.many: ["{} resultados", "{} results"]
found.first: ["{} resultados; mostram-se os primeiros {}", "{} results; the first {} are shown"]
