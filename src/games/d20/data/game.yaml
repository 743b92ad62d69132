name: { fr: d20 3.5, en: d20 3.5 }
chapters:
  - { id: hiding, name: { fr: Se cacher, en: Hiding } }
