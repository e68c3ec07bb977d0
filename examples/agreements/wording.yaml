# What invent.py draws from. The agreements, agencies and towns are made up.
headings: "NÚMERO CONVÊNIO;UF;CÓDIGO SIAFI MUNICÍPIO;NOME MUNICÍPIO;SITUAÇÃO CONVÊNIO;NÚMERO ORIGINAL;\
  NÚMERO PROCESSO DO CONVÊNIO;OBJETO DO CONVÊNIO;CÓDIGO ÓRGÃO SUPERIOR;NOME ÓRGÃO SUPERIOR;CÓDIGO ÓRGÃO CONCEDENTE;\
  NOME ÓRGÃO CONCEDENTE;CÓDIGO UG CONCEDENTE;NOME UG CONCEDENTE;CÓDIGO CONVENENTE;TIPO CONVENENTE;NOME CONVENENTE;\
  TIPO ENTE CONVENENTE;TIPO INSTRUMENTO;VALOR CONVÊNIO;VALOR LIBERADO;DATA PUBLICAÇÃO;DATA INÍCIO VIGÊNCIA;\
  DATA FINAL VIGÊNCIA;VALOR CONTRAPARTIDA;DATA ÚLTIMA LIBERAÇÃO;VALOR ÚLTIMA LIBERAÇÃO"
months: [janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro]
states: [MG, SP, BA, SE, PA, TO, GO, RS, CE, PE, MA, ES]
statuses: [em execução, adimplente, concluído, aguardando prestação de contas]
instruments: [Convênio, Convênio, Contrato de Repasse, Termo de Fomento, Termo de Compromisso]
# A ministry, its agency if it does not grant by itself, a managing unit, and the start of their codes.
grantors:
  - [Ministério da Saúde, Fundo de Atenção Básica, Diretoria de Repasses, 36]
  - [Ministério da Educação, Fundação Escola Aberta, Coordenação de Obras Escolares, 26]
  - [Ministério do Turismo, null, Subsecretaria de Gestão, 54]
  - [Ministério das Cidades, Agência de Saneamento Urbano, Gerência de Transferências, 56]
  - [Ministério da Agricultura, Instituto do Campo Produtivo, Superintendência de Fomento, 22]
  - [Ministério do Esporte, Autarquia do Desporto de Base, Departamento de Parcerias, 51]
recipients:
  - [Município de, Administração Pública Municipal, municipal]
  - [Prefeitura Municipal de, Administração Pública Municipal, municipal]
  - [Associação dos Produtores de, Entidade sem fins lucrativos, privado]
  - [Santa Casa de, Entidade sem fins lucrativos, privado]
  - [Universidade Estadual de, Administração Pública Estadual, estadual]
towns:
  - [Vale, Serra, Porto, Campo, Lagoa, Barra, Monte, Ribeirão, Pedra, Águas, Ponte, Vila, Brejo, Morro]
  - [do Ipê, da Garça, do Tucum, das Antas, do Jatobá, da Aroeira, do Sabiá, dos Buritis, da Seriema, do Angico,
     do Pequi, das Emas, do Umbu, da Jurema, do Caju, dos Coqueiros, do Tamanduá, da Juriti, do Cedro, das Araras]
objects:
  - [Construção de, Reforma de, Ampliação de, Aquisição de equipamentos para, Custeio de, Implantação de]
  - [unidade básica de saúde, creche, quadra coberta, praça de eventos, rede de esgoto, mercado público, ponte de concreto,
     centro de convivência, abatedouro, laboratório de análises, estradas vicinais]
  - ["", "", na zona rural, no distrito sede, no bairro Novo Horizonte, com acessibilidade, em área de assentamento]
