name: meeting
description: Which meeting these Portuguese minutes record, and who was in the room.
anchor: MEMBER
labels:
  PRESENT:
    description: The name of a member who attended.
    parent: MEMBER
    kinds: [member, chair, vice, secretary, parish, stand_in]
  ABSENT:
    description: The name of a member who did not.
    parent: MEMBER
    kinds: [member, chair, replaced]
  PARTY:
    description: The party of one or more members.
  DATE:
    description: This meeting's date.
  NUMBER:
    description: This meeting's number.
  BODY:
    description: The body that meets.
    kinds: [camara, junta, assembly, parish_assembly, brazil]
  PLACE:
    description: Its town or parish.
  LEAVES:
    description: A member who leaves the meeting.
  ARRIVES:
    description: A member who comes in, late or again.
  BLANKET:
    description: The words "por unanimidade" in a clause that covers every decision.
  NAME:
    description: Any other person's name.
frame:
  shared: [PARTY]
selection:
  outline: people
hints:
  status:
    present: presen(te|ca)|comparec(eram|eu|endo)|participa(ram|ntes)|responderam|compost[oa]
    absent: falt(ou|aram|as?|ando|ado|os[oa]s?)\b|ausen|nao (se )?(est|compare|pode|puderam|particip)|excep?(cao|to)|licenciad
    other: assisti|secretari(ou|aram|ad[oa]|ando)|redigi|convidad|coadjuv
  swap:
    swap: substitu|no lugar|suplente|representa(cao|d[oa]|r)|na vaga
  office:
    chair: (?<!vice-)(?<!vice )presid
    vice: vice
    secretary: secretari[oa]|tesoureir
    councillor: ver(eador|\.|s\.|ª)|edis
    member: membro|deputad|voga[li]|eleit[oa]s
    staff: chefe|direc?tor|tecnic|assistente|assessor|prefeit|coordenador|jurista|funcionari|servidor
  body:
    camara: camara|executivo
    junta: junta|uniao d[ae]s? freg
    assembly: assembleia|mesa
