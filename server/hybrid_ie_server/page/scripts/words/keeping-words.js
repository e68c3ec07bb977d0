// Wording for saving, conflicts, copies and deletion: [Portuguese, English].
export const KEEPING_WORDS = {
  reallyLeave: ["Sair sem guardar o que escreveu?", "Leave without saving what you typed?"],
  notSaved: [
    "A ligação ao servidor falhou. Nada foi guardado.",
    "The connection to the server failed. Nothing was saved.",
  ],
  findingOut: [
    "O servidor não responde. Assim que responder, a página vê se a alteração ficou guardada.",
    "The server does not answer. As soon as it does, the page will see whether the change was saved.",
  ],
  changedElsewhere: ["Alterado noutro separador ou por outra pessoa:", "Changed in another tab or by someone else:"],
  textChanged: [
    "O texto desta ata mudou entretanto, e nada foi guardado. Recarregue a página.",
    "This minute's text has changed meanwhile, and nothing was saved. Reload the page.",
  ],
  saveAgain: [
    "Não foi guardado: esta votação mudou entretanto. O formulário junta essa alteração à sua. Reveja e guarde.",
    "Not saved: this vote has changed meanwhile. The form joins that change to yours. Check it, and save.",
  ],
  notApplied: ["Nada foi feito: esta votação mudou entretanto.", "Nothing was done: this vote has changed meanwhile."],
  notUndone: [
    "Nada foi desfeito: essa votação mudou entretanto.",
    "Nothing was taken back: that vote has changed meanwhile.",
  ],
  voters: ["Votantes", "Voters"],
  counts: ["Contagem", "Tally"],
  yes: ["sim", "yes"],

  restore: ["Repor", "Restore"],
  removedVotes: ["{} votação removida|{} votações removidas", "{} removed vote|{} removed votes"],
  reallyDelete: ["Remover «{}» do arquivo? Pode repô-la depois.", "Remove “{}” from the archive? It can be restored."],
  correctionsGo: [
    "Leva consigo {} correção.|Leva consigo {} correções.",
    "{} correction goes with it.|{} corrections go with it.",
  ],
  correctionCount: ["{} correção|{} correções", "{} correction|{} corrections"],
  deleted: ["Removida do arquivo.", "Removed from the archive."],
  deletedMinutes: ["{} documento removido|{} documentos removidos", "{} removed document|{} removed documents"],
  purge: ["Apagar de vez", "Erase for good"],
  reallyPurge: [
    "Apagar de vez tudo o que foi removido, e as correções que levou consigo?",
    "Erase for good all that was removed, and the corrections that went with it?",
  ],

  countedElsewhere: [
    "{} votação conta por outra ata|{} votações contam por outra ata",
    "{} vote counts from another minute|{} votes count from another minute",
  ],
  overruled: [
    "Uma pessoa decidiu que atas são cópias desta.",
    "A person decided which minutes are copies of this one.",
  ],
  "verdict.apart": ["Não é cópia: contar à parte", "Not a copy: count it separately"],
  "verdict.auto": ["Voltar à regra automática", "Go back to the automatic rule"],
  markAsCopy: ["Marcar como cópia de outra ata…", "Mark as a copy of another minute…"],
  copyOf: ["É cópia de", "It is a copy of"],
};
