# Invented house styles. `meeting` is place | body | date | number. Each line of `attendance` is
# name | role | party | whom they replace, with a minus before those who were absent.
prose with titles and staff:
  text: >-
    MUNICÍPIO DE VALE DO SOBRO

    ATA N.º 07/2023

    Aos vinte e oito dias do mês de março do ano de dois mil e vinte e três, nesta vila de Vale do Sobro, no Salão Nobre
    Dr. Abel Queirós dos Paços do Concelho, reuniu ordinariamente a Câmara Municipal, sob a presidência da Senhora
    Presidente, Dr.ª Helena Brito e Cunha, com a presença dos Senhores Vereadores Eng.º Rui Tavares Melo, Prof. Dinis
    Leal Campos e Arq.ª Marta d'Almeida Vaz, e do Chefe da Divisão Administrativa, Nuno Seixas Rocha. Faltou, por motivos
    profissionais, o Senhor Vereador Óscar Pinho Maia.
  meeting: Vale do Sobro | Câmara Municipal | 2023-03-28 | 7
  attendance: |
    Helena Brito e Cunha | Presidente
    Rui Tavares Melo | Vereador
    Dinis Leal Campos | Vereador
    Marta d'Almeida Vaz | Vereador
    -Óscar Pinho Maia | Vereador
form with dash fill:
  text: |
    CÂMARA MUNICIPAL DE PENHA ALTA
    ACTA Nº 14
    Data da reunião ordinária: 05-07-2004 -------------------------------
    Membros da Câmara Municipal que compareceram à reunião: -------------
    Presidente: ARMANDO LEITE DE FARIA ----------------------------------
    Vereadores: CÉLIA MOURA BASTOS --------------------------------------
    VÍTOR SAMPAIO RAPOSO ------------------------------------------------
    Responsável pela elaboração da acta: --------------------------------
    Nome: Odete Lemos Gaspar --------------------------------------------
    Cargo: Chefe de Secção ----------------------------------------------
    Faltas justificadas: JAIME NEVES PACHECO ----------------------------
    Faltas não justificadas: --------------------------------------------
    Resumo Diário da Tesouraria
  meeting: Penha Alta | Câmara Municipal | 2004-07-05 | 14
  attendance: |
    Armando Leite de Faria | Presidente
    Célia Moura Bastos | Vereador
    Vítor Sampaio Raposo | Vereador
    -Jaime Neves Pacheco
roles after names:
  text: >-
    Ata número doze da reunião ordinária da Câmara Municipal de São Tiago da Serra, realizada no dia primeiro de junho de
    dois mil e vinte e dois.

    Estiveram presentes os Senhores Luís Amaral Couto, Presidente, Inês Barros Teles, Vice-Presidente, Hugo Paiva Cruz e
    Sara Mota Lima, Vereadores, e Telmo Reis Aguiar, Técnico Superior, que secretariou. Não compareceu a Vereadora Rute
    Borges Neto.
  meeting: São Tiago da Serra | Câmara Municipal | 2022-06-01 | 12
  attendance: |
    Luís Amaral Couto | Presidente
    Inês Barros Teles | Vice-Presidente
    Hugo Paiva Cruz | Vereador
    Sara Mota Lima | Vereador
    -Rute Borges Neto | Vereador
bullets with parties:
  text: |
    Câmara Municipal de Ribamonte
    Minuta da Ata n.º 3/2024
    Reunião extraordinária de 9 de fevereiro de 2024
    Presenças:
    • Presidente – Carla Fonseca Dias (PS)
    • Vereador – Bruno Matos Vieira (PS)
    • Vereadora – Lídia Castro Nunes (PPD/PSD.CDS-PP)
    • Vereador – Ivo Ramos Guerreiro (MIR), em substituição da Vereadora Dora Esteves Pires
    Ausências:
    • Vereador – Gil Macedo Torres (Chega), por doença
    Outras presenças:
    • Vanda Lopes Correia
    Ordem do dia
    1. Pedido de Manuel Sousa Branco
  meeting: Ribamonte | Câmara Municipal | 2024-02-09 | 3
  draft: Minuta
  attendance: |
    Carla Fonseca Dias | Presidente | PS
    Bruno Matos Vieira | Vereador | PS
    Lídia Castro Nunes | Vereador | PSD/CDS-PP
    Ivo Ramos Guerreiro | Vereador | MIR | Dora Esteves Pires
    -Dora Esteves Pires | Vereador
    -Gil Macedo Torres | Vereador | CHEGA
