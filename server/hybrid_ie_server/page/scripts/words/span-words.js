// The wording that differs for a task other than voting: [Portuguese, English].
export const SPAN_WORDS = {
  product: ["hybrid-ie", "hybrid-ie"],
  minutes: ["Documentos", "Documents"],
  minute: ["Documento", "Document"],
  votes: ["Trechos", "Spans"],
  voteCount: ["{} trecho|{} trechos", "{} span|{} spans"],
  noVotes: ["Não se encontrou nada neste documento.", "Nothing was found in this document."],
  degraded: ["Leitura incompleta: podem faltar trechos.", "Incomplete reading: spans may be missing."],
  duplicate: ["cópia de outro documento", "a copy of another document"],
  caution: ["Lido por máquina. Confirme no texto.", "Machine-read. Check the text."],
  members_disagree: ["Os modelos discordam.", "The models disagree."],
  headline: ["Cada trecho no seu lugar", "Every span in its place"],
  drop: ["Largue aqui os documentos", "Drop documents here"],
  paste: ["Ou cole um texto", "Or paste a text"],
  read: ["Encontrar trechos", "Find the spans"],
  findMinute: ["Procurar documento", "Find a document"],
  reallyDelete: ["Remover «{}» do arquivo?", "Remove “{}” from the archive?"],
};
