- id: edge/rabble-rouser
  name: { fr: Agitateur, en: Rabble-Rouser }
  chapter: edges
  category: social
  requires: [{ rank: seasoned }, { trait: attribute/spirit, die: d8 }]
  effects: [{ type: uses, per: round, count: 1 }]
  rolls:
    - { trait: skill/intimidation, circumstances: [test] }
    - { trait: skill/taunt, circumstances: [test] }
  text:
    fr: |-
      {effects.0.count} fois par tour, votre [Épreuve](rule/tests) de [Provocation](skill/taunt) ou d’[Intimidation](skill/intimidation) couvre un gabarit moyen entier.

      Elle n’y atteint que les adversaires qui vous voient et vous entendent bien. La résistance et le résultat se règlent un par un.
    en: |-
      Each turn, {effects.0.count} of your [Taunt](skill/taunt) or [Intimidation](skill/intimidation) [Tests](rule/tests) may cover a whole medium template.

      It reaches only the foes there who can see and hear you well. Settle resistance and outcome one by one.

- id: edge/work-the-room
  name: { fr: Chauffeur de salle, en: Work the Room }
  chapter: edges
  category: social
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }]
  circumstances: [{ id: supporting-second-ally, name: { fr: Soutenir un second allié, en: Supporting a second ally } }]
  effects:
    - { type: extra-die, on: [skill/persuasion, skill/performance], when: [support, supporting-second-ally] }
    - { type: uses, per: round, count: 1 }
  rolls:
    - { trait: skill/persuasion, circumstances: [support, supporting-second-ally] }
    - { trait: skill/performance, circumstances: [support, supporting-second-ally] }
  text:
    fr: |-
      {effects.1.count} fois par tour, un [Soutien](rule/support) en [Performance](skill/performance) ou en [Persuasion](skill/persuasion) aide un second allié, grâce à un [dé de plus](rule/multiple-dice).

      Il suffit que cet allié vous voie ou vous entende. Le résultat de ce dé vaut pour sa prochaine action, de n’importe quelle nature.
    en: |-
      Each turn, {effects.1.count} [Support](rule/support) roll made with [Performance](skill/performance) or [Persuasion](skill/persuasion) helps a second ally, through [one more die](rule/multiple-dice).

      That ally need only see or hear you. The result of that die applies to their next action, of any kind.

- id: edge/work-the-crowd
  name: { fr: Chauffeur de foule, en: Work the Crowd }
  chapter: edges
  category: social
  requires: [{ rank: seasoned }, { has: edge/work-the-room }]
  replaces: edge/work-the-room
  effects:
    - { type: extra-die, on: [skill/persuasion, skill/performance], when: [support, supporting-second-ally] }
    - { type: uses, per: round, count: 2 }
  rolls:
    - { trait: skill/persuasion, circumstances: [support, supporting-second-ally] }
    - { trait: skill/performance, circumstances: [support, supporting-second-ally] }
  text:
    fr: >-
      Le dé de [Chauffeur de salle](edge/work-the-room), qui étend un [Soutien](rule/support) à un second allié, sert sur {effects.1.count} Soutiens par tour.
    en: >-
      The [Work the Room](edge/work-the-room) die, which extends [Support](rule/support) to a second ally, serves on {effects.1.count} Support actions per turn.

- id: edge/connections
  name: { fr: Contacts, en: Connections }
  chapter: edges
  category: social
  aliases: [relations, faveur, faction, favour]
  requires: [{ rank: novice }]
  repeat: per-choice
  effects: [{ type: uses, per: session, count: 1 }]
  text:
    fr: |-
      Vous avez vos entrées dans une faction de votre choix. Elle vous rend {effects.0.count} service par [séance](rule/game-session), si vous arrivez à la joindre.

      Le MJ décide de ce qu’elle peut fournir : renseignement, argent prêté, matériel, transport, quelques renforts ou un expert qui manque à l’équipe. L’Atout se reprend pour une autre faction.
    en: |-
      You have a way into a faction of your choice. It does you {effects.0.count} favour per [game session](rule/game-session), if you can get in touch.

      The GM decides what it can supply: information, a loan, gear, transport, a few fighters or an expert whom the team lacks. The Edge may be taken again for another faction.