table with a status column:
  text: "CÂMARA MUNICIPAL DE FOZ DO ARNÃO\nATA DA 21.ª REUNIÃO ORDINÁRIA – 2022/11/03\nNome\tCargo\tPartido\tPresença\n\
    Abílio Serra Mendes\tPresidente\tPSD\tPresente\nCátia Rocha Valente\tVereadora\tPSD\tFalta justificada\n\
    Edgar Lima Peixoto\tVereador\tPS\tPresente\nIrene Vaz Loureiro\tVereadora\tCDU\tP\nJoel Mota Cabral\tVereador\tUPA\tF\n"
  meeting: Foz do Arnão | Câmara Municipal | 2022-11-03 | 21
  attendance: |
    Abílio Serra Mendes | Presidente | PSD
    -Cátia Rocha Valente | Vereador | PSD
    Edgar Lima Peixoto | Vereador | PS
    Irene Vaz Loureiro | Vereador | CDU
    -Joel Mota Cabral | Vereador | UPA
table with crosses:
  text: |
    Assembleia de Freguesia de Lameiras
    Ata n.º 2 – sessão de 27.04.2023
    | Membro | Presente | Falta |
    | Alda Pinto Morais | X | |
    | Raul Cunha Freitas | | X |
    | Elsa Gomes Abreu | X | |
  meeting: Lameiras | Assembleia de Freguesia | 2023-04-27 | 2
  attendance: |
    Alda Pinto Morais
    -Raul Cunha Freitas
    Elsa Gomes Abreu
assembly by benches:
  text: |
    ASSEMBLEIA MUNICIPAL DE CASTELO VELHO
    ATA N.º 4/2022
    Aos 30 dias do mês de setembro de 2022, no Auditório da Câmara Municipal, reuniu em sessão ordinária a Assembleia Municipal, sob a presidência de Américo Leal Pinheiro, secretariado por Olga Dias Ferraz e Vasco Antunes Sá.
    Estiveram presentes os seguintes membros:
    Partido Socialista:
    Diana Couto Ribeiro
    Mário Esteves Braga
    Unidos por Castelo:
    Tânia Lopes Miranda
    Presidentes de Junta:
    Abel Nogueira Reis
    Pela Câmara Municipal estiveram presentes o Presidente, Jorge Matos Amorim, e os Vereadores Rita Faria Leite e Tomás Vaz Neves.
    Faltaram os deputados Filipe Barros Cruz e Susana Melo Paiva.
  meeting: Castelo Velho | Assembleia Municipal | 2022-09-30 | 4
  attendance: |
    Américo Leal Pinheiro | Presidente
    Olga Dias Ferraz
    Vasco Antunes Sá
    Diana Couto Ribeiro | Membro | PS
    Mário Esteves Braga | Membro | PS
    Tânia Lopes Miranda | Membro | Unidos por Castelo
    Abel Nogueira Reis | Presidente da Junta
    -Filipe Barros Cruz | Membro
    -Susana Melo Paiva | Membro
