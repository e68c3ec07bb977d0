# Why some members' votes are not known: [Portuguese, English].
gap.no_attendance: ["Não se sabe quem estava presente.", "It is not known who was present."]
gap.secret: ["Num voto secreto não se sabe como votou cada um.", "A secret ballot does not tell how each voted."]
gap.doubtful_vote: ["Por haver dúvidas na leitura, não se inferiram votos.", "The reading left doubts, so no votes were inferred."]
gap.no_breakdown: ["A ata dá o resultado, sem dizer de que lado ficou cada eleito.", "The minute gives the result, and not which side each member took."]
gap.tally_differs: ["A contagem não corresponde ao número de presentes.", "The tally does not fit the number present."]
gap.unnamed_voters: ["Nem todos os que discordaram estão identificados.", "Not all who differed are identified."]
gap.not_listed: ["Há eleitos que a ata não põe de nenhum lado.", "The minute puts some members on no side."]
gap.may_be_away: ["Algum eleito pode ter estado fora da sala.", "A member may have been out of the room."]
gap.chair: ["Quem presidia pode não ter votado.", "The chair may not have voted."]
gap.missed_meeting:
  - "Um suplente pode não ter votado a ata de uma reunião em que não esteve."
  - "A stand-in may not have voted on the minutes of a meeting that they missed."
gap.uncertain_member: ["Há dúvidas sobre um nome da lista de presenças.", "A name on the attendance list is in doubt."]
