- id: rule/multi-action
  name: { fr: Actions multiples, en: Multi-action }
  chapter: combat
  origin: swade
  aliases:
    [
      plusieurs actions,
      deux actions,
      trois actions,
      attaquer deux fois,
      MAP,
      several actions,
      two actions,
      attack twice,
    ]
  universal: true
  circumstances:
    - { id: two-actions, name: { fr: 2 actions, en: 2 actions }, group: actions, keptFor: turn }
    - { id: three-actions, name: { fr: 3 actions, en: 3 actions }, group: actions, keptFor: turn }
    - { id: no-action, name: { fr: Hors action, en: Not an action }, scope: automatic }
  effects:
    - { type: roll, on: [any], when: [two-actions], unless: [no-action], add: -2 }
    - { type: roll, on: [any], when: [three-actions], unless: [no-action], add: -4 }
  cues:
    fr: même simultané enchaîner cumuler chose tour
    en: same once simultaneous both thing turn
  text:
    fr: |-
      Un tour permet jusqu’à trois actions. Toutes sont à {+effects.0.add} si vous en faites deux, à {+effects.1.add} si vous en faites trois.

      Annoncez-les avant le premier jet : le malus demeure même si l’une d’elles tombe à l’eau. Les actions gratuites ne comptent pas et ne le subissent pas. [Dégainer](rule/drawing-a-weapon) est une action.
    en: |-
      A turn allows up to three actions. All are at {+effects.0.add} if you take two, and at {+effects.1.add} if you take three.

      Announce them before the first roll: the penalty stands even if one falls through. Free actions neither count nor suffer it. [Drawing a weapon](rule/drawing-a-weapon) is an action.

