- id: power/protection
  name: { fr: Armure, en: Protection }
  chapter: force
  origin: app
  aliases: [Armor, Armour, bouclier de Force, Force shield]
  power: { rank: novice, domain: energy, side: neutral }
  figures: { points: 1 }
  forms:
    - id: protection
      range: smarts
      rounds: 5
      success: { effects: [{ type: stat, stat: armour, add: 2 }] }
      raise: { effects: [{ type: stat, stat: armour, add: 4 }] }
      options:
        [
          { id: option/extra-recipients },
          { id: more-armour, name: { fr: "Renforcée", en: "Reinforced" }, points: 1, add: 2 },
          { id: toughness, name: { fr: "En Résistance", en: "As Toughness" }, points: 1, stat: toughness },
        ]
  tool: /force
  text:
    fr: |-
      La Force enveloppe la cible et amortit les coups comme une [armure](rule/toughness).

      Elle s’ajoute à l’armure portée. De deux activations, seule la meilleure compte.

      {points} PP.
    en: |-
      The Force wraps the target and softens blows like [armour](rule/toughness).

      It adds to worn armour. Of two castings, only the better counts.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/deflection
  name: { fr: Déflexion, en: Deflection }
  chapter: force
  origin: app
  aliases: [dévier les tirs, deflect attacks]
  power: { rank: novice, domain: energy, side: neutral }
  figures: { points: 3 }
  forms:
    - id: deflection
      range: smarts
      rounds: 5
      success:
        {
          effects:
            [
              { type: stat, stat: parry, add: 2, group: deflection },
              { type: stat, stat: dodge, add: 2, group: deflection },
            ],
        }
      raise:
        {
          effects:
            [
              { type: stat, stat: parry, add: 4, group: deflection },
              { type: stat, stat: dodge, add: 4, group: deflection },
            ],
        }
      options: [{ id: option/extra-recipients }]
  tool: /force
  cues:
    fr: renvoyer parer
    en: reflect block
  text:
    fr: |-
      Tirs et coups dévient de la cible, qui devient plus dure à toucher. Ne se cumule pas avec [Défense au sabre laser](edge/lightsaber-defense).

      Le malus aux attaques est compté dans les défenses de la cible : l’attaquant ne le retranche pas de son jet.

      {points} PP.
    en: |-
      Shots and blows veer off the target, who becomes harder to hit. It does not stack with [Lightsaber Defence](edge/lightsaber-defense).

      The penalty to attacks is counted in the target’s defences, so the attacker does not take it off the roll.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/bolt
  name: { fr: Éclair, en: Bolt }
  chapter: force
  origin: app
  aliases: [éclairs de Force, foudre, Force lightning]
  power: { rank: novice, domain: energy, side: dark }
  figures: { points: 1 }
  forms:
    - id: bolt
      hostile: true
      range: twice-smarts
      success: { damage: { dice: [6, 6] } }
      raise: { damage: { dice: [6, 6, 6] } }
      options: [{ id: more-damage, name: { fr: "Dégâts accrus", en: "More damage" }, points: 2, dice: [6] }]
  tool: /force
  cues:
    fr: électricité doigt
    en: electricity zap
  text:
    fr: |-
      Une décharge jaillit de vos doigts et blesse une cible à distance.

      Le [couvert](rule/cover) et l’[obscurité](rule/illumination) gênent le jet, tout comme ce que l’[Esquive](rule/dodge) de la cible a de plus que la normale. La distance ne compte pas.

      {points} PP.
    en: |-
      Lightning leaps from your fingers and harms a target at range.

      [Cover](rule/cover) and [darkness](rule/illumination) hinder the roll, and so does what the target’s [Dodge](rule/dodge) has above the usual. Distance does not.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/environmental-protection
  name: { fr: Protection environnementale, en: Environmental Protection }
  chapter: force
  origin: app
  aliases: [retenir son souffle, breath control]
  power: { rank: novice, domain: energy, side: neutral, formerRounds: 5 }
  figures: { points: 2 }
  forms:
    - id: protection
      range: smarts
      minutes: 60
      success:
        {
          text:
            {
              fr: "À l’abri d’un milieu hostile, dégâts de même nature −4",
              en: "Safe in one hostile environment, like damage −4",
            },
        }
      raise:
        {
          text:
            {
              fr: "À l’abri d’un milieu hostile, dégâts de même nature −6",
              en: "Safe in one hostile environment, like damage −6",
            },
        }
      options: [{ id: option/extra-recipients }]
  tool: /force
  text:
    fr: |-
      La cible supporte un milieu qui devrait la tuer : froid, fournaise ou air irrespirable.

      {points} PP.
    en: |-
      The target endures surroundings that ought to kill: cold, searing heat or unbreathable air.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/confusion
  name: { fr: Confusion, en: Confusion }
  chapter: force
  origin: app
  aliases: [troubler l’esprit, cloud the mind]
  power: { rank: novice, domain: mind, side: neutral, formerRounds: 0 }
  figures: { points: 1 }
  forms:
    - id: confusion
      hostile: true
      range: smarts
      rounds: 1
      resisted: { trait: attribute/smarts, by: roll, raise: -2 }
      success: { inflicts: [condition/distracted, condition/vulnerable] }
      options: [{ id: option/area }]
  tool: /force
  text:
    fr: |-
      Vous brouillez un instant les pensées d’un adversaire, qui perd le fil du combat.

      {points} PP.
    en: |-
      You cloud a foe’s thoughts for a moment, so that they lose track of the fight.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/empathy
  name: { fr: Empathie, en: Empathy }
  chapter: force
  origin: app
  aliases: [sentir les émotions, sense emotions]
  power: { rank: novice, domain: mind, side: neutral }
  figures: { points: 1 }
  circumstances:
    - { id: empathy-target, name: { fr: Jets sociaux sur sa cible, en: Social rolls on its target }, onByDefault: true }
  forms:
    - id: empathy
      hostile: true
      forCaster: true
      range: smarts
      rounds: 5
      resisted: { trait: attribute/spirit, by: opposed }
      success:
        {
          text: { fr: "Émotions perçues", en: "Emotions sensed" },
          effects:
            [
              {
                type: roll,
                on: [skill/intimidation, skill/persuasion, skill/performance, skill/taunt],
                when: [empathy-target],
                add: 1,
              },
            ],
        }
      raise:
        {
          effects:
            [
              {
                type: roll,
                on: [skill/intimidation, skill/persuasion, skill/performance, skill/taunt],
                when: [empathy-target],
                add: 2,
              },
            ],
        }
  tool: /force
  text:
    fr: |-
      Vous ressentez les émotions d’un interlocuteur et trouvez plus aisément les mots qui le touchent : le bonus vaut contre lui en [Intimidation](skill/intimidation), [Persuasion](skill/persuasion), [Performance](skill/performance) et [Provocation](skill/taunt).

      {points} PP.
    en: |-
      You feel someone’s emotions and more easily find the words that move them: the bonus counts against them on [Intimidation](skill/intimidation), [Persuasion](skill/persuasion), [Performance](skill/performance) and [Taunt](skill/taunt).

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/fear
  name: { fr: Terreur, en: Fear }
  chapter: force
  origin: app
  aliases: [effrayer, Force fear]
  power: { rank: novice, domain: mind, side: dark }
  figures: { points: 2 }
  forms:
    - id: fear
      hostile: true
      range: smarts
      resisted: { trait: attribute/spirit, by: roll, raise: -2 }
      success:
        {
          frightens: 0,
          text:
            {
              fr: "Un Extra fuit, un Joker tire sur la table de Terreur",
              en: "An Extra flees, a Wild Card rolls on the Fear table",
            },
        }
      raise:
        {
          frightens: 2,
          text:
            {
              fr: "Un Extra fuit, un Joker tire à +2 sur la table de Terreur",
              en: "An Extra flees, a Wild Card rolls on the Fear table at +2",
            },
        }
      options: [{ id: option/area }]
  tool: /force
  text:
    fr: |-
      Vous insufflez l’épouvante à une cible, qui doit affronter la [Terreur](rule/fear).

      {points} PP.
    en: |-
      You fill a target with dread, forcing a [fear check](rule/fear).

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/mind-link
  name: { fr: Lien mental, en: Mind Link }
  chapter: force
  origin: app
  aliases: [télépathie, telepathy]
  power: { rank: novice, domain: mind, side: neutral, formerRounds: 5 }
  figures: { points: 1 }
  forms:
    - id: link
      range: smarts
      minutes: 30
      success:
        { text: { fr: "Télépathie entre deux esprits, à 1,6 km", en: "Telepathy between two minds, within 1.6 km" } }
      raise: { text: { fr: "Télépathie entre deux esprits, à 8 km", en: "Telepathy between two minds, within 8 km" } }
      options: [{ id: option/extra-recipients }]
  tool: /force
  cues:
    fr: communiquer message
    en: communicate message
  text:
    fr: |-
      Des esprits consentants se parlent sans un mot.

      Une Blessure de l’un retentit sur tous les autres : chacun réussit un jet d’[Intellect](attribute/smarts) ou se retrouve [Secoué](condition/shaken), sans jamais en être blessé.

      {points} PP.
    en: |-
      Willing minds speak to each other without a word.

      A Wound to one of them jolts all the rest: whoever fails a [Smarts](attribute/smarts) roll is [Shaken](condition/shaken), but never wounded by it.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/mind-reading
  name: { fr: Lecture des pensées, en: Mind Reading }
  chapter: force
  origin: app
  aliases: [sonder l’esprit, mind probe]
  power: { rank: novice, domain: mind, side: neutral }
  figures: { points: 2 }
  forms:
    - id: reading
      hostile: true
      range: smarts
      resisted: { trait: attribute/smarts, by: opposed }
      success:
        { text: { fr: "Une réponse vraie, mais la cible le sent", en: "One true answer, but the target notices" } }
      raise: { text: { fr: "Une réponse vraie, à l’insu de la cible", en: "One true answer, unnoticed" } }
  tool: /force
  cues:
    fr: lire tête souvenir
    en: read thought memory
  text:
    fr: |-
      Vous cherchez une réponse dans l’esprit d’une cible, qui peut vous résister.

      {points} PP.
    en: |-
      You search a target’s mind for an answer, and the target may resist.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/puppet
  name: { fr: Marionnette, en: Puppet }
  chapter: force
  origin: app
  aliases: [persuasion de Force, contrôle mental, Jedi mind trick, mind control]
  power: { rank: veteran, domain: mind, side: neutral }
  figures: { points: 3 }
  forms:
    - id: puppet
      hostile: true
      range: smarts
      rounds: 5
      resisted: { trait: attribute/spirit, by: opposed }
      success: { text: { fr: "Obéit, sans nuire à soi ni aux siens", en: "Obeys, but harms neither self nor friends" } }
      raise:
        {
          text:
            {
              fr: "Obéit même aux ordres nuisibles, sauf jet d’Âme réussi",
              en: "Obeys even harmful orders, unless a Spirit roll succeeds",
            },
        }
      options: [{ id: option/extra-recipients, points: 2 }]
  tool: /force
  cues:
    fr: manipuler obéir suggérer influencer hypnotiser
    en: manipulate obey suggest influence hypnotise
  text:
    fr: |-
      Une cible dont vous dominez la volonté suit vos suggestions.

      Chaque ordre nuisible lui donne un jet d’[Âme](attribute/spirit) gratuit : un succès le refuse, une Prouesse met fin au pouvoir.

      {points} PP.
    en: |-
      A target whose will you overcome follows your suggestions.

      Each harmful order allows a free [Spirit](attribute/spirit) roll: a success refuses it, and a raise ends the power.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/sloth-speed
  name: { fr: Lenteur/Vitesse, en: Sloth/Speed }
  chapter: force
  origin: app
  aliases: [vitesse de Force, ralentir, Force speed, Speed, Sloth]
  power: { rank: seasoned, domain: space-time, side: neutral }
  figures: { points: 2 }
  forms:
    - id: speed
      name: { fr: "Vitesse", en: "Speed" }
      range: smarts
      rounds: 5
      success: { effects: [{ type: stat, stat: pace-doubling, add: 1 }] }
      raise:
        { effects: [{ type: stat, stat: pace-doubling, add: 1 }, { type: ignore, on: [any], sources: [rule/running] }] }
      options:
        [
          { id: option/extra-recipients },
          {
            id: quickness,
            name: { fr: "Célérité", en: "Quickness" },
            points: 2,
            effects: [{ type: ignore, on: [any], points: 2, sources: [rule/multi-action] }],
          },
        ]
    - id: sloth
      name: { fr: "Lenteur", en: "Sloth" }
      hostile: true
      range: smarts
      until: { fr: "jusqu’à s’en libérer", en: "until shaken off" }
      resisted: { trait: attribute/spirit, by: escape }
      success: { effects: [{ type: stat, stat: pace-doubling, add: -1 }] }
      raise: { text: { fr: "Se déplacer coûte une action", en: "Moving costs an action" } }
      options: [{ id: option/area }, { id: option/strong }]
  tool: /force
  text:
    fr: |-
      Vous accélérez les mouvements d’un allié, ou freinez ceux d’un adversaire.

      La victime de Lenteur tente un jet d’[Âme](attribute/spirit) gratuit à la fin de chacun de ses tours.

      {points} PP.
    en: |-
      You quicken an ally’s movements, or slow a foe’s.

      A victim of Sloth tries a free [Spirit](attribute/spirit) roll at the end of each of their turns.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/farsight
  name: { fr: Vision lointaine, en: Farsight }
  chapter: force
  origin: app
  aliases: [voir au loin, see far]
  power: { rank: seasoned, domain: space-time, side: neutral }
  figures: { points: 2 }
  forms:
    - id: farsight
      range: smarts
      rounds: 5
      success: { text: { fr: "Voit les détails à 1,6 km", en: "Sees detail at 1.6 km" } }
      raise:
        {
          effects:
            [
              {
                type: roll,
                on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"],
                when: [medium-range],
                add: 1,
              },
              {
                type: roll,
                on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"],
                when: [long-range],
                add: 2,
              },
              {
                type: roll,
                on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"],
                when: [extreme-range],
                add: 4,
              },
            ],
        }
      options: [{ id: option/extra-recipients }]
  tool: /force
  text:
    fr: |-
      La cible distingue des détails bien au-delà de la portée de ses yeux. Une Prouesse divise aussi par deux ses malus de [portée](rule/range).

      {points} PP.
    en: |-
      The target makes out details far beyond the reach of the eye. A raise also halves their [range](rule/range) penalties.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/object-reading
  name: { fr: Psychométrie, en: Object Reading }
  chapter: force
  origin: app
  aliases: [écho de Force, psychometry, Force echo]
  power: { rank: seasoned, domain: space-time, side: neutral }
  figures: { points: 2 }
  forms:
    - id: reading
      range: touch
      until: { fr: "une vision", en: "one vision" }
      success:
        { text: { fr: "Ses 5 dernières années, à 5 cases à la ronde", en: "Its last 5 years, within 5 squares of it" } }
      raise:
        {
          text:
            {
              fr: "Ses 100 dernières années, à 10 cases à la ronde",
              en: "Its last 100 years, within 10 squares of it",
            },
        }
      options: [{ id: to-its-making, name: { fr: "Jusqu’à sa fabrication", en: "Back to its making" }, points: 2 }]
  tool: /force
  text:
    fr: |-
      Toucher un objet vous livre des échos de son passé.

      {points} PP.
    en: |-
      Touching an object brings you echoes of its past.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/divination
  name: { fr: Divination, en: Divination }
  chapter: force
  origin: app
  aliases: [vision de Force, prémonition, Force vision, foresight]
  power: { rank: heroic, domain: space-time, side: neutral }
  figures: { points: 5 }
  forms:
    - id: divination
      range: self
      minutes: 1
      success: { text: { fr: "Une réponse vague par jet", en: "One vague answer per roll" } }
      raise: { text: { fr: "Une réponse claire par jet", en: "One clear answer per roll" } }
  tool: /force
  cues:
    fr: avenir futur
    en: future
  text:
    fr: |-
      Vous interrogez la Force, qui répond par des visions souvent voilées.

      {points} PP.
    en: |-
      You put questions to the Force, which answers in visions, often veiled.

      {points} PP.
  unconfirmed:
    fr: Une question par jet, et la clarté de la réponse.
    en: One question per roll, and how clear the answer is.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/telekinesis
  name: { fr: Télékinésie, en: Telekinesis }
  chapter: force
  origin: app
  aliases: [déplacer un objet, lévitation, move object, Force pull]
  power: { rank: seasoned, domain: force, side: neutral }
  figures: { points: 5 }
  forms:
    - id: telekinesis
      hostile: true
      range: twice-smarts
      rounds: 5
      resisted: { trait: attribute/spirit, by: opposed }
      success: { text: { fr: "Déplace avec Force d10", en: "Moves it with Strength d10" } }
      raise: { text: { fr: "Déplace avec Force d12", en: "Moves it with Strength d12" } }
  tool: /force
  cues:
    fr: soulever attirer léviter flotter
    en: lift levitate float
  text:
    fr: |-
      Vous soulevez et déplacez à distance un objet ou une créature.

      Une créature tenue résiste de nouveau au début de chacun de ses tours. Vous pouvez la déplacer d’autant de cases que votre dé d’Intellect, la fracasser (Force du pouvoir + d6), manier un outil ou une arme avec votre Maîtrise de la Force, ou changer de cible.

      {points} PP.
    en: |-
      You lift and move an object or a creature from afar.

      A held creature resists again as each of its turns starts. You may move it as many squares as your Smarts die, slam it (the power’s Strength + d6), wield a tool or weapon with Force Mastery, or change target.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/havoc
  name: { fr: Chaos, en: Havoc }
  chapter: force
  origin: app
  aliases: [poussée de Force, Force push]
  power: { rank: novice, domain: force, side: neutral }
  figures: { points: 2 }
  forms:
    - id: havoc
      hostile: true
      range: smarts
      area: [medium, cone]
      resisted: { trait: attribute/strength, by: roll, raise: -2, partly: true }
      success:
        {
          text:
            { fr: "puis, sauf résistance, projeté de 2d6 cases", en: "then, unless they resist, thrown 2d6 squares" },
          inflicts: [condition/distracted],
          hurls: { squares: [6, 6], damage: [4, 4] },
        }
      options:
        [
          { id: large, name: { fr: "Grand gabarit", en: "Large template" }, points: 1, area: [large] },
          { id: option/strong },
        ]
  tool: /force
  cues:
    fr: repousser projeter onde
    en: shove fling shockwave
  text:
    fr: |-
      Une onde de choc bouscule et projette ceux qu’elle atteint.

      Le cône part de vous. Qui vole résiste à −2. Heurter un obstacle dur inflige 2d4 dégâts [non létaux](rule/non-lethal-damage).

      {points} PP.
    en: |-
      A shock wave staggers and hurls back those in its path.

      The cone starts from you. Anyone flying resists at −2. Striking something hard deals 2d4 [non-lethal](rule/non-lethal-damage) damage.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/entangle
  name: { fr: Enchevêtrement, en: Entangle }
  chapter: force
  origin: app
  aliases: [emprise de Force, stase, Force hold, stasis]
  power: { rank: novice, domain: force, side: neutral }
  figures: { points: 2 }
  forms:
    - id: entangle
      hostile: true
      range: smarts
      until: { fr: "jusqu’à se dégager", en: "until freed" }
      resisted: { trait: skill/athletics, by: escape }
      success: { inflicts: [condition/entangled] }
      raise: { inflicts: [condition/bound] }
      options: [{ id: option/area }, { id: option/strong, points: 2 }]
  tool: /force
  text:
    fr: |-
      Une poigne invisible laisse la cible [Entravée](condition/entangled) tant qu’elle ne s’en est pas dégagée.

      On peut aussi [briser](rule/breaking-things) l’emprise : Solidité 5, ou 7 si elle est [Tenace](option/strong).

      {points} PP.
    en: |-
      An unseen grip leaves the target [Entangled](condition/entangled) until they break free.

      The grip can also be [broken](rule/breaking-things): Hardness 5, or 7 if it is [Strong](option/strong).

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/detect-conceal-arcana
  name: { fr: Détection/Dissimulation, en: Detect/Conceal Arcana }
  chapter: force
  origin: app
  aliases: [sentir la Force, masquer sa présence, Force sense, Force stealth]
  power: { rank: novice, domain: force, side: neutral }
  figures: { points: 2 }
  forms:
    - id: detect
      name: { fr: "Détection", en: "Detect" }
      range: smarts
      rounds: 5
      success: { text: { fr: "Sent le surnaturel", en: "Senses the supernatural" } }
      raise: { text: { fr: "Sent le surnaturel, et sa nature", en: "Senses the supernatural, and its kind" } }
      options: [{ id: option/extra-recipients }]
    - id: conceal
      name: { fr: "Dissimulation", en: "Conceal" }
      range: smarts
      minutes: 60
      success: { text: { fr: "Aura masquée, sauf Détection réussie", en: "Aura hidden, unless Detect pierces it" } }
      options:
        [
          { id: option/extra-recipients },
          { id: medium, name: { fr: "Gabarit moyen", en: "Medium template" }, points: 1, area: [medium] },
          { id: large, name: { fr: "Grand gabarit", en: "Large template" }, points: 2, area: [large] },
          { id: deep, name: { fr: "Détection à −2", en: "Detect at −2" }, points: 1 },
        ]
  tool: /force
  text:
    fr: |-
      Vous percevez la Force à l’œuvre autour de vous, ou masquez une présence à ceux qui la cherchent.

      {points} PP.
    en: |-
      You sense the Force at work around you, or hide a presence from those who seek it.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/healing
  name: { fr: Guérison, en: Healing }
  chapter: force
  origin: app
  aliases: [soin de Force, Force heal]
  power: { rank: novice, domain: life, side: light }
  figures: { points: 3 }
  forms:
    - id: healing
      range: touch
      success: { heals: 1 }
      raise: { heals: 2 }
      options:
        [
          { id: old-wounds, name: { fr: "Blessures de plus d’une heure", en: "Wounds over an hour old" }, points: 10 },
          { id: injury, name: { fr: "Séquelle permanente", en: "A permanent injury" }, points: 20, mends: true },
          { id: poison, name: { fr: "Poison ou maladie", en: "Poison or disease" }, points: 1, purges: [rule/poison] },
        ]
  tool: /force
  text:
    fr: |-
      Vous refermez les [Blessures](rule/wounds) récentes d’un être vivant.

      Une Blessure est récente pendant une heure.

      {points} PP.
    en: |-
      You close a living being’s recent [Wounds](rule/wounds).

      A Wound is recent for one hour.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).

