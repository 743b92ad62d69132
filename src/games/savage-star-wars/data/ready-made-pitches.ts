/** What the welcome shows of each ready-made character. Their sheets load only when one is picked. */
export const PITCHES = {
  kira: { name: "Kira Vost", emblem: "jedi", pitch: { fr: "Padawan iktotchi", en: "Iktotchi Padawan" } },
  dax: { name: "Dax Orrel", emblem: "scoundrel", pitch: { fr: "Contrebandier", en: "Smuggler, pilot" } },
  rrakko: { name: "Rrakko", emblem: "brawler", pitch: { fr: "Wookiee mécano", en: "Wookiee mechanic" } },
  vesh: { name: "Vesh Karda", emblem: "hunter", pitch: { fr: "Mandalorienne", en: "Mandalorian" } },
} as const;
