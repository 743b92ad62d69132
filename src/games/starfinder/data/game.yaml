name: { fr: Starfinder, en: Starfinder }
chapters:
  - { id: senses, name: { fr: Sens, en: Senses } }
  - { id: awareness, name: { fr: États de conscience, en: States of awareness } }
  - { id: light, name: { fr: Vision et lumière, en: Sight and light } }
