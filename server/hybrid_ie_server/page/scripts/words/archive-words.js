// Wording for the queue, people, meetings and private details: [Portuguese, English].
export const ARCHIVE_WORDS = {
  queue: ["A verificar", "To check"],
  queueHint: [
    "Primeiro vêm os erros mais prováveis e mais graves. Cada ponto sai da lista quando é confirmado ou corrigido.",
    "The likeliest and most harmful errors come first. Each leaves the list once it is confirmed or corrected.",
  ],
  queueEmpty: ["Nada a verificar.", "Nothing to check."],
  checkCount: ["{} ponto|{} pontos", "{} check|{} checks"],
  "check.vote": ["votação", "vote"],
  "check.attendance": ["presenças", "attendance"],
  "check.meeting": ["reunião", "meeting"],
  "check.person": ["pessoas", "people"],
  "check.document": ["ficheiro", "file"],
};
