/** What the welcome shows of each ready-made character. Their sheets load only when one is picked. */
export const PITCHES = {
  kira: {
    name: "Kira Vost",
    pitch: { fr: "Padawan iktotchi, sabre laser et pouvoirs", en: "Iktotchi Padawan, with a lightsaber and powers" },
  },
  dax: {
    name: "Dax Orrel",
    pitch: { fr: "Contrebandier humain, pilote et beau parleur", en: "Human smuggler, a pilot with a quick tongue" },
  },
  rrakko: {
    name: "Rrakko",
    pitch: { fr: "Wookiee mécanicien, à ne pas mettre en colère", en: "Wookiee mechanic, best not made angry" },
  },
  vesh: {
    name: "Vesh Karda",
    pitch: { fr: "Mandalorienne en armure, fine gâchette", en: "Armoured Mandalorian, a steady shot" },
  },
};
