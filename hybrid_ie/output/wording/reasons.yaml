# Why a vote needs review.
members_disagree: ["Os modelos leram esta passagem de formas diferentes.", "The models read this passage differently."]
low_confidence: ["O modelo tem pouca certeza desta leitura.", "The model is not sure of this reading."]
tally_mismatch: ["Os nomes não batem certo com a contagem.", "The names do not add up to the tally."]
no_subject: ["Não se encontrou o assunto votado.", "The matter voted on was not found."]
uncertain_subject: ["O assunto pode não ser este.", "This may not be the matter voted on."]
unknown_outcome: ["Não se percebe qual foi o resultado.", "The outcome could not be told."]
uncertain_outcome: ["O resultado pode ler-se de mais de uma forma.", "The outcome can be read in more than one way."]
approved_refusal:
  - "Foi aprovada uma recusa: quem votou a favor ficou contra o pedido."
  - "A refusal was approved: those in favour were against the request."
mixed_decision: ["A decisão aprova uma parte e recusa outra.", "The decision grants one part and refuses another."]
uncertain_voter: ["Pode faltar um votante, ou ter o voto trocado.", "A voter may be missing, or on the wrong side."]
ambiguous_stance: ["Não é claro a favor ou contra o quê se votou.", "It is unclear what the votes were for or against."]
possibly_no_vote: ["Isto pode não ser uma votação desta reunião.", "This may not be a vote of this meeting."]
garbled_text: ["O texto está danificado nesta passagem.", "The text is garbled in this passage."]
ambiguous_person: ["Um nome pode ser de mais de uma pessoa.", "A name fits more than one person."]
unknown_person: ["Um votante não consta da lista de membros.", "A voter is not on the list of members."]
attendance_mismatch: ["Os votos não batem certo com as presenças.", "The votes do not agree with the attendance."]
not_unanimous: ["Diz-se unânime, mas alguém votou de outra forma.", "It is called unanimous, but someone took another side."]
outcome_mismatch: ["O resultado não bate certo com os votos.", "The outcome does not agree with the votes."]

# Why else something is in the queue.
contested_vote: ["Alguém votou de outra forma, e um erro aqui pesa mais.", "Someone took another side, so an error here matters most."]
failed_document: ["O ficheiro não foi lido, e as suas votações faltam.", "The file was not read, so its votes are missing."]
degraded_document: ["Um modelo falhou neste ficheiro, e podem faltar votações.", "A model failed on this file, so votes may be missing."]

# Why a meeting needs review.
no_date: ["Não se encontrou a data da reunião.", "The meeting's date was not found."]
dates_differ: ["A reunião tem datas que se contradizem.", "The meeting has dates that contradict each other."]
date_out_of_order: ["A data não bate certo com a sequência das atas.", "The date does not fit the run of the minutes' numbers."]
number_repeated: ["Outra reunião tem o mesmo número.", "Another meeting has the same number."]
council_differs: ["A ata nomeia um órgão que não é o dos seus membros.", "The minute names a council that is not its members'."]
no_attendance: ["Não se encontrou a lista de presenças.", "No attendance list was found."]
uncertain_attendee: ["A lista de presenças pode ter um nome errado.", "A name on the attendance list may be wrong."]

# Why two people may be one.
short_name: ["Um nome pode ser a forma curta do outro.", "One name may be short for the other."]
spelling: ["Os nomes escrevem-se quase da mesma forma.", "The names are spelt almost alike."]
first_name: ["Os nomes têm uma parte em comum.", "The names have a part in common."]