assembly in prose, with substitutions:
  text: >-
    Ata da segunda sessão extraordinária da Assembleia Municipal de Monte Claro, de 14 de Dezembro de 2019

    Feita a chamada, verificou-se a presença dos seguintes deputados municipais: pelo PS, Ana Reis Teles e Hélder Cruz
    Maia; pelo Bloco de Esquerda, Vera Campos Lemos; pela coligação «Mais Monte», Artur Pires Gouveia; e o Presidente da
    Junta de Freguesia de Santa Marta, Delfim Rocha Aguiar. O deputado Paulo Seixas Mota foi substituído por Lara Brito
    Neves. Assistiram à sessão Nelson Costa Duarte e Graça Lima Soares.
  meeting: Monte Claro | Assembleia Municipal | 2019-12-14 | 2
  attendance: |
    Ana Reis Teles | Membro | PS
    Hélder Cruz Maia | Membro | PS
    Vera Campos Lemos | Membro | BE
    Artur Pires Gouveia | Membro | Mais Monte
    Delfim Rocha Aguiar | Presidente da Junta de Santa Marta
    -Paulo Seixas Mota | Membro
    Lara Brito Neves | | | Paulo Seixas Mota
parish executive:
  text: >-
    Ata n.º 31

    No dia 4 de outubro de 2021, pelas 21 horas, na sede da Junta, reuniu o executivo da Junta de Freguesia de Vilar
    Seco, concelho de Penha Alta, estando presentes o presidente Acácio Moreira Leal, a secretária Dulce Ramos Pinho e o
    tesoureiro Ilídio Batista Serra.
  meeting: Vilar Seco | Junta de Freguesia | 2021-10-04 | 31
  attendance: |
    Acácio Moreira Leal | Presidente
    Dulce Ramos Pinho | Secretário
    Ilídio Batista Serra | Tesoureiro
parish assembly with the executive as guests:
  text: >-
    Aos dezassete dias do mês de Abril do ano dois mil e dezanove reuniu a Assembleia de Freguesia da União das Freguesias
    de Outeiro e Paredes, com a presença de Lúcia Faria Gomes (Presidente da Mesa), Simão Torres Vaz (1.º Secretário) e
    Edite Pacheco Lima (2.ª Secretária), tendo faltado Álvaro Nunes Braga. Do executivo estiveram presentes o Presidente
    Joaquim Melo Raposo e a Tesoureira Ivone Castro Sá.
  meeting: Outeiro e Paredes | Assembleia de Freguesia | 2019-04-17 |
  attendance: |
    Lúcia Faria Gomes | Presidente
    Simão Torres Vaz | Secretário
    Edite Pacheco Lima | Secretário
    -Álvaro Nunes Braga
Brazilian single paragraph:
  text: >-
    Ata da 15ª Sessão Ordinária da 2ª Sessão Legislativa da 18ª Legislatura da Câmara Municipal de Vereadores de Arroio
    Fundo. Aos dezesseis dias do mês de maio de dois mil e vinte e dois, às dezenove horas, no Plenário Vereador Olavo
    Kuhn, sob a presidência do Vereador Clóvis Schuster (MDB), secretariado pela Vereadora Neiva Dornelles (PT), com a
    presença dos Vereadores Valdecir Zanotto (PP), Jussara Weber (PDT) e Edson Pereira Filho (Republicanos), ausente o
    Vereador Irineu Bortolini (PL), foi aberta a sessão. Foi lido ofício do Prefeito Municipal Nestor Klein.
  meeting: Arroio Fundo | Câmara Municipal | 2022-05-16 | 15
  attendance: |
    Clóvis Schuster | Presidente | MDB
    Neiva Dornelles | Vereador | PT
    Valdecir Zanotto | Vereador | PP
    Jussara Weber | Vereador | PDT
    Edson Pereira Filho | Vereador | Republicanos
    -Irineu Bortolini | Vereador | PL
Brazilian electronic minutes:
  text: |
    Câmara Municipal de Itaporanga do Sul
    Ata Eletrônica da 8ª Sessão Ordinária da 1ª Sessão Legislativa
    Identificação Básica: Tipo de Sessão: Sessão Ordinária ; Abertura: 22/03/2021 - 19:00
    Mesa Diretora: Presidente: Wagner Tenório / PSB ; Vice-Presidente: Cleide Barbosa / PT ; Primeiro-Secretário: Jair Fontenele / PP
    Lista de Presença na Sessão: Cleide Barbosa / PT ; Gleison Arruda / PODE ; Jair Fontenele / PP ; Wagner Tenório / PSB
    Expedientes: leitura de ofícios.
  meeting: Itaporanga do Sul | Câmara Municipal | 2021-03-22 | 8
  attendance: |
    Wagner Tenório | Presidente | PSB
    Cleide Barbosa | Vice-Presidente | PT
    Jair Fontenele | Secretário | PP
    Gleison Arruda | | PODE