known_notices:
  - - "EXTRATO DE {TIPO-INSTRUMENTO} Nº {NUMERO-CONVENIO}/{year}."
    - "Nº Processo: {NUMERO-PROCESSO-CONVENIO}."
    - "Concedente: {NOME-ORGAO-CONCEDENTE}, Unidade Gestora: {CODIGO-UG-CONCEDENTE}, Gestão: 00001."
    - "Convenente: {NOME-CONVENENTE}/{UF}, CNPJ nº {CODIGO-CONVENENTE}."
    - "Objeto: {OBJETO-CONVENIO}."
    - "Valor Total: R$ {total}, Valor de Repasse: R$ {VALOR-CONVENIO}, Valor de Contrapartida: R$ {VALOR-CONTRAPARTIDA}."
    - "Crédito Orçamentário: PTRES {code}."
    - "Vigência: {DATA-INICIO-VIGENCIA} a {DATA-FIM-VIGENCIA}."
    - "Data de Assinatura: {signed}."
  - - "O {NOME-ORGAO-SUPERIOR} torna público que firmou com {NOME-CONVENENTE} o {TIPO-INSTRUMENTO} {NUMERO-CONVENIO}."
    - "Destina-se a {OBJETO-CONVENIO}, em {NOME-MUNICIPIO} ({UF})."
    - "A União repassará R$ {VALOR-CONVENIO}, e a outra parte aplicará R$ {VALOR-CONTRAPARTIDA}."
    - "O ajuste, assinado em {signed}, vigora de {DATA-INICIO-VIGENCIA} até {DATA-FIM-VIGENCIA}."
    - "A gestão cabe a {NOME-UG-CONCEDENTE}, nos termos do processo {NUMERO-PROCESSO-CONVENIO}."
    - "O beneficiário é {TIPO-CONVENENTE}, inscrito sob o nº {CODIGO-CONVENENTE}."
  - - "AVISO DE LIBERAÇÃO. {NOME-ORGAO-CONCEDENTE} (órgão {CODIGO-ORGAO-CONCEDENTE}) informa sobre o instrumento {NUMERO-CONVENIO}."
    - "Número original: {NUMERO-ORIGINAL}."
    - "Favorecido: {NOME-CONVENENTE}, ente {TIPO-ENTE-CONVENENTE}."
    - "Em {DATA-ULTIMA-LIBERACAO} foram pagos R$ {VALOR-ULTIMA-LIBERACAO}, pela ordem bancária {code}."
    - "Já se liberaram R$ {VALOR-LIBERADO}."
    - "O montante pactuado é de R$ {VALOR-CONVENIO}."
    - "Situação: {SITUACAO-CONVENIO}."
    - "Localidade: {NOME-MUNICIPIO} - {UF}, código SIAFI {CODIGO-SIAFI-MUNICIPIO}."
  - - "RETIFICAÇÃO. No extrato do {TIPO-INSTRUMENTO} nº {NUMERO-CONVENIO}, publicado em {DATA-PUBLICACAO}, leia-se como segue."
    - "Órgão superior: {CODIGO-ORGAO-SUPERIOR} - {NOME-ORGAO-SUPERIOR}."
    - "UG {CODIGO-UG-CONCEDENTE} - {NOME-UG-CONCEDENTE}."
    - "Partícipe: {NOME-CONVENENTE} ({CODIGO-CONVENENTE}), da esfera {TIPO-ENTE-CONVENENTE}."
    - "Finalidade: {OBJETO-CONVENIO}."
    - "Término: {DATA-FIM-VIGENCIA}."
    - "Registro de origem {NUMERO-ORIGINAL}, que se encontra {SITUACAO-CONVENIO}."
new_notices:
  - - "Espécie: {TIPO-INSTRUMENTO} registrado sob o número {NUMERO-CONVENIO}, entre {NOME-ORGAO-CONCEDENTE} e {NOME-CONVENENTE}."
    - "Tem por fim {OBJETO-CONVENIO}, conforme os autos {NUMERO-PROCESSO-CONVENIO}."
    - "Recursos federais: R$ {VALOR-CONVENIO}; recursos próprios: R$ {VALOR-CONTRAPARTIDA}."
    - "Prazo: com início em {DATA-INICIO-VIGENCIA} e fim em {DATA-FIM-VIGENCIA}."
    - "Firmado em {NOME-MUNICIPIO}, {UF}, a {signed}."
  - - "{NOME-CONVENENTE}, CNPJ {CODIGO-CONVENENTE}, recebeu do {NOME-ORGAO-SUPERIOR} parcela do ajuste {NUMERO-CONVENIO}/{year}."
    - "A parcela, de R$ {VALOR-ULTIMA-LIBERACAO}, foi creditada em {DATA-ULTIMA-LIBERACAO}."
    - "Dos R$ {VALOR-CONVENIO} previstos, R$ {VALOR-LIBERADO} estão pagos."
    - "O ajuste consta como {SITUACAO-CONVENIO} e expira em {DATA-FIM-VIGENCIA}."
