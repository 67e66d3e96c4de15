/** Turns of phrase whose words do not add up to their sense, and the plain words for each. */
const IDIOMS: [pattern: RegExp, plain: string][] = [
  [
    /\b(?:I can|happy to|glad to) (?:confirm|report|say)(?: that)?|\bje (?:confirme|peux confirmer) que/gi,
    "",
  ],
  [/\b(?:when|once) (?=(?:I|we) (?:re-?)?ran\b)/gi, ""],
  [/\b(?:not a single|not one|none of the|pas un seul)\b/gi, "no"],
  [/\b(?:no (?:changes?|diffs?)(?: (?:needed|required))?|would be left unchanged)\b/gi, "nothing"],
  [/\b(?:over|clears|beats|higher than|more than) (?=(?:the|our) )/gi, "above "],
  [/\b(?:under|below) (?=the (?:\w+ )?(?:limit|max|cap))/gi, "within "],
  [/\b(?:typescript|tsc) compiles\b/gi, "typecheck runs"],
  [
    /\b(?:the code|all (?:\d+ )?files|everything) (?:is|are) (?:now |already )?(?:properly |correctly )?formatted\b/gi,
    "formatting is clean",
  ],
  [
    /\b(?:le code est|tous les fichiers sont) (?:correctement|bien) format[ée]s?/gi,
    "formatting is clean",
  ],
  [
    /\b(?:no|aucun) (?:hard-?coded |leaked )?secrets? (?:were |was )?(?:detected|found|d[ée]tect[ée])/gi,
    "security is clean",
  ],
  [
    /\bno (?:function|method)s? (?:exceeds?|is over|is above) (?:the )?(?:\w+ )?complexity\b/gi,
    "complexity is fine",
  ],
];

/** A whole sentence that vouches for every check without naming one. */
export const VOUCHES_FOR_ALL =
  /^[\W_]*(?:(?:everything|all)(?: is|['’]s)?(?: now)? (?:green|pass(?:es|ing|ed))|tout (?:est (?:au )?vert|passe))(?: now| again)?[\W_]*$/i;

export function withoutIdioms(sentence: string): string {
  return IDIOMS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), sentence);
}
