name: harem-selective
description: Named entities in Portuguese text, in the five categories of HAREM's selective scenario.
labels:
  PESSOA:
    description: A named person, with any title before the name, or a named office or group of people.
  ORGANIZACAO:
    description: A named company, institution or public body, or a part of one.
  LOCAL:
    description: A named place, such as a country, town, river, building or postal address.
  TEMPO:
    description: A date, time of day or period that has a digit or a capital, such as "3 de Maio de 1998".
  VALOR:
    description: A quantity, sum of money or rank in digits, with its unit and any qualifier, such as "cerca de 20 km".