all in capitals:
  text: >-
    ATA DA REUNIÃO ORDINÁRIA DA CÂMARA MUNICIPAL DE LAGOA BRANCA REALIZADA EM VINTE E UM DE JANEIRO DE DOIS MIL E DEZ.

    ESTIVERAM PRESENTES O SENHOR PRESIDENTE ALBANO COSTA E SILVA E OS SENHORES VEREADORES MARIA DA CONCEIÇÃO LOPES, RUI
    MENDES PAIVA E TERESA VAZ ROCHA. NÃO ESTEVE PRESENTE O VEREADOR HUGO LEMOS BRITO, CUJA FALTA FOI JUSTIFICADA.
  meeting: Lagoa Branca | Câmara Municipal | 2010-01-21 |
  attendance: |
    Albano Costa e Silva | Presidente
    Maria da Conceição Lopes | Vereador
    Rui Mendes Paiva | Vereador
    Teresa Vaz Rocha | Vereador
    -Hugo Lemos Brito | Vereador
deputy in the chair:
  text: >-
    Município de Alto da Ponte

    Câmara Municipal

    Ata n.º 19/2020, aprovada em 2 de outubro de 2020

    Aos 18 (dezoito) dias do mês de setembro de 2020 teve lugar a reunião, presidida pela Vice-Presidente Joana Amaral
    Pinto, em substituição do Presidente César Duarte Lobo, e com a comparência dos Vereadores Nuno Reis Caetano, eleito
    pelo PS, e Alice Maia Bastos e Tiago Couto Leal, eleitos pelo PSD. Esteve também presente Marco Dias Seixas. Não se
    registaram faltas.
  meeting: Alto da Ponte | Câmara Municipal | 2020-09-18 | 19
  attendance: |
    Joana Amaral Pinto | Vice-Presidente | | César Duarte Lobo
    -César Duarte Lobo | Presidente
    Nuno Reis Caetano | Vereador | PS
    Alice Maia Bastos | Vereador | PSD
    Tiago Couto Leal | Vereador | PSD
composition, then who was missing:
  text: |
    ATA 2/2018 - Reunião de Câmara de 24 jan 2018
    A Câmara Municipal de Serra Funda é composta por Hélio Tavares Cruz, Presidente, e pelos Vereadores Dina Rocha Melo, Saul Pires Matos e Vânia Neto Gaspar.
    O Senhor Presidente informou que o Vereador Saul Pires Matos faltou por se encontrar de férias.
  meeting: Serra Funda | Câmara Municipal | 2018-01-24 | 2
  attendance: |
    Hélio Tavares Cruz | Presidente
    Dina Rocha Melo | Vereador
    -Saul Pires Matos | Vereador
    Vânia Neto Gaspar | Vereador
headings over bare names:
  text: |
    CÂMARA MUNICIPAL DE TORRE NOVA
    REUNIÃO ORDINÁRIA N.º 5
    12 de março de 2015

    PRESIDENTE
    Ernesto Lima Figueiredo

    VEREADORES PRESENTES
    Paula Seixas Moura - PS
    Renato Vieira Campos - CDS-PP

    VEREADORES AUSENTES
    Sónia Braga Antunes - PS

    SECRETÁRIA
    Fátima Leite Henriques

    ABERTURA SOLENE
  meeting: Torre Nova | Câmara Municipal | 2015-03-12 | 5
  attendance: |
    Ernesto Lima Figueiredo | Presidente
    Paula Seixas Moura | Vereador | PS
    Renato Vieira Campos | Vereador | CDS-PP
    -Sónia Braga Antunes | Vereador | PS
