name: harem-total
description: Named entities in Portuguese text, in the ten categories of HAREM's total scenario.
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
  ABSTRACCAO:
    description: A named idea, discipline, school of thought, illness, brand or plan, or a name spoken of as a name.
  OBRA:
    description: The title of a work, such as a book, film, song, painting, monument or law.
  ACONTECIMENTO:
    description: A named event, such as a war, a conference or a championship.
  COISA:
    description: A named object, substance or class of objects.
  OUTRO:
    description: A proper name that fits no other category, such as that of a prize.