- id: edge/strong-willed
  name: { fr: Déterminé, en: Strong Willed }
  chapter: edges
  category: social
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }]
  effects:
    - { type: roll, on: [attribute/spirit, attribute/smarts], when: [resist-test], add: 2, group: resolve }
    - { type: roll, on: [attribute/spirit, attribute/smarts], when: [resist-intimidation], add: 2, group: resolve }
    - { type: roll, on: [attribute/spirit, attribute/smarts], when: [resist-taunt], add: 2, group: resolve }
  text:
    fr: >-
      {+effects.0.add} quand vous opposez votre [Intellect](attribute/smarts) ou votre [Âme](attribute/spirit) à une [Épreuve](rule/tests), Intimidation et Provocation comprises.
    en: >-
      {+effects.0.add} when you resist a [Test](rule/tests) with [Smarts](attribute/smarts) or [Spirit](attribute/spirit), including Intimidation and Taunt.

- id: edge/iron-will
  name: { fr: Volonté de fer, en: Iron Will }
  chapter: edges
  category: social
  requires: [{ rank: seasoned }, { has: edge/brave }, { has: edge/strong-willed }]
  circumstances:
    [{ id: resist-mind-drug, name: { fr: Contre une drogue mentale, en: Against a mind drug }, scope: purpose }]
  effects:
    - type: roll
      on: [attribute/spirit, attribute/smarts, attribute/vigor]
      when: [resist-power]
      add: 2
      group: resolve
    - type: roll
      on: [attribute/spirit, attribute/smarts, attribute/vigor]
      when: [resist-mind-drug]
      add: 2
      group: resolve
  text:
    fr: |-
      {+effects.0.add} pour repousser un [pouvoir de la Force](rule/powers) ou une drogue qui s’en prend à la volonté, et pour vous en libérer.

      C’est le bonus de [Déterminé](edge/strong-willed), étendu : il ne s’ajoute ni à lui ni à [Brave](edge/brave). Les suites du pouvoir, comme un état [Secoué](condition/shaken) ou un jet de [Terreur](rule/fear), se règlent sans lui.
    en: |-
      {+effects.0.add} to fend off a [Force power](rule/powers) or a drug that attacks the will, and to break free of it.

      This is the [Strong Willed](edge/strong-willed) bonus, extended: it adds neither to that nor to [Brave](edge/brave). The power’s after-effects, such as being [Shaken](condition/shaken) or a [Fear](rule/fear) roll, are settled without it.
  reading:
    fr: La règle ne nomme pas d’attribut. Le bonus est proposé en Âme, en Intellect et en Vigueur.
    en: The rule names no attribute. The bonus is offered on Spirit, Smarts and Vigor.

- id: edge/reliable
  name: { fr: Fiable, en: Reliable }
  chapter: edges
  category: social
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }]
  effects: [{ type: reroll, on: [any], when: [support] }]
  text:
    fr: >-
      Chaque jet de [Soutien](rule/support) peut être [relancé](rule/rerolls) une fois sans dépenser de jeton.
    en: >-
      Each [Support](rule/support) roll may be [rerolled](rule/rerolls) once without spending a token.

- id: edge/humiliate
  name: { fr: Humiliation, en: Humiliate }
  chapter: edges
  category: social
  aliases: [humilier]
  requires: [{ rank: novice }, { trait: skill/taunt, die: d8 }]
  effects: [{ type: reroll, on: [skill/taunt] }]
  text:
    fr: >-
      Chaque jet de [Provocation](skill/taunt) peut être [relancé](rule/rerolls) une fois sans dépenser de jeton.
    en: >-
      Each [Taunt](skill/taunt) roll may be [rerolled](rule/rerolls) once without spending a token.

- id: edge/common-bond
  name: { fr: Lien mutuel, en: Common Bond }
  chapter: edges
  category: social
  aliases: [donner un jeton, give a token, share bennies]
  requires: [{ rank: novice }, { status: wild-card }, { trait: attribute/spirit, die: d8 }]
  effects: [{ type: capability, capability: give-tokens }]
  tool: /tokens
  text:
    fr: >-
      Vos [jetons](rule/tokens) peuvent passer à n’importe qui, sans limite, tant que vous êtes en mesure de communiquer. Racontez le mot ou le geste qui accompagne le don.
    en: >-
      Your [tokens](rule/tokens) can pass to anyone, without limit, as long as you are able to communicate. Describe the word or gesture that goes with the gift.
  reading:
    fr: Un jeton donné garde sa couleur, et ses conséquences retombent sur qui le dépense.
    en: A given token keeps its colour, and its consequences fall on whoever spends it.

- id: edge/menacing
  name: { fr: Menaçant, en: Menacing }
  chapter: edges
  category: social
  requires:
    - { rank: novice }
    - anyOf:
        - { has: hindrance/ruthless }
        - { has: hindrance/ugly }
        - { has: hindrance/mean }
        - { has: hindrance/bloodthirsty }
  effects: [{ type: roll, on: [skill/intimidation], add: 2 }]
  text:
    fr: >-
      {+effects.0.add} en [Intimidation](skill/intimidation) : ce qui rebute chez vous fait aussi peur. Le Handicap requis peut être Mineur ou Majeur.
    en: >-
      {+effects.0.add} to [Intimidation](skill/intimidation): what puts people off also frightens them. The required Hindrance may be Minor or Major.