stand-ins named first, and in pairs:
  text: >-
    Ata n.º 6 da Assembleia Municipal de Porto Calmo. Sessão de 28/06/2024.

    Presentes: Aida Soares Pinho, Celso Vaz Moreira e Rosa Teles Amorim. Em substituição de Hugo Mota Reis, esteve
    presente Marisa Cruz Paiva. Os membros Ivo Leal Costa e Vanda Sá Pires foram substituídos, respetivamente, por Gil
    Nunes Lima e Eva Dias Couto.
  meeting: Porto Calmo | Assembleia Municipal | 2024-06-28 | 6
  attendance: |
    Aida Soares Pinho
    Celso Vaz Moreira
    Rosa Teles Amorim
    -Hugo Mota Reis
    Marisa Cruz Paiva | | | Hugo Mota Reis
    -Ivo Leal Costa | Membro
    -Vanda Sá Pires | Membro
    Gil Nunes Lima | | | Ivo Leal Costa
    Eva Dias Couto | | | Vanda Sá Pires
old book:
  text: >-
    Acta número quarenta e três

    Aos nove dias do mês de Novembro de mil novecentos e noventa e oito, nos Paços do Concelho de Ribeira Mansa,
    reuniram-se os Excelentíssimos Senhores Serafim Borges de Abreu, Presidente da Câmara, Horácio Pinto de Mesquita e
    D. Amélia Queirós Valente, Vereadores, comigo, Arnaldo Reis Coelho, Chefe de Repartição, a fim de ouvirem Jacinto Maia
    Lopes.
  meeting: Ribeira Mansa | Câmara Municipal | 1998-11-09 | 43
  attendance: |
    Serafim Borges de Abreu | Presidente
    Horácio Pinto de Mesquita | Vereador
    Amélia Queirós Valente | Vereador
numbered list:
  text: |
    MUNICÍPIO DE SANTA COMBA DO RIO
    ASSEMBLEIA MUNICIPAL
    Ata n.º 1/2020
    Sessão Ordinária de 21 de Fevereiro de 2020
    Procedeu-se à chamada, tendo-se verificado as seguintes presenças:
    1. Abel Fontes Rego (PS)
    2. Berta Salgueiro Dias (PS)
    3. Cândido Faria Lobo (PSD)
    4. Presidente da Junta de Freguesia de Avelãs - Diogo Mira Santos
    Justificaram a falta os seguintes membros:
    1. Elvira Pais Monteiro (CDU)
    A Câmara Municipal fez-se representar pelo Senhor Presidente, Fausto Reis Lima, e pela Vereadora Glória Sá Neves.
  meeting: Santa Comba do Rio | Assembleia Municipal | 2020-02-21 | 1
  attendance: |
    Abel Fontes Rego | | PS
    Berta Salgueiro Dias | | PS
    Cândido Faria Lobo | | PSD
    Diogo Mira Santos | Presidente da Junta de Avelãs
    -Elvira Pais Monteiro | Membro | CDU
role ahead of each name:
  text: >-
    ATA Nº 22

    Aos três dias do mês de novembro de dois mil e vinte e um, nesta Vila de Campo Largo e Sala das Sessões do Edifício
    dos Paços do Concelho, realizou-se a reunião ordinária da Câmara Municipal, comparecendo o Excelentíssimo Senhor
    Presidente, Luís Mata Rosado, o Senhor Vice-Presidente, Paulo Grilo Pinto, a Senhora Vereadora, Maria da Encarnação
    Silveira, e o Senhor Vereador, Ivo Sabino Matos, e a Coordenadora Técnica, Anabela Mourato Dias.

    -Verificada a existência de quórum, o Senhor Presidente declarou aberta a reunião.

    FALTAS: -A Câmara deliberou, por unanimidade, justificar a falta da Senhora Vereadora Fátima Pingo Pereira.
  meeting: Campo Largo | Câmara Municipal | 2021-11-03 | 22
  attendance: |
    Luís Mata Rosado | Presidente
    Paulo Grilo Pinto | Vice-Presidente
    Maria da Encarnação Silveira | Vereador
    Ivo Sabino Matos | Vereador
    -Fátima Pingo Pereira | Vereador
