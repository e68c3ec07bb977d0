name: voting
description: Votes that a council took at the meeting that these Portuguese minutes record.
anchor: VOTING
required: [SUBJECT]
labels:
  SUBJECT:
    description: The matter voted on, as a noun phrase without its article or the deciding verb.
  VOTING:
    description: The one word that says a vote was taken, such as "deliberou" or "aprovada".
    kinds: [approved, rejected, other, unknown]
  VOTER-FAVOR:
    description: One person or group that voted in favour, or the deciding body ("A Câmara").
    parent: VOTER
  VOTER-AGAINST:
    description: One person or group that voted against.
    parent: VOTER
  VOTER-ABSTENTION:
    description: One person or group that abstained.
    parent: VOTER
  VOTER-ABSENT:
    description: One person or group that took no part in the vote.
    parent: VOTER
  COUNTING-UNANIMITY:
    description: The words that say the vote was unanimous, such as "por unanimidade".
    parent: COUNTING
  COUNTING-MAJORITY:
    description: The words that say a majority decided, such as "por maioria".
    parent: COUNTING
  COUNT-FAVOR:
    description: The stated number of votes in favour, such as "7 votos a favor".
    parent: COUNT
  COUNT-AGAINST:
    description: The stated number of votes against, such as "dois votos contra".
    parent: COUNT
  COUNT-ABSTENTION:
    description: The stated number of abstentions, such as "uma abstenção".
    parent: COUNT
  COUNT-BLANK:
    description: The stated number of blank votes, such as "3 votos em branco".
    parent: COUNT
  VOTING-METHOD:
    description: How the vote was taken, such as "escrutínio secreto".
frame:
  slots:
    ACTION:
      description: What was decided, where the voting word does not say it, such as "indeferir" or "submeter à Assembleia".
    MATTER:
      description: The numbered bill or proposal that the vote belongs to, such as "Projeto de Lei n.º 12/2025".
    SHARE:
      description: One group's own count of votes, such as "2" in "2 do PS".
  shared: [SUBJECT]
  classes:
    outcome: [approved, rejected, other, unknown]
    kind: [matter, amendment, procedure, minutes, election, veto]
selection:
  outline: votes
hints:
  stance:
    favor: (?<!parecer )(?<!pareceres )(favor(ave\w+)?|sim|afirmativ\w+)\b
    against: (contra(ri[oa]s?|riamente)?|desfavorave\w+|vencid[oa]s?|discordant\w+|opus\w+|opos-se)\b(?!-)|nao\b(?=\W*([:;,.\n]|\d|$))|(?<=votado )nao|(?<=votaram )nao|(?<=votou )nao|(?<=votos )nao
    abstention: abst(en|ev|iv|id|em)
    absent: nao (particip|vot(ou|aram|ando|a\b)|tom\w+ parte|intervei|intervier|(est\w+|se encontr\w+) presente)|ausen|impedi[dm]|escus|falt(ou|aram|a d)|saiu|sairam|abandon(ou|aram|ado)|retir\w+-se
    other: (aprov|ratific|autoriz|rejeit|atribu|conced|indefer|defer|submet)[aei]r\b|despacho|autor(ia|es|a)?\b|relator|discutid|(apresentad|subscrit|propost|solicitad|requerid)[oa]s? p[eo]|declarac\w+ de voto|regress|reentr
  frame:
    past: (reuniao|sessao|deliberacao|despacho)[\w ,]{0,30} (de|em|dia) \d|(em|de) (19|20)\d\d\b|entao\b|ano passado|(ultim[oa]|anterior|passad[oa])\b|na altura|ja (foi|tinha|havia)|(tinha|havia) sido
    speech: (disse|referiu|recordou|lembrou|relembrou|afirmou|informou|explicou|esclareceu|perguntou|questionou|considerou|salientou|acrescentou|lamentou|sublinhou|frisou|considerando|comunica\w*)\b
    unreal: (se for|caso|propoe|proponho|propondo|propoem|seja|sejam|sera|serao|venha|vier|devera|podera|delibere|ira|irao|iria|votara\b)\b
  step:
    decision: deliber(ou|aram|ad[oa])|(aprovad|rejeitad|reprovad|(in)?deferid)[oa]s?\b(?! pel[oa])|aprovou|decidiu|resolveu
    vote: votacao|a votos|em discussao|escrutinio|resultado|deliberacao ?[:]
    result: unanim|por maioria
