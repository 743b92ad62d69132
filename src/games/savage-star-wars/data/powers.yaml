- id: power/protection
  name: { fr: Armure, en: Protection }
  chapter: force
  origin: app
  aliases: [Armor, Armour, bouclier de Force, Force shield]
  power: { rank: novice, domain: energy, side: neutral }
  figures: { points: 1, duration: 5 }
  tool: /force
  text:
    fr: |-
      La Force enveloppe la cible et amortit les coups comme une [armure](rule/toughness).

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      The Force wraps the target and softens blows like [armour](rule/toughness).

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/deflection
  name: { fr: Déflexion, en: Deflection }
  chapter: force
  origin: app
  aliases: [dévier les tirs, deflect attacks]
  power: { rank: novice, domain: energy, side: neutral, stance: deflection-power }
  figures: { points: 3, duration: 5 }
  tool: /force
  text:
    fr: |-
      Tirs et coups dévient de la cible, qui devient plus dure à toucher. Ne se cumule pas avec [Défense au sabre laser](edge/lightsaber-defense).

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers). Ce pouvoir varie selon l’édition imprimée de SWADE.
    en: |-
      Shots and blows veer off the target, who becomes harder to hit. It does not stack with [Lightsaber Defence](edge/lightsaber-defense).

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers). Printings of SWADE differ on this power.

- id: power/bolt
  name: { fr: Éclair, en: Bolt }
  chapter: force
  origin: app
  aliases: [éclairs de Force, foudre, Force lightning]
  power: { rank: novice, domain: energy, side: dark }
  figures: { points: 1 }
  tool: /force
  text:
    fr: |-
      Une décharge jaillit de vos doigts et blesse une cible à distance.

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      Lightning leaps from your fingers and harms a target at range.

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/environmental-protection
  name: { fr: Protection environnementale, en: Environmental Protection }
  chapter: force
  origin: app
  aliases: [retenir son souffle, breath control]
  power: { rank: novice, domain: energy, side: neutral }
  figures: { points: 2, duration: 5 }
  tool: /force
  text:
    fr: |-
      La cible supporte un milieu qui devrait la tuer : froid, fournaise ou air irrespirable.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      The target endures surroundings that ought to kill: cold, searing heat or unbreathable air.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/confusion
  name: { fr: Confusion, en: Confusion }
  chapter: force
  origin: app
  aliases: [troubler l’esprit, cloud the mind]
  power: { rank: novice, domain: mind, side: neutral }
  figures: { points: 1 }
  tool: /force
  text:
    fr: |-
      Vous brouillez un instant les pensées d’un adversaire, qui perd le fil du combat.

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      You cloud a foe’s thoughts for a moment, so that they lose track of the fight.

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/empathy
  name: { fr: Empathie, en: Empathy }
  chapter: force
  origin: app
  aliases: [sentir les émotions, sense emotions]
  power: { rank: novice, domain: mind, side: neutral }
  figures: { points: 1, duration: 5 }
  tool: /force
  text:
    fr: |-
      Vous ressentez les émotions d’un interlocuteur et trouvez plus aisément les mots qui le touchent.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      You feel someone’s emotions and more easily find the words that move them.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/fear
  name: { fr: Terreur, en: Fear }
  chapter: force
  origin: app
  aliases: [effrayer, Force fear]
  power: { rank: novice, domain: mind, side: dark }
  figures: { points: 2 }
  tool: /force
  text:
    fr: |-
      Vous insufflez l’épouvante à une cible, qui doit affronter la [Terreur](rule/fear).

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      You fill a target with dread, forcing a [fear check](rule/fear).

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/mind-link
  name: { fr: Lien mental, en: Mind Link }
  chapter: force
  origin: app
  aliases: [télépathie, telepathy]
  power: { rank: novice, domain: mind, side: neutral }
  figures: { points: 1, duration: 5 }
  tool: /force
  text:
    fr: |-
      Des esprits consentants se parlent sans un mot.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      Willing minds speak to each other without a word.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/mind-reading
  name: { fr: Lecture des pensées, en: Mind Reading }
  chapter: force
  origin: app
  aliases: [sonder l’esprit, mind probe]
  power: { rank: novice, domain: mind, side: neutral }
  figures: { points: 2 }
  tool: /force
  text:
    fr: |-
      Vous cherchez une réponse dans l’esprit d’une cible, qui peut vous résister.

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      You search a target’s mind for an answer, and the target may resist.

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/puppet
  name: { fr: Marionnette, en: Puppet }
  chapter: force
  origin: app
  aliases: [persuasion de Force, contrôle mental, Jedi mind trick, mind control]
  power: { rank: veteran, domain: mind, side: neutral }
  figures: { points: 3, duration: 5 }
  tool: /force
  text:
    fr: |-
      Une cible dont vous dominez la volonté suit vos suggestions.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      A target whose will you overcome follows your suggestions.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/sloth-speed
  name: { fr: Lenteur/Vitesse, en: Sloth/Speed }
  chapter: force
  origin: app
  aliases: [vitesse de Force, ralentir, Force speed]
  power: { rank: seasoned, domain: space-time, side: neutral }
  figures: { points: 2, duration: 5 }
  tool: /force
  text:
    fr: |-
      Vous accélérez les mouvements d’un allié, ou freinez ceux d’un adversaire.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      You quicken an ally’s movements, or slow a foe’s.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/farsight
  name: { fr: Vision lointaine, en: Farsight }
  chapter: force
  origin: app
  aliases: [voir au loin, see far]
  power: { rank: seasoned, domain: space-time, side: neutral }
  figures: { points: 2, duration: 5 }
  tool: /force
  text:
    fr: |-
      La cible distingue des détails bien au-delà de la portée de ses yeux.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      The target makes out details far beyond the reach of the eye.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/object-reading
  name: { fr: Psychométrie, en: Object Reading }
  chapter: force
  origin: app
  aliases: [écho de Force, psychometry, Force echo]
  power: { rank: seasoned, domain: space-time, side: neutral }
  figures: { points: 2 }
  tool: /force
  text:
    fr: |-
      Toucher un objet vous livre des échos de son passé.

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      Touching an object brings you echoes of its past.

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/divination
  name: { fr: Divination, en: Divination }
  chapter: force
  origin: app
  aliases: [vision de Force, prémonition, Force vision, foresight]
  power: { rank: heroic, domain: space-time, side: neutral }
  figures: { points: 5 }
  tool: /force
  text:
    fr: |-
      Vous interrogez la Force, qui répond par des visions souvent voilées.

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers). Ce pouvoir varie selon l’édition imprimée de SWADE.
    en: |-
      You put questions to the Force, which answers in visions, often veiled.

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers). Printings of SWADE differ on this power.