respectively:
  text: >-
    ACTA DA REUNIÃO DE 15 DE ABRIL DE 2009 DA CÂMARA MUNICIPAL DE ALDEIA RICA

    No dia quinze de Abril do ano de dois mil e nove reuniu a Câmara Municipal, estando presentes os Senhores: António
    Lobo Vaz, Bento Cruz Faria e Cecília Mota Lima, respectivamente Presidente e Vereadores. Secretariou a reunião Dulce
    Pina Reis.
  meeting: Aldeia Rica | Câmara Municipal | 2009-04-15 |
  attendance: |
    António Lobo Vaz | Presidente
    Bento Cruz Faria | Vereador
    Cecília Mota Lima | Vereador
in the capacity of:
  text: >-
    Ata n.º 9/2017

    Em 3 de maio de 2017, reuniu a Câmara Municipal de Vila Fria, com a presença de Gaspar Nunes Teles, na qualidade de
    Presidente da Câmara, e de Hermínia Lago Costa, Isidro Vaz Pinto e Júlia Melo Roque, na qualidade de Vereadores. O
    Senhor Vereador Lino Paz Correia não esteve presente, tendo sido substituído, nos termos do artigo 78.º da Lei n.º
    169/99, de 18 de setembro, pela cidadã Júlia Melo Roque.
  meeting: Vila Fria | Câmara Municipal | 2017-05-03 | 9
  attendance: |
    Gaspar Nunes Teles | Presidente
    Hermínia Lago Costa | Vereador
    Isidro Vaz Pinto | Vereador
    Júlia Melo Roque | Vereador | | Lino Paz Correia
    -Lino Paz Correia | Vereador
spaced columns:
  text: |
    CÂMARA MUNICIPAL DE ÁGUAS MANSAS
    ATA N.º 11 | 2021.06.08

    A reunião foi presidida por:
    Norberto Alves Quintas      Presidente      PS
    Compareceram:
    Otília Ramos Veiga          Vereadora       PS
    Plácido Gomes Uva           Vereador        Independente
    Faltou:
    Quitéria Lopes Xavier       Vereadora       PSD
  meeting: Águas Mansas | Câmara Municipal | 2021-06-08 | 11
  attendance: |
    Norberto Alves Quintas | Presidente | PS
    Otília Ramos Veiga | Vereador | PS
    Plácido Gomes Uva | Vereador | Independente
    -Quitéria Lopes Xavier | Vereador | PSD
Brazilian roll call:
  text: >-
    ATA DA 3ª (TERCEIRA) REUNIÃO ORDINÁRIA DA CÂMARA MUNICIPAL DE SERRA AZUL DO NORTE, ESTADO DE MINAS GERAIS. Às 19h do
    dia 06 de março de 2023, reuniram-se os edis sob a Presidência do Sr. Geraldo Magela Tostes. Feita a chamada pelo 1º
    Secretário, responderam presente os vereadores: Geraldo Magela Tostes, Ivanir Lacerda, José Carlos de Assis e Kátia
    Regina Fróes. Deixou de comparecer o vereador Lindomar Peçanha. Havendo número legal, o Presidente abriu a reunião.
  meeting: Serra Azul do Norte | Câmara Municipal | 2023-03-06 | 3
  attendance: |
    Geraldo Magela Tostes | Presidente
    Ivanir Lacerda | Vereador
    José Carlos de Assis | Vereador
    Kátia Regina Fróes | Vereador
    -Lindomar Peçanha | Vereador