- id: rule/running
  name: { fr: Course, en: Running }
  chapter: combat
  origin: swade
  aliases: [courir, en courant, sprinter, dé de course, run, sprint]
  universal: true
  circumstances:
    - { id: running, name: { fr: En courant, en: Running }, keptFor: turn }
  effects: [{ type: roll, on: [any], when: [running], unless: [no-action], add: -2 }]
  cues:
    fr: foncer vite cavaler précipiter
    en: dash rush faster
  text:
    fr: |-
      Courir ajoute le dé de course à votre [Allure](rule/pace) pour ce tour, au prix de {+effects.0.add} à toutes vos actions du tour.

      C’est d’ordinaire un d{rule/pace#runningSides}, et il ne fait jamais d’[As](rule/aces).
    en: |-
      Running adds your running die to your [Pace](rule/pace) for the turn, at the cost of {+effects.0.add} to all your actions that turn.

      It is usually a d{rule/pace#runningSides}, and it never [aces](rule/aces).

- id: rule/range
  name: { fr: Portée, en: Range }
  chapter: combat
  origin: swade
  aliases: [distance, tirer de loin, portée courte, portée longue, long range, range penalty]
  universal: true
  figures: { extremeTimes: 4 }
  circumstances:
    - { id: medium-range, name: { fr: Portée moyenne, en: Medium range }, group: range, keptFor: fight }
    - { id: long-range, name: { fr: Portée longue, en: Long range }, group: range, keptFor: fight }
    - { id: extreme-range, name: { fr: Portée extrême, en: Extreme range }, group: range, keptFor: fight }
  effects:
    - { type: roll, on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"], when: [medium-range], add: -2 }
    - { type: roll, on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"], when: [long-range], add: -4 }
    - { type: roll, on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"], when: [extreme-range], add: -8 }
  cues:
    fr: éloigné lointain mètre sniper bout loin
    en: distant away metre meter sniper far
  text:
    fr: |-
      Une attaque à distance est sans malus à portée courte, à {+effects.0.add} à portée moyenne et à {+effects.1.add} à portée longue. Chaque arme indique ces trois distances en cases.

      La portée extrême va jusqu’à {extremeTimes} fois la longue, à {+effects.2.add}, et oblige à [viser](rule/aim).
    en: |-
      A ranged attack has no penalty at short range, {+effects.0.add} at medium and {+effects.1.add} at long. Each weapon lists these three distances in squares.

      Extreme range reaches {extremeTimes} times long range, at {+effects.2.add}, and you must [Aim](rule/aim).

- id: rule/cover
  name: { fr: Couvert, en: Cover }
  chapter: combat
  origin: swade
  aliases: [couverture, abri, s’abriter, derrière un mur, take cover, behind a wall]
  universal: true
  circumstances:
    - { id: light-cover, name: { fr: Couvert léger, en: Light cover }, group: cover, keptFor: fight }
    - { id: medium-cover, name: { fr: Couvert moyen, en: Medium cover }, group: cover, keptFor: fight }
    - { id: heavy-cover, name: { fr: Couvert important, en: Heavy cover }, group: cover, keptFor: fight }
    - { id: near-total-cover, name: { fr: Couvert quasi total, en: Near-total cover }, group: cover, keptFor: fight }
    - { id: in-cover, name: { fr: À couvert, en: In cover }, scope: stance }
  effects:
    - {
        type: roll,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [light-cover],
        add: -2,
      }
    - {
        type: roll,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [medium-cover],
        add: -4,
      }
    - {
        type: roll,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [heavy-cover],
        add: -6,
      }
    - {
        type: roll,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [near-total-cover],
        add: -8,
      }
  cues:
    fr: caisse muret pilier accroupi rocher angle comptoir arbre protéger
    en: crate pillar crouch duck corner counter tree table barricade
  text:
    fr: |-
      Une cible abritée est plus dure à toucher : {+effects.0.add} derrière un couvert léger, {+effects.1.add} s’il est moyen, {+effects.2.add} s’il est important, {+effects.3.add} s’il est quasi total.

      Un tir peut parfois [traverser l’obstacle](rule/obstacles). Le couvert ne se cumule ni avec l’Atout [Esquive](edge/dodge) ni avec le malus d’une [cible à terre](rule/prone-target).
    en: |-
      A sheltered target is harder to hit: {+effects.0.add} behind light cover, {+effects.1.add} for medium, {+effects.2.add} for heavy and {+effects.3.add} for near-total.

      A shot may sometimes [go through the obstacle](rule/obstacles). Cover stacks neither with the [Dodge](edge/dodge) Edge nor with the penalty for a [prone target](rule/prone-target).
  unconfirmed:
    fr: >-
      Que le couvert joue aussi en mêlée.
    en: >-
      That cover also counts in melee.

- id: rule/prone-target
  name: { fr: Cible à terre, en: Prone target }
  chapter: combat
  origin: swade
  aliases: [cible couchée, cible au sol]
  universal: true
  circumstances:
    - { id: prone-target, name: { fr: Cible à terre, en: Prone target }, group: cover, keptFor: fight }
  effects:
    [{ type: roll, on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"], when: [prone-target], add: -4 }]
  cues:
    fr: allongé ventre
    en: lying floor flat
  text:
    fr: >-
      Attaquer à distance une cible [à terre](condition/prone) se fait à {+effects.0.add}, à partir de 3 cases. Ce malus ne s’ajoute pas au [couvert](rule/cover).
    en: >-
      A ranged attack on a [prone](condition/prone) target is at {+effects.0.add}, from 3 squares away or more. This penalty does not add to [cover](rule/cover).

- id: rule/illumination
  name: { fr: Éclairage, en: Illumination }
  chapter: combat
  origin: swade
  aliases:
    [
      lumière,
      luminosité,
      nuit,
      dans le noir,
      visibilité,
      light,
      lighting,
      darkness,
      night,
      tirer dans le noir,
      shoot in the dark,
    ]
  universal: true
  circumstances:
    - { id: dim, name: { fr: Pénombre, en: Dim light }, group: light, keptFor: fight }
    - { id: dark, name: { fr: Obscurité, en: Dark }, group: light, keptFor: fight }
    - { id: pitch-dark, name: { fr: Ténèbres, en: Pitch dark }, group: light, keptFor: fight }
  effects:
    - { type: roll, on: [any], when: [dim], unless: [no-action], add: -2 }
    - { type: roll, on: [any], when: [dark], unless: [no-action], add: -4 }
    - { type: roll, on: [any], when: [pitch-dark], unless: [no-action], add: -6 }
  cues:
    fr: lampe éteint voir torche aveugle brouillard grotte panne
    en: lamp torch see blind pitch black fog cave gloom flashlight
  text:
    fr: >-
      Le manque de lumière gêne les attaques et tout jet qui demande d’y voir : {+effects.0.add} dans la Pénombre, {+effects.1.add} dans l’Obscurité, {+effects.2.add} dans les Ténèbres.
    en: >-
      Poor light hampers attacks and any roll that needs sight: {+effects.0.add} in dim light, {+effects.1.add} in the dark, {+effects.2.add} in pitch darkness.

- id: rule/unstable-platform
  name: { fr: Plateforme instable, en: Unstable platform }
  chapter: combat
  origin: swade
  aliases: [tirer depuis un véhicule, tirer en selle, shoot from a vehicle, mounted]
  universal: true
  circumstances:
    - { id: unstable-platform, name: { fr: Plateforme instable, en: Unstable platform }, keptFor: fight }
  effects:
    [
      {
        type: roll,
        on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [unstable-platform],
        add: -2,
      },
    ]
  cues:
    fr: monture bouger roulant secousse cheval mouvement speeder
    en: riding moving bumpy horseback saddle speeder
  text:
    fr: Sur un appui qui bouge, comme une monture ou un speeder lancé, les attaques à distance sont à {+effects.0.add}.
    en: On footing that moves, such as a mount or a speeder under way, ranged attacks are at {+effects.0.add}.

- id: rule/off-hand
  name: { fr: Main non directrice, en: Off hand }
  chapter: combat
  origin: swade
  aliases: [mauvaise main, main gauche, main faible, left hand]
  universal: true
  circumstances:
    - { id: off-hand, name: { fr: Mauvaise main, en: Off hand } }
  effects:
    [
      {
        type: roll,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [off-hand],
        add: -2,
      },
    ]
  cues:
    fr: gaucher droitier autre
    en: wrong weak dominant other
  text:
    fr: |-
      Une attaque portée de la mauvaise main est à {+effects.0.add}, sauf pour un personnage [Ambidextre](edge/ambidextrous).

      Attaquer avec [deux armes](rule/two-weapons) fait en outre [deux actions](rule/multi-action), à moins d’avoir [Combat à deux armes](edge/two-fisted) ou [Double flingue](edge/two-gun-kid).
    en: |-
      An attack made with your weaker hand is at {+effects.0.add}, unless you are [Ambidextrous](edge/ambidextrous).

      Attacking with [two weapons](rule/two-weapons) also makes [two actions](rule/multi-action), unless you have [Two-Fisted](edge/two-fisted) or [Two-Gun Kid](edge/two-gun-kid).

- id: rule/wild-attack
  name: { fr: Attaque totale, en: Wild Attack }
  chapter: combat
  origin: swade
  aliases: [attaque sauvage, all-out attack]
  universal: true
  circumstances:
    - { id: wild-attack, name: { fr: Attaque totale, en: Wild Attack }, keptFor: attacks, onDuring: raging }
  effects:
    - { type: roll, on: [skill/fighting], when: [wild-attack], add: 2 }
    - { type: damage, on: [skill/fighting], when: [wild-attack], add: 2 }
    - { type: aftermath, on: [skill/fighting], when: [wild-attack], condition: condition/vulnerable }
  cues:
    fr: fond rage furie bourrin téméraire garde
    en: reckless berserk rage furious everything
  text:
    fr: >-
      En mêlée, vous pouvez baisser votre garde pour gagner {+effects.0.add} au jet de [Combat](skill/fighting) et {+effects.1.add} aux [dégâts](rule/damage). Vous devenez alors [Vulnérable](condition/vulnerable).
    en: >-
      In melee, you may drop your guard to gain {+effects.0.add} to the [Fighting](skill/fighting) roll and {+effects.1.add} [damage](rule/damage). You then become [Vulnerable](condition/vulnerable).
  reading:
    fr: En combat, elle vaut pour toutes vos attaques de mêlée du tour.
    en: In a fight, it counts for all your melee attacks of the turn.

- id: rule/the-drop
  name: { fr: Attaque surprise, en: The Drop }
  chapter: combat
  origin: swade
  aliases: [par surprise, dans le dos, sneak attack]
  universal: true
  circumstances:
    - { id: the-drop, name: { fr: Attaque surprise, en: The Drop } }
    - { id: surprised, name: { fr: Surpris, en: Surprised }, scope: stance }
  effects:
    - {
        type: roll,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [the-drop],
        add: 4,
      }
    - {
        type: damage,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [the-drop],
        add: 4,
      }
  cues:
    fr: vu dépourvu improviste insu derrière surprendre douter
    en: unaware unsuspecting behind back backstab idea
  text:
    fr: |-
      Contre une cible prise totalement au dépourvu, l’attaque gagne {+effects.0.add} et ses [dégâts](rule/damage) {+effects.1.add}.

      Le bonus d’une [cible Vulnérable](rule/vulnerable-target) ne s’y ajoute pas. Un personnage [surpris](rule/surprise) perd le bénéfice de l’Atout [Esquive](edge/dodge).
    en: |-
      Against a target caught wholly off guard, the attack gains {+effects.0.add} and its [damage](rule/damage) {+effects.1.add}.

      The bonus for a [Vulnerable target](rule/vulnerable-target) is not added. A [surprised](rule/surprise) character gets nothing from the [Dodge](edge/dodge) Edge.

- id: rule/called-shot
  name: { fr: Attaque ciblée, en: Called shot }
  chapter: combat
  origin: swade
  aliases: [viser la tête, tir à la tête, tir localisé, attaque de contact, headshot, touch attack]
  universal: true
  circumstances:
    - { id: called-limb, name: { fr: Vers un membre, en: At a limb }, group: called-shot }
    - { id: called-head, name: { fr: Vers la tête, en: At the head }, group: called-shot }
    - { id: non-lethal, name: { fr: Plat de la lame, en: Flat of the blade } }
    - { id: touch-attack, name: { fr: Simple contact, en: Touch only } }
  effects:
    - {
        type: roll,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [called-limb],
        add: -2,
      }
    - {
        type: roll,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [called-head],
        add: -4,
      }
    - {
        type: damage,
        on: [skill/fighting, skill/shooting, skill/gunnery, "skill/athletics:throwing"],
        when: [called-head],
        add: 4,
      }
    - { type: roll, on: [skill/fighting], when: [non-lethal], add: -1 }
    - { type: roll, on: [skill/fighting], when: [touch-attack], add: 2 }
  cues:
    fr: jambe bras genou œil précis faible partie
    en: head leg arm knee eye weak spot part
  text:
    fr: |-
      Choisir où frapper coûte {+effects.0.add} pour un membre, et {+effects.1.add} pour la tête, qui rapporte {+effects.2.add} aux [dégâts](rule/damage).

      - [Frapper sans tuer](rule/non-lethal-damage) avec une arme tranchante : {+effects.3.add}.
      - Chercher seulement le contact, sans blesser : {+effects.4.add}.
    en: |-
      Picking where to hit costs {+effects.0.add} for a limb, and {+effects.1.add} for the head, which earns {+effects.2.add} [damage](rule/damage).

      - A [non-lethal](rule/non-lethal-damage) blow with an edged weapon: {+effects.3.add}.
      - Trying only to touch, not to hurt: {+effects.4.add}.

- id: rule/gang-up
  name: { fr: Attaque à plusieurs, en: Ganging up }
  chapter: combat
  origin: swade
  aliases: [surnombre, supériorité numérique, encercler, tenaille, gang up, outnumber, flanking]
  universal: true
  circumstances:
    - { id: gang-up-1, name: { fr: 1 allié au contact, en: 1 ally adjacent }, group: gang-up }
    - { id: gang-up-2, name: { fr: 2 alliés, en: 2 allies }, group: gang-up }
    - { id: gang-up-3, name: { fr: 3 alliés, en: 3 allies }, group: gang-up }
    - { id: gang-up-4, name: { fr: 4 alliés ou plus, en: 4 or more allies }, group: gang-up }
  effects:
    - { type: roll, on: [skill/fighting, "skill/athletics:grappling"], when: [gang-up-1], add: 1 }
    - { type: roll, on: [skill/fighting, "skill/athletics:grappling"], when: [gang-up-2], add: 2 }
    - { type: roll, on: [skill/fighting, "skill/athletics:grappling"], when: [gang-up-3], add: 3 }
    - { type: roll, on: [skill/fighting, "skill/athletics:grappling"], when: [gang-up-4], add: 4 }
  cues:
    fr: entourer cerner nombreux même trois contre
    en: surround swarm pile same three
  text:
    fr: |-
      Chaque allié qui affronte le même adversaire en mêlée vous donne {+effects.0.add} en [Combat](skill/fighting), jusqu’à {+effects.3.add}.

      L’Atout [Blocage](edge/block) du défenseur réduit ce bonus.
    en: |-
      Each ally who fights the same foe in melee gives you {+effects.0.add} to [Fighting](skill/fighting), up to {+effects.3.add}.

      The defender’s [Block](edge/block) Edge reduces this bonus.

- id: rule/aim
  name: { fr: Viser, en: Aim }
  chapter: combat
  origin: swade
  aliases: [visée, ajuster son tir, aiming, take aim]
  universal: true
  circumstances:
    - { id: aim, name: { fr: Viser (bonus), en: Aim (bonus) }, group: aim, onDuring: aiming }
    - { id: aim-at-penalties, name: { fr: Viser (moins de malus), en: Aim (cancel penalties) }, group: aim }
    - { id: aiming, name: { fr: En joue, en: Aiming }, scope: stance }
  effects:
    - { type: roll, on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"], when: [aim], add: 2 }
    - type: ignore
      on: [skill/shooting, skill/gunnery, "skill/athletics:throwing"]
      when: [aim-at-penalties]
      points: 4
      sources: [rule/range, rule/cover, rule/called-shot, rule/scale, rule/relative-speed]
  cues:
    fr: lunette appliquer aligner soigneusement immobile
    en: scope line careful steady sight
  text:
    fr: |-
      Passez un tour entier à viser, sans bouger. Votre attaque à distance suivante gagne {+effects.0.add}, ou bien ignore jusqu’à {effects.1.points} points de malus de [portée](rule/range), de [couvert](rule/cover), d’[attaque ciblée](rule/called-shot), d’[échelle](rule/scale) ou de [vitesse](rule/relative-speed).

      Viser est indispensable à portée extrême, et ne se cumule pas avec [Tireur d’élite](edge/marksman).
    en: |-
      Spend a whole turn aiming, without moving. Your next ranged attack gains {+effects.0.add}, or else ignores up to {effects.1.points} points of penalties from [range](rule/range), [cover](rule/cover), a [called shot](rule/called-shot), [Scale](rule/scale) or [speed](rule/relative-speed).

      Aiming is required at extreme range, and does not stack with [Marksman](edge/marksman).

- id: rule/defend
  name: { fr: Défense, en: Defend }
  chapter: combat
  origin: swade
  aliases: [se défendre, défense totale, en garde, full defence, full defense]
  universal: true
  circumstances:
    - { id: defending, name: { fr: En défense, en: Defending }, scope: stance }
  effects: [{ type: stat, stat: parry, when: [defending], add: 4 }]
  cues:
    fr: protéger parer bloquer défensive
    en: block protect defensive guard
  text:
    fr: |-
      Consacrer son tour à se défendre donne {+effects.0.add} en [Parade](rule/parry) jusqu’à son tour suivant.

      Vous pouvez vous déplacer, mais ni [courir](rule/running) ni faire d’autre action.
    en: |-
      Giving your turn over to defence grants {+effects.0.add} [Parry](rule/parry) until your next turn.

      You may move, but neither [run](rule/running) nor take another action.

- id: rule/unarmed-defender
  name: { fr: Défenseur désarmé, en: Unarmed defender }
  chapter: combat
  origin: swade
  aliases: [sans arme, adversaire désarmé, no weapon]
  universal: true
  circumstances:
    - { id: unarmed-defender, name: { fr: Cible désarmée, en: Unarmed target } }
  effects: [{ type: roll, on: [skill/fighting], when: [unarmed-defender], add: 2 }]
  cues:
    fr: nues poing
    en: fist bare
  text:
    fr: >-
      Un adversaire sans arme pour parer vous laisse {+effects.0.add} en [Combat](skill/fighting). Un adepte des [Arts martiaux](edge/martial-artist) ne compte jamais comme désarmé.
    en: >-
      A foe with no weapon to parry with gives you {+effects.0.add} to [Fighting](skill/fighting). A [Martial Artist](edge/martial-artist) never counts as unarmed.

- id: rule/vulnerable-target
  name: { fr: Cible Vulnérable, en: Vulnerable target }
  chapter: combat
  origin: swade
  universal: true
  circumstances:
    - { id: vulnerable-target, name: { fr: Cible Vulnérable, en: Vulnerable target } }
  effects:
    - type: roll
      on:
        [
          skill/fighting,
          skill/shooting,
          skill/gunnery,
          skill/athletics,
          skill/force-mastery,
          skill/intimidation,
          skill/taunt,
        ]
      when: [vulnerable-target]
      unless: [the-drop]
      add: 2
  text:
    fr: |-
      Toute action contre une cible [Vulnérable](condition/vulnerable) gagne {+effects.0.add}, sauf si elle profite déjà d’une [Attaque surprise](rule/the-drop).

      Le bonus est proposé sur les attaques, les pouvoirs et les [Épreuves](rule/tests) courantes ; ailleurs, ajoutez-le en [modificateur libre](rule/situation).
    en: |-
      Any action against a [Vulnerable](condition/vulnerable) target gains {+effects.0.add}, unless it already has [the Drop](rule/the-drop).

      The bonus is offered on attacks, powers and the usual [Tests](rule/tests); elsewhere, add it as a [free modifier](rule/situation).

- id: rule/recoil
  name: { fr: Recul, en: Recoil }
  chapter: combat
  origin: swade
  universal: true
  circumstances:
    - { id: recoil, name: { fr: Recul, en: Recoil } }
  effects: [{ type: roll, on: [skill/shooting, skill/gunnery], when: [recoil], add: -2 }]
  cues:
    fr: rafale
    en: kick burst
  text:
    fr: Un tir à une [cadence](rule/rate-of-fire) de {rule/rate-of-fire#recoilFrom} ou plus se fait à {+effects.0.add}.
    en: Firing at a [rate of fire](rule/rate-of-fire) of {rule/rate-of-fire#recoilFrom} or more is at {+effects.0.add}.

- id: rule/improvised-weapon
  name: { fr: Arme improvisée, en: Improvised weapon }
  chapter: combat
  origin: swade
  aliases: [arme de fortune, makeshift weapon]
  universal: true
  circumstances:
    - { id: improvised-weapon, name: { fr: Arme improvisée, en: Improvised weapon } }
  effects: [{ type: roll, on: [skill/fighting, "skill/athletics:throwing"], when: [improvised-weapon], add: -2 }]
  cues:
    fr: planche barre poêle chope
    en: plank wrench mug crowbar
  text:
    fr: Frapper avec un objet qui n’est pas une arme, ou le lancer, se fait à {+effects.0.add}.
    en: Swinging or throwing something that is not a weapon is at {+effects.0.add}.

- id: rule/scale
  name: { fr: Échelle, en: Scale }
  chapter: combat
  origin: swade
  aliases: [différence de taille, grande cible, petite cible, size difference, large target, small target]
  tables:
    scales:
      columns:
        sizes: { fr: Taille, en: Size }
        add: { fr: Échelle, en: Scale, signed: true }
      rows:
        - { sizes: "−4", upTo: -4, add: -6 }
        - { sizes: "−3", upTo: -3, add: -4 }
        - { sizes: "−2", upTo: -2, add: -2 }
        - { sizes: { fr: −1 à 3, en: −1 to 3 }, upTo: 3, add: 0 }
        - { sizes: { fr: 4 à 7, en: 4 to 7 }, upTo: 7, add: 2 }
        - { sizes: { fr: 8 à 11, en: 8 to 11 }, upTo: 11, add: 4 }
        - { sizes: { fr: 12 et plus, en: 12 and up }, add: 6 }
  cues:
    fr: minuscule géant
    en: tiny giant
  text:
    fr: |-
      La [Taille](rule/size) donne une échelle. Une attaque ajoute l’échelle de la cible moins celle de l’attaquant : un bonus contre plus grand que soi, un malus contre plus petit.

      [Viser](rule/aim) peut annuler ce malus.
    en: |-
      [Size](rule/size) gives a Scale. An attack adds the target’s Scale minus the attacker’s: a bonus against something larger, a penalty against something smaller.

      [Aim](rule/aim) can cancel that penalty.

- id: rule/lightsaber
  name: { fr: Sabre laser, en: Lightsaber }
  chapter: combat
  aliases: [sabrelaser, malus du sabre, manier un sabre, lightsabre, light saber, saber penalty]
  universal: true
  circumstances:
    - { id: lightsaber-drawn, name: { fr: Sabre en main, en: Lightsaber drawn }, scope: stance }
  effects: [{ type: roll, on: ["skill/fighting:lightsaber"], add: -2 }]
  rolls:
    - { trait: "skill/fighting:lightsaber" }
  text:
    fr: |-
      Le sabre laser se manie à {+effects.0.add} en [Combat](skill/fighting). Sans la [spécialisation](rule/specialisations) Sabre laser, le {+rule/specialisations#penalty} habituel s’y ajoute, soit −4 en tout.

      Il faut à la fois cette spécialisation et l’Atout [Combattant de la Force](edge/force-warrior) pour s’en servir sans aucun malus. La conversion ne chiffre pas ses [dégâts](rule/gear).
    en: |-
      A lightsaber is wielded at {+effects.0.add} to [Fighting](skill/fighting). Without the Lightsaber [specialisation](rule/specialisations), the usual {+rule/specialisations#penalty} comes on top, for −4 in all.

      It takes both that specialisation and the [Force Warrior](edge/force-warrior) Edge to use one with no penalty at all. The conversion gives no figure for its [damage](rule/gear).
  reading:
    fr: >-
      Sans la compétence Combat, ce malus s’ajoute à celui d’un jet [sans compétence](rule/unskilled), et la spécialisation manquante ne compte pas en plus.
    en: With no Fighting skill, this penalty adds to that of an [unskilled](rule/unskilled) roll, and the missing specialisation is not counted as well.
