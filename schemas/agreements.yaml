# The columns of the Portal da Transparência's table of agreements.
name: agreements
description: The facts of a Brazilian public agreement (convênio), in a notice of the Diário Oficial da União.
labels:
  NUMERO-CONVENIO:
    description: The number that identifies the agreement, without its year.
  UF:
    description: The two letters of the state, such as "MG".
  CODIGO-SIAFI-MUNICIPIO:
    description: The municipality's code in SIAFI.
  NOME-MUNICIPIO:
    description: The municipality's name, where it is not part of the recipient's.
  SITUACAO-CONVENIO:
    description: The agreement's status, such as "em execução".
  NUMERO-ORIGINAL:
    description: The number that the grantor first gave the agreement.
  NUMERO-PROCESSO-CONVENIO:
    description: The number of its administrative file ("processo").
  OBJETO-CONVENIO:
    description: What the agreement is for, as a whole phrase.
  CODIGO-ORGAO-SUPERIOR:
    description: The code of the ministry above the grantor.
  NOME-ORGAO-SUPERIOR:
    description: The name of the ministry above the grantor.
  CODIGO-ORGAO-CONCEDENTE:
    description: The code of the granting agency.
  NOME-ORGAO-CONCEDENTE:
    description: The name of the granting agency.
  CODIGO-UG-CONCEDENTE:
    description: The code of the grantor's managing unit ("unidade gestora").
  NOME-UG-CONCEDENTE:
    description: The name of the grantor's managing unit.
  CODIGO-CONVENENTE:
    description: The recipient's code, usually its CNPJ.
  TIPO-CONVENENTE:
    description: The kind of recipient, such as "Administração Pública Municipal".
  NOME-CONVENENTE:
    description: The recipient's name.
  TIPO-ENTE-CONVENENTE:
    description: The recipient's level of government, such as "municipal" or "estadual".
  TIPO-INSTRUMENTO:
    description: The kind of instrument, such as "convênio" or "contrato de repasse".
  VALOR-CONVENIO:
    description: The amount that the grantor gives, without the currency sign.
    form: amount
  VALOR-LIBERADO:
    description: The total paid so far, without the currency sign.
    form: amount
  DATA-PUBLICACAO:
    description: The date on which the agreement was published.
    form: date
  DATA-INICIO-VIGENCIA:
    description: The date on which its term starts.
    form: date
  DATA-FIM-VIGENCIA:
    description: The date on which its term ends.
    form: date
    columns: [Data Final Vigência]
  VALOR-CONTRAPARTIDA:
    description: The amount that the recipient puts in, without the currency sign.
    form: amount
  DATA-ULTIMA-LIBERACAO:
    description: The date of the latest payment.
    form: date
  VALOR-ULTIMA-LIBERACAO:
    description: The amount of the latest payment, without the currency sign.
    form: amount