semicolons and staff after:
  text: >-
    Câmara Municipal de Fonte Santa

    Reunião de 2016-10-12 – Ata n.º 20

    Presenças: Dr. Mário J. Sequeira Lopes, que presidiu; Dr.ª Nair Bento Castro; Eng. Olavo Pires Tomé. Presentes ainda o
    Diretor do Departamento de Obras Municipais, Eng. Pedro Quaresma Reis, e a jurista Rita Seabra Luz.
  meeting: Fonte Santa | Câmara Municipal | 2016-10-12 | 20
  attendance: |
    Mário J. Sequeira Lopes | Presidente
    Nair Bento Castro
    Olavo Pires Tomé
a table of stand-ins:
  text: |
    Assembleia Municipal de Rio Tinto do Vouga
    Ata da sessão ordinária de 26 de abril de 2022
    Membros presentes:
    Grupo Municipal do PS
    Sandra Leite Ávila
    Tito Neves Brandão
    Grupo Municipal do CDS-PP
    Urbano Cruz Dantas
    Substituições:
    Valter Gomes Elias, substituído por Tito Neves Brandão
    Executivo:
    Xavier Lima Frade
    Zélia Rocha Godinho
  meeting: Rio Tinto do Vouga | Assembleia Municipal | 2022-04-26 |
  attendance: |
    Sandra Leite Ávila | Membro | PS
    Tito Neves Brandão | Membro | PS | Valter Gomes Elias
    Urbano Cruz Dantas | Membro | CDS-PP
    -Valter Gomes Elias
talk after the roll:
  text: |
    CÂMARA MUNICIPAL DE PEDRA ALVA
    Ata da reunião de 7 de julho de 2021
    Compareceram o Presidente, Abílio Torres Leal, e os Vereadores Berta Nunes Paiva, Custódio Maia Reis e Dora Lima Vaz, bem como Ernesto Sá Couto, Gestor de Projeto.
    A reunião contou com a participação de Flávio Rocha Pinto e de Gina Melo Dias.
    O Senhor Presidente agradeceu a presença de Hélio Brito Cruz e da Vereadora Berta Paiva.
    PERÍODO ANTES DA ORDEM DO DIA
    Vereador Custódio Reis:
    Esteve presente na inauguração o Deputado Ivo Seixas Neto. Lamentou a falta de Jorge Lemos Braga.
  meeting: Pedra Alva | Câmara Municipal | 2021-07-07 |
  attendance: |
    Abílio Torres Leal | Presidente
    Berta Nunes Paiva | Vereador
    Custódio Maia Reis | Vereador
    Dora Lima Vaz | Vereador
officials named by whom they serve:
  text: >-
    Ata n.º 8. Aos 2 de maio de 2019 reuniu a Câmara Municipal de Horta Velha, com a presença do Presidente, Ivo Maia
    Lopes, dos Vereadores Júlia Reis Neto e Luís Vaz Teles, do Adjunto do Senhor Presidente, Mário Cruz Pinho, e da
    Secretária do Gabinete de Apoio à Vereação, Natália Sá Brito.
  meeting: Horta Velha | Câmara Municipal | 2019-05-02 | 8
  attendance: |
    Ivo Maia Lopes | Presidente
    Júlia Reis Neto | Vereador
    Luís Vaz Teles | Vereador
titles in capitals after the roll:
  text: |
    ATA NÚMERO 6
    Aos 10 de março de 2021, em estado de emergência, reuniu nos Paços do Concelho a Câmara Municipal de Vau Longo, sob a presidência de Abel Rocha Paiva, comparecendo os Vereadores Beatriz Lima Couto e Carlos Mota Reis, a Secretária, Diana Vaz Neto, o Tesoureiro, Emílio Cruz Maia, e o Deputado Filipe Sá Teles.
    INFORMAÇÕES DO SENHOR PRESIDENTE - FEIRA ANUAL
    O Senhor Presidente, Abel Roxa Paiva, declarou aberta a reunião.
  meeting: Vau Longo | Câmara Municipal | 2021-03-10 | 6
  attendance: |
    Abel Rocha Paiva | Presidente
    Beatriz Lima Couto | Vereador
    Carlos Mota Reis | Vereador