- id: power/relief
  name: { fr: Soulagement, en: Relief }
  chapter: force
  origin: app
  aliases: [revigorer, revitalise]
  power: { rank: novice, domain: life, side: light }
  figures: { points: 1 }
  forms:
    - id: relief
      range: smarts
      success: { relieves: 1, ends: [condition/shaken] }
      raise: { relieves: 2, ends: [condition/shaken, condition/stunned] }
      options: [{ id: option/extra-recipients }]
  tool: /force
  text:
    fr: |-
      Vous aidez un allié à surmonter la [Fatigue](rule/fatigue) ou un choc.

      {points} PP.
    en: |-
      You help an ally to overcome [Fatigue](rule/fatigue) or shock.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/boost-lower-trait
  name: { fr: Augmenter/Réduire un Trait, en: Boost/Lower Trait }
  chapter: force
  origin: app
  aliases: [saut de Force, Force jump, enhance ability, Boost Trait, Lower Trait]
  power: { rank: novice, domain: life, side: neutral }
  figures: { points: 2 }
  forms:
    - id: boost
      name: { fr: "Augmenter", en: "Boost" }
      range: smarts
      rounds: 5
      success: { effects: [{ type: die-step, on: [choice], steps: 1 }] }
      raise: { effects: [{ type: die-step, on: [choice], steps: 2 }] }
      options: [{ id: option/extra-recipients }]
    - id: lower
      name: { fr: "Réduire", en: "Lower" }
      hostile: true
      range: smarts
      until: { fr: "jusqu’à s’en libérer", en: "until shaken off" }
      resisted: { trait: attribute/spirit, by: escape }
      success: { effects: [{ type: die-step, on: [choice], steps: -1 }] }
      raise: { effects: [{ type: die-step, on: [choice], steps: -2 }] }
      options: [{ id: option/strong }]
  tool: /force
  text:
    fr: |-
      Vous renforcez un attribut ou une compétence chez un allié, ou l’affaiblissez chez un adversaire.

      Sur un même Trait, seule la meilleure activation compte, et aucun dé ne descend sous d4. À la fin de chacun de ses tours, la victime tente un jet d’[Âme](attribute/spirit) gratuit : un succès lui rend un cran, une Prouesse tous.

      {points} PP.
    en: |-
      You strengthen an ally’s attribute or skill, or weaken a foe’s.

      On one Trait only the better casting counts, and no die drops below d4. At the end of each of their turns, a victim tries a free [Spirit](attribute/spirit) roll: a success regains one step, and a raise all of them.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers). Ce pouvoir suit la première impression de SWADE.
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers). This power follows the early printing of SWADE.

- id: power/slumber
  name: { fr: Sommeil, en: Slumber }
  chapter: force
  origin: app
  aliases: [endormir, sleep]
  power: { rank: seasoned, domain: life, side: neutral, formerRounds: 5 }
  figures: { points: 2 }
  forms:
    - id: slumber
      hostile: true
      range: smarts
      minutes: 60
      resisted: { trait: attribute/spirit, by: roll, raise: -2 }
      success: { text: { fr: "S’endort", en: "Falls asleep" } }
      options: [{ id: option/area }]
  tool: /force
  text:
    fr: |-
      Une cible qui ne vous résiste pas s’endort profondément.

      Un grand bruit ou une secousse lui donne un nouveau jet.

      {points} PP.
    en: |-
      A target who fails to resist falls into a deep sleep.

      A loud noise or a shaking allows another roll.

      {points} PP.
  reading:
    fr: >-
      Domaine et côté sont des [suggestions de l’application](rule/powers).
    en: >-
      The Domain and side are [the app’s suggestions](rule/powers).
