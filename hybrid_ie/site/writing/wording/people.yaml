# A member's pages: [Portuguese, English].
personAbout: ["Presenças e votos de {}: {}.", "The attendance and votes of {}: {}."]
formerly: ["{} (antes {})", "{} (formerly {})"]
mayBeSame: ["As atas não permitem saber se é a mesma pessoa que", "The minutes leave open whether this is the same person as"]
figure.present: ["presença|presenças", "meeting attended|meetings attended"]
figure.absent: ["ausência|ausências", "absence|absences"]
figure.known: ["voto conhecido|votos conhecidos", "vote known|votes known"]
figure.unknown: ["voto desconhecido|votos desconhecidos", "vote unknown|votes unknown"]

howVoted: ["Como votou", "Voting record"]
unknownNote:
  - "Em {} votação de reuniões em que esteve, não se sabe como votou.|Em {} votações de reuniões em que esteve, não se sabe como votou."
  - "In {} vote at meetings that they attended, their stance is not known.|In {} votes at meetings that they attended, their stance is not known."
noneChecked:
  - "Todos estes votos foram lidos por máquina, e ninguém os verificou."
  - "All these votes were read by machine, and nobody has checked them."
checkedOf:
  - "Verificados por uma pessoa: {}. Só lidos por máquina: {}."
  - "Checked by a person: {}. Only read by machine: {}."
totalsNote:
  - "Cada voto é sobre a decisão: quem vota contra indeferir um pedido está a favor do pedido. As votações por verificar não contam."
  - "Each stance is on the decision: who votes against refusing a request is for the request. Unverified votes do not count."
stanceOn: ["sobre {}", "on {}"]
voteUnknown: ["Voto desconhecido", "Vote unknown"]

partyLine: ["Quando divergiu do partido", "Against the party line"]
departed:
  - "Votou de forma diferente da maioria do seu partido em {} de {}."
  - "Voted differently from most of their party in {} of {}."
departedByInference:
  - "Em {} delas, o seu voto ou o do partido é inferido, e não está escrito na ata."
  - "In {} of them, their stance or the party's is inferred, and not stated in the minute."
neverDeparted:
  - "Votou com a maioria do seu partido na única votação comparável.|Votou com a maioria do seu partido nas {} votações comparáveis."
  - "Voted with most of their party in the one comparable vote.|Voted with most of their party in all {} comparable votes."
comparable: ["{} votação comparável|{} votações comparáveis", "{} comparable vote|{} comparable votes"]
noLine:
  - "Não há votações divididas em que se conheçam o seu voto e o da maioria do seu partido."
  - "There is no divided vote in which both their stance and that of most of their party are known."
noPartyLine: ["As atas não lhe indicam partido.", "The minutes give them no party."]
partyLineNote:
  - "Comparam-se as votações divididas em que mais de metade dos presentes do partido, e pelo menos dois, votaram da mesma forma."
  - "It compares the divided votes in which over half of the party's members present, and at least two, took one stance."
partyVoted: ["maioria do partido ({}): {}", "most of the party ({}): {}"]

votesWith: ["Com quem vota", "Whom they vote with"]
votesWithNote:
  - "Só contam as votações divididas em que se conhece o voto de ambos. Com poucas votações, a comparação diz pouco."
  - "Only divided votes in which both stances are known count. With few votes, the comparison says little."
votedAlike: ["Votaram da mesma forma", "Voted alike"]
withInference: ["{} com inferência", "{} with inference"]
noLikeness:
  - "Não há votações divididas em que se conheçam o seu voto e o de outro eleito."
  - "There is no divided vote in which both their stance and another member's are known."

attendance: ["Presenças", "Attendance"]
attendedOf: ["Esteve em {} de {}, segundo as listas de presenças.", "Attended {} of {}, by the attendance lists."]
chairedCount: ["Presidiu a {}.", "Chaired {}."]
absences: ["Ausências", "Absences"]
absenceNote:
  - "Uma ausência pode ter sido justificada, e nunca conta como voto."
  - "An absence may have been excused, and never counts as a vote."
yearByYear: ["Todos os votos", "Every vote"]
yearByYearNote: ["Reunião a reunião, por ano.", "Meeting by meeting, for each year."]
yearOf: ["{}: presenças e votos, {}", "{}: attendance and votes, {}"]
seat.present: ["Esteve presente", "Present"]
seat.chaired: ["Presidiu", "In the chair"]
seat.absent: ["Esteve ausente", "Absent"]
