# What the aligner knows of Portuguese when a quote differs from the text. Lower case, without accents.

# These may be dropped, added or swapped even among capitals.
minor: [o, a, os, as, de, do, da, dos, das, ao, aos, em, "no", na, nos, nas, para, por, pelo, pela, pelos, pelas]

# These never may: negations, stances, numbers and dates.
decisive: [
  nao, nem, sem, nunca, jamais, nenhum, nenhuma, ninguem, exceto, excepto, salvo, contra, favor,
  zero, dois, duas, tres, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze, quatorze, quinze,
  dezasseis, dezesseis, dezassete, dezessete, dezoito, dezanove, dezenove, vinte, trinta, quarenta, cinquenta,
  sessenta, setenta, oitenta, noventa, cem, cento, duzentos, duzentas, trezentos, trezentas, quatrocentos,
  quatrocentas, quinhentos, quinhentas, seiscentos, seiscentas, setecentos, setecentas, oitocentos, oitocentas,
  novecentos, novecentas, mil, milhao, milhoes,
  primeiro, primeira, segundo, segunda, terceiro, terceira, quarto, quarta, quinto, quinta, sexto, sexta, setimo,
  setima, oitavo, oitava, nono, nona, decimo, decima,
  janeiro, fevereiro, marco, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro,
]

# What follows one of these is only the end of a title or a number: "Presidente" is not in "Vice-Presidente".
binding: [vice-, "vice ", ex-, sub-, "vinte e ", "trinta e ", "quarenta e ", "cinquenta e ", "sessenta e ", "cento e "]

# A word is not itself with one of these before it.
reversing_prefixes: [in, im, ir, i, des, anti]

# Words that start like these are not swapped for one another.
decisive_stems: [
  aprov, reprov, desaprov, rejei, recus, aceit, defer, indefer, favor, desfavor, unanim, maioria, admi, exclu, inclu,
  aument, reduc, reduz, diminu, abert, encerr, compra, aquisic, venda, alienac, nomea, exonera, atribu, conce, revog,
]