- id: edge/bolster
  name: { fr: Pique revigorante, en: Bolster }
  chapter: edges
  category: social
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }]
  text:
    fr: >-
      Chaque [Épreuve](rule/tests) que vous remportez sur un ennemi peut en plus débarrasser un allié d’un état, [Vulnérable](condition/vulnerable) ou [Distrait](condition/distracted).
    en: >-
      Each [Test](rule/tests) that you win against a foe may also rid an ally of one condition, [Vulnerable](condition/vulnerable) or [Distracted](condition/distracted).

- id: edge/provoke
  name: { fr: Provocateur, en: Provoke }
  chapter: edges
  category: social
  aliases: [provoquer, aggro]
  requires: [{ rank: novice }, { trait: skill/taunt, die: d6 }]
  effects: [{ type: uses, per: round, count: 1 }]
  rolls: [{ trait: skill/taunt, circumstances: [test] }]
  text:
    fr: |-
      {effects.0.count} fois par tour, une [Prouesse](rule/raises) à une [Épreuve](rule/tests) de [Provocation](skill/taunt) peut fixer l’ennemi sur vous : ses jets de Trait visant toute autre personne sont à −2.

      - L’Épreuve garde ses effets ordinaires, et le malus de [Distrait](condition/distracted) s’ajoute à celui-ci. Deux provocations, elles, ne s’additionnent pas.
      - La fin de la scène, la sortie d’un [Joker](rule/joker-card) ou un autre provocateur libère l’ennemi de votre emprise.
      - [Agitateur](edge/rabble-rouser) permet d’en fixer plusieurs d’un coup.
    en: |-
      Each turn, {effects.0.count} [Taunt](skill/taunt) [Test](rule/tests) won with a [raise](rule/raises) can fix the foe on you: their Trait rolls aimed at anyone else are at −2.

      - The Test keeps its ordinary effects, and the [Distracted](condition/distracted) penalty adds to this one. Two provocations do not add up.
      - The end of the scene, a [Joker](rule/joker-card) being drawn or another provoker frees the foe from your hold.
      - [Rabble-Rouser](edge/rabble-rouser) lets you fix several at once.

- id: edge/retort
  name: { fr: Réplique acerbe, en: Retort }
  chapter: edges
  category: social
  aliases: [repartie, comeback]
  requires: [{ rank: novice }, { trait: skill/taunt, die: d6 }]
  text:
    fr: >-
      Qui tente sur vous une [Épreuve](rule/tests) de [Provocation](skill/taunt) ou d’[Intimidation](skill/intimidation) finit [Distrait](condition/distracted) si votre résistance donne une [Prouesse](rule/raises).
    en: >-
      Whoever tries a [Taunt](skill/taunt) or [Intimidation](skill/intimidation) [Test](rule/tests) on you ends up [Distracted](condition/distracted) if you resist with a [raise](rule/raises).

- id: edge/streetwise
  name: { fr: Réseau, en: Streetwise }
  chapter: edges
  category: social
  aliases: [Réseaux, réseautage, pègre, marché noir, black market, networking]
  requires: [{ rank: novice }, { trait: skill/social-sciences, die: d6, specialisations: [underworld] }]
  circumstances:
    - { id: underworld-networking, name: { fr: Réseautage dans la pègre, en: Underworld networking } }
    - { id: shady-business, name: { fr: Affaires louches, en: Shady business } }
  effects:
    - { type: roll, on: [skill/intimidation, skill/persuasion], when: [underworld-networking], add: 2 }
    - { type: roll, on: ["skill/social-sciences:underworld"], when: [shady-business], add: 2 }
  text:
    fr: |-
      {+effects.0.add} au Réseautage dans la pègre, par la [Persuasion](skill/persuasion) ou l’[Intimidation](skill/intimidation). {+effects.1.add} en [Sciences économiques et sociales](skill/social-sciences) (Illégalité) pour les affaires louches.

      Vous savez ainsi où acheter et revendre sous le manteau (armes, butin), quel caïd embauche, et comment vous faire oublier de la police ou d’un gang.
    en: |-
      {+effects.0.add} to Networking in the underworld, by [Persuasion](skill/persuasion) or [Intimidation](skill/intimidation). {+effects.1.add} to [Social Sciences](skill/social-sciences) (Underworld) for shady business.

      So you know where to buy and sell under the counter (weapons, loot), which crime lord is hiring, and how to drop out of sight of the police or a gang.
