name: { fr: Chocs et magie, en: Shocks and magic }
chapters:
  - { id: shocks, name: { fr: Résistance psychologique, en: Mental resilience } }
  - { id: magic, name: { fr: Magie et occultisme, en: Magic and the occult } }