- id: power/telekinesis
  name: { fr: Télékinésie, en: Telekinesis }
  chapter: force
  origin: app
  aliases: [déplacer un objet, lévitation, move object, Force pull]
  power: { rank: seasoned, domain: force, side: neutral }
  figures: { points: 5, duration: 5 }
  tool: /force
  text:
    fr: |-
      Vous soulevez et déplacez à distance un objet ou une créature.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      You lift and move an object or a creature from afar.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/havoc
  name: { fr: Chaos, en: Havoc }
  chapter: force
  origin: app
  aliases: [poussée de Force, Force push]
  power: { rank: novice, domain: force, side: neutral }
  figures: { points: 2 }
  tool: /force
  text:
    fr: |-
      Une onde de choc bouscule et projette ceux qu’elle atteint.

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      A shock wave staggers and hurls back those in its path.

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/entangle
  name: { fr: Enchevêtrement, en: Entangle }
  chapter: force
  origin: app
  aliases: [emprise de Force, stase, Force hold, stasis]
  power: { rank: novice, domain: force, side: neutral }
  figures: { points: 2 }
  tool: /force
  text:
    fr: |-
      Une poigne invisible laisse la cible [Entravée](condition/entangled) tant qu’elle ne s’en est pas dégagée.

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      An unseen grip leaves the target [Entangled](condition/entangled) until they break free.

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/detect-conceal-arcana
  name: { fr: Détection/Dissimulation, en: Detect/Conceal Arcana }
  chapter: force
  origin: app
  aliases: [sentir la Force, masquer sa présence, Force sense, Force stealth]
  power: { rank: novice, domain: force, side: neutral }
  figures: { points: 2, duration: 5 }
  tool: /force
  text:
    fr: |-
      Vous percevez la Force à l’œuvre autour de vous, ou masquez une présence à ceux qui la cherchent.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      You sense the Force at work around you, or hide a presence from those who seek it.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/healing
  name: { fr: Guérison, en: Healing }
  chapter: force
  origin: app
  aliases: [soin de Force, Force heal]
  power: { rank: novice, domain: life, side: light }
  figures: { points: 3 }
  tool: /force
  text:
    fr: |-
      Vous refermez les [Blessures](rule/wounds) récentes d’un être vivant.

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      You close a living being’s recent [Wounds](rule/wounds).

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/relief
  name: { fr: Soulagement, en: Relief }
  chapter: force
  origin: app
  aliases: [revigorer, revitalise]
  power: { rank: novice, domain: life, side: light }
  figures: { points: 1 }
  tool: /force
  text:
    fr: |-
      Vous aidez un allié à surmonter la [Fatigue](rule/fatigue) ou un choc.

      {points} PP, instantané. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      You help an ally to overcome [Fatigue](rule/fatigue) or shock.

      {points} PP, instant. The Domain, side and duration are [the app’s suggestions](rule/powers).

- id: power/boost-lower-trait
  name: { fr: Augmenter/Réduire un Trait, en: Boost/Lower Trait }
  chapter: force
  origin: app
  aliases: [saut de Force, Force jump, enhance ability]
  power: { rank: novice, domain: life, side: neutral }
  figures: { points: 2, duration: 5 }
  tool: /force
  text:
    fr: |-
      Vous renforcez un attribut ou une compétence chez un allié, ou l’affaiblissez chez un adversaire.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers). Ce pouvoir varie selon l’édition imprimée de SWADE.
    en: |-
      You strengthen an ally’s attribute or skill, or weaken a foe’s.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers). Printings of SWADE differ on this power.

- id: power/slumber
  name: { fr: Sommeil, en: Slumber }
  chapter: force
  origin: app
  aliases: [endormir, sleep]
  power: { rank: seasoned, domain: life, side: neutral }
  figures: { points: 2, duration: 5 }
  tool: /force
  text:
    fr: |-
      Une cible qui ne vous résiste pas s’endort profondément.

      {points} PP, {duration} rounds. Domaine, côté et durée sont des [suggestions de l’application](rule/powers).
    en: |-
      A target who fails to resist falls into a deep sleep.

      {points} PP, {duration} rounds. The Domain, side and duration are [the app’s suggestions](rule/powers).
