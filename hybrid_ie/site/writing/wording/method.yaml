# The pages on the method and on the data: [Portuguese, English].
method.opening:
  - >-
    As atas dizem o que um órgão decidiu, mas em texto corrido. Um programa, o hybrid-ie, lê cada ata e procura as
    votações: o assunto, a decisão, a contagem e os nomes. Cada votação indica o ficheiro de onde veio, para que
    qualquer pessoa a possa conferir. Este sítio não substitui a ata.
  - >-
    Minutes say what a council decided, but in running text. A program, hybrid-ie, reads each minute and looks for its
    votes: the subject, the decision, the tally and the names. Each vote names the file that it came from, so that
    anyone can check it. This site does not take the place of the minute.
method.standings: ["Três graus de certeza", "Three degrees of certainty"]
method.checked:
  - "Uma pessoa comparou a votação com a ata, e confirmou-a ou corrigiu-a."
  - "A person compared the vote with the minute, and confirmed or corrected it."
method.machine:
  - "O programa leu a votação sem encontrar motivo de dúvida. Ninguém a verificou, e pode estar errada."
  - "The program read the vote and found no reason for doubt. Nobody has checked it, and it may be wrong."
method.unverified:
  - >-
    Há uma dúvida que ninguém esclareceu ainda. A votação aparece nas listas, sem resultado, nomes nem citação, e não
    conta nos totais de ninguém.
  - >-
    There is a doubt that nobody has yet settled. The vote is listed, with no outcome, names or quote, and is in
    nobody's totals.
method.stated: ["A ata diz como votou aquela pessoa.", "The minute says how that person voted."]
method.inferred:
  - >-
    A ata não nomeia a pessoa, mas o seu voto deduz-se: estava presente e a decisão foi unânime; a ata diz como votou o
    seu partido; ou a ata nomeia toda a minoria, e os restantes só podem ser a maioria. Cada voto inferido mostra as
    palavras em que se baseia. A dedução falha se a ata não registar que alguém saiu da sala.
  - >-
    The minute does not name the person, but their vote follows: they were present and the decision was unanimous; the
    minute says how their party voted; or it names the whole minority, and the others can only be the majority. Each
    inferred vote shows the words that it rests on. The inference fails if the minute omits that someone left the room.
method.unknown:
  - >-
    A pessoa esteve na reunião, mas não se sabe se votou, nem como. «Aprovado», sem mais, não quer dizer que todos
    votaram a favor. No Brasil, quem preside raramente vota.
  - >-
    The person was at the meeting, but it is not known whether or how they voted. “Approved” alone does not mean that
    all were in favour. In Brazil, the chair seldom votes.
method.stances: ["A favor de quê?", "In favour of what?"]
method.stances.text:
  - >-
    Cada voto é sobre a decisão posta à votação, e não sobre o assunto. Quem vota contra «indeferir o pedido» está do
    lado do pedido. Por isso, a decisão aparece sempre ao lado do voto. Uma ausência nunca conta como voto.
  - >-
    Each stance is on the decision that was put to the vote, and not on its subject. Who votes against refusing a
    request is on the side of the request. So the decision always stands beside the stance. Absence is never a stance.
method.comparisons: ["Partidos e afinidades", "Parties and allies"]
method.comparisons.text:
  - >-
    As comparações usam só as votações divididas, porque as unânimes fariam todos parecer aliados. Um partido tem
    posição numa votação quando mais de metade dos seus eleitos presentes, e pelo menos dois, votam da mesma forma. Dois
    eleitos comparam-se nas votações em que se conhece o voto de ambos. Muitas atas só nomeiam quem discordou, pelo que
    estes números descrevem apenas uma parte do que aconteceu.
  - >-
    Comparisons use only divided votes, since unanimous ones would make everyone look like allies. A party has a line in
    a vote when over half of its members present, and at least two, take one stance. Two members are compared in the
    votes in which both stances are known. Many minutes name only those who dissented, so these figures describe only
    part of what happened.
method.privacy: ["Privacidade", "Privacy"]
method.privacy.text:
  - >-
    Os nomes de particulares, as moradas e os números de contribuinte, de identificação, de telefone e de conta são
    ocultados, e aparecem como [nome] ou [endereço]. Ficam os eleitos, quem age no exercício de funções públicas, as
    empresas e as associações. A ocultação é automática e pode falhar. As atas nunca são aqui reproduzidas por inteiro.
  - >-
    Private people's names, home addresses, and tax, identity, phone and bank numbers are hidden, and show as [nome] or
    [endereço]. Members, officials acting in office, firms and associations stay. The hiding is automatic and may fail.
    Whole minutes are never copied here.
method.limits: ["O que pode faltar", "What may be missing"]
method.limits.text:
  - >-
    O registo só tem as atas que foram recolhidas, e o programa pode deixar escapar uma votação. Não encontrar aqui uma
    decisão não prova que ela não foi tomada. As presenças vêm da lista de cada ata, sem os nomes cuja leitura deixou
    dúvidas. Os vários nomes com que um eleito
    aparece nas atas são reunidos automaticamente.
  - >-
    The record holds only the minutes that were gathered, and the program may miss a vote. A decision that is not here
    may still have been taken. Attendance comes from each minute's list, less the names that were read with
    doubt. The several names by which a member appears in
    the minutes are joined automatically.
method.corrections: ["Correções", "Corrections"]
method.corrections.text:
  - >-
    Quando uma votação muda depois de publicada, a sua página diz quando e o quê, e o endereço mantém-se. Uma votação
    retirada deixa um aviso no seu lugar.
  - >-
    When a vote changes after it was published, its page says when and what, and its address stays. A vote that is
    withdrawn leaves a notice in its place.
method.contact: ["Para comunicar um erro, ou pedir que um dado seja ocultado:", "To report an error, or to ask that a detail be hidden:"]

data.opening:
  - >-
    Os ficheiros têm o mesmo que as páginas: os dados privados estão ocultos, e as votações por verificar não têm
    resultado nem nomes.
  - "The files hold what the pages do: private details are hidden, and unverified votes have no outcome or names."
data.columns:
  - >-
    O CSV tem uma linha por votante e votação. O voto (stance) é sobre a decisão (action); inferred e ground dizem se
    foi inferido, e de quê; review dá as dúvidas de uma votação por verificar; checked diz se uma pessoa a verificou; e
    url é a sua página.
  - >-
    The CSV has a row for each voter in each vote. The stance is on the action; inferred and ground say whether it was
    inferred, and from what; review gives the doubts of an unverified vote; checked says whether a person checked it;
    and url is its page.
