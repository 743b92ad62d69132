name: { fr: Nephilim (règles maison), en: Nephilim (house rules) }
chapters:
  - { id: turns, name: { fr: Tours d’action, en: Action turns } }
  - { id: difficulty, name: { fr: Difficulté, en: Difficulty } }
