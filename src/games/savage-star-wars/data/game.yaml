name: { fr: Savage Star Wars, en: Savage Star Wars }
chapters:
  - { id: dice, name: { fr: Dés et jets, en: Dice and rolls } }
  - { id: tokens, name: { fr: Points et jetons, en: Points and tokens } }
  - { id: force, name: { fr: La Force, en: The Force } }
  - { id: combat, name: { fr: Combat, en: Combat } }
  - { id: harm, name: { fr: Blessures et états, en: Wounds and conditions } }
  - { id: hazards, name: { fr: Dangers, en: Hazards } }
  - { id: scenes, name: { fr: Scènes et alliés, en: Scenes and allies } }
  - { id: vehicles, name: { fr: Poursuites et véhicules, en: Chases and vehicles } }
  - { id: creatures, name: { fr: Capacités des créatures, en: Creature abilities } }
  - { id: npcs, name: { fr: PNJ prêts à jouer, en: Ready-made NPCs } }
  - { id: creation, name: { fr: Création et progression, en: Creation and advances } }
  - { id: skills, name: { fr: Attributs et compétences, en: Attributes and skills } }
  - { id: species, name: { fr: Espèces, en: Species } }
  - { id: hindrances, name: { fr: Handicaps, en: Hindrances } }
  - { id: edges, name: { fr: Atouts, en: Edges } }
  - { id: gear, name: { fr: Équipement, en: Gear } }
  - { id: house, name: { fr: Règles maison, en: House rules } }
