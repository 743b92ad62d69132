- id: rule/chases
  name: { fr: Poursuites, en: Chases }
  chapter: vehicles
  origin: swade
  aliases: [course-poursuite, pourchasser, combat spatial, combat aérien, pursuit, dogfight, space combat]
  figures: { cards: 9, headStart: 2, cardsBehind: 2, speedPerPace: 1.2, mountSpeed: 15 }
  tables:
    ranges:
      columns:
        name: { fr: Poursuite, en: Chase }
        squares: { fr: Cases par carte, en: Squares per card }
      rows:
        - {
            id: ground,
            name: { fr: "À pied, en selle ou au sol", en: "On foot, mounted or on the ground" },
            squares: 5,
          }
        - { id: air, name: { fr: Aéronefs et voiliers, en: Aircraft and sailing ships }, squares: 25 }
        - { id: space, name: { fr: Jets et vaisseaux spatiaux, en: Jets and starships }, squares: 50 }
  rolls:
    - { trait: skill/athletics, steers: steer, circumstances: [foot-chase] }
    - { trait: skill/driving, steers: steer }
    - { trait: skill/piloting, steers: steer }
    - { trait: "skill/navigation:capital-ship", steers: steer }
  cues:
    fr: poursuivre traquer trousse coller filer derrière TIE
    en: tail pursue chasing race fighter TIE
  tool: /table
  text:
    fr: |-
      Alignez environ {cards} cartes d’un second paquet, et posez chaque coureur ou véhicule sur l’une d’elles. Distribuez ensuite les [cartes d’action](rule/initiative) comme en combat ; un Trèfle amène une [complication](rule/chase-complications).

      - **Jet de manœuvre** : [Athlétisme](skill/athletics) à pied ; à bord, [Conduite](skill/driving), [Pilotage](skill/piloting) ou, pour un grand vaisseau, [Navigation](skill/navigation), plus la Maniabilité de l’engin. Un échec critique a [ses suites](rule/critical-manoeuvre).
      - **À votre tour** : [changer de position](rule/change-position), [zigzaguer](rule/chase-evade), [stabiliser](rule/hold-steady), [serrer un rival](rule/chase-force), [éperonner](rule/ramming), [aborder](rule/boarding), [s’échapper](rule/chase-flee), ou toute action de combat.
      - **Attaquer** : la distance est l’écart en cartes multiplié par le chiffre de la table, et la [vitesse](rule/relative-speed) peut gêner. La mêlée demande d’être sur la même carte.
    en: |-
      Lay out a row of about {cards} cards from a second deck, and stand each runner or vehicle on one. Then deal [action cards](rule/initiative) as in a fight; a Club brings a [complication](rule/chase-complications).

      - **Manoeuvre roll**: [Athletics](skill/athletics) on foot; aboard, [Driving](skill/driving), [Piloting](skill/piloting) or, for a large ship, [Navigation](skill/navigation), plus the craft’s Handling. A critical failure has [its own effects](rule/critical-manoeuvre).
      - **On your turn**: [change position](rule/change-position), [weave](rule/chase-evade), [hold steady](rule/hold-steady), [force a rival](rule/chase-force), [ram](rule/ramming), [board](rule/boarding), [flee](rule/chase-flee), or any combat action.
      - **Attacks**: the range is the gap in cards times the table’s figure, and [speed](rule/relative-speed) may hinder. Melee needs the same card.
  reading:
    fr: Les fuyards partent avec {headStart} cartes d’avance, et leurs poursuivants avec {cardsBehind} cartes derrière eux. Pour comparer les vitesses, un point d’Allure vaut {speedPerPace} km/h, et une monture va à {mountSpeed} km/h. Ceux d’un groupe qui sont sur la même carte font un seul jet, avec les malus du plus mal en point. Un engin dont le pilote est hors de combat garde sa carte, ne manœuvre plus et ne gêne aucune fuite, tant que personne ne reprend les commandes. Le MJ peut tout changer.
    en: Those who flee start {headStart} cards ahead, and their pursuers with {cardsBehind} cards behind them. To compare speeds, a point of Pace is {speedPerPace} km/h, and a mount goes at {mountSpeed} km/h. Those of a group who are on one card make one roll, with the penalties of the worst off. A craft whose pilot is down keeps its card, makes no manoeuvre and hinders no escape, until somebody takes the controls. The GM can change any of it.

- id: rule/change-position
  name: { fr: Changer de position, en: Change position }
  chapter: vehicles
  origin: swade
  aliases: [rattraper, gagner du terrain, accélérer, se laisser distancer, catch up, gain ground, drop back]
  figures: { success: 1, raise: 2, faster: &faster 1, twiceAsFast: &twice-as-fast 2, dropBack: 2 }
  tables:
    ways:
      columns:
        name: { fr: Manœuvre, en: Manoeuvre }
        add: &to-roll { fr: Au jet, en: To the roll, signed: true }
      rows: &ways
        - { id: free, name: &free { fr: Gratuite, en: Free }, add: 0, isAction: false }
        - { id: action, name: &action { fr: En une action, en: As an action }, add: 2, isAction: true }
  rollModifiers:
    - *ways
    - - { name: { fr: Pas plus rapide, en: No faster }, add: 0 }
      - { name: { fr: Plus rapide, en: Faster }, add: *faster }
      - { name: { fr: Deux fois plus rapide, en: Twice as fast }, add: *twice-as-fast }
  rolls:
    - { trait: skill/athletics, steers: position, circumstances: [foot-chase] }
    - { trait: skill/driving, steers: position }
    - { trait: skill/piloting, steers: position }
    - { trait: "skill/navigation:capital-ship", steers: position }
  cues:
    fr: rapprocher écart doubler dépasser
    en: closer gap overtake accelerate
  tool: /table
  text:
    fr: |-
      Une fois par tour de [poursuite](rule/chases), un jet de manœuvre vous déplace de {success} carte, ou de {raise} avec une [Prouesse](rule/raises). Il est gratuit, mais y consacrer une action donne {+tables.ways.rows.1.add}.

      - Ajoutez {+faster} si vous êtes plus rapide que le plus rapide de vos rivaux, {+twiceAsFast} si vous l’êtes deux fois plus.
      - À la place, vous pouvez reculer sans jet, de {dropBack} cartes au plus.
    en: |-
      Once per turn of a [chase](rule/chases), a manoeuvre roll moves you {success} card, or {raise} with a [raise](rule/raises). It is free, but spending an action on it gives {+tables.ways.rows.1.add}.

      - Add {+faster} if you are faster than your fastest rival, {+twiceAsFast} if twice as fast.
      - Instead, you may drop back with no roll, by up to {dropBack} cards.

- id: rule/chase-evade
  name: { fr: Zigzaguer, en: Evasive manoeuvres }
  chapter: vehicles
  origin: swade
  aliases: [manœuvre d’évitement, esquiver en vaisseau, evasive action, evade in a chase, weave]
  figures: { free: -2, action: -4 }
  cues:
    fr: slalomer louvoyer tonneau
    en: swerve jink zigzag barrel
  tool: /table
  text:
    fr: |-
      En [poursuite](rule/chases), zigzaguer met les attaques contre vous à {+free} jusqu’à votre prochain tour. C’est gratuit et sans jet ; en une action, le malus passe à {+action}.

      Vos attaques et celles de vos passagers subissent le même malus.
    en: |-
      In a [chase](rule/chases), weaving puts attacks on you at {+free} until your next turn. It is free and needs no roll; as an action, the penalty becomes {+action}.

      Your attacks and those of your passengers take the same penalty.

- id: rule/chase-flee
  name: { fr: S’échapper d’une poursuite, en: Fleeing a chase }
  chapter: vehicles
  origin: swade
  aliases: [semer ses poursuivants, s’enfuir, prendre la fuite, lose my pursuers, get away, escape a chase]
  tables:
    gaps:
      columns:
        name: { fr: Avance, en: Lead }
        add: *to-roll
      rows: &gaps
        - { cards: 4, name: { fr: 4 cartes, en: 4 cards }, add: -4 }
        - { cards: 5, name: { fr: 5 cartes, en: 5 cards }, add: -2 }
        - { cards: 6, name: { fr: 6 ou plus, en: 6 or more }, add: 0 }
  rollModifiers: [*gaps]
  rolls:
    - { trait: skill/athletics, steers: flee, circumstances: [foot-chase] }
    - { trait: skill/driving, steers: flee }
    - { trait: skill/piloting, steers: flee }
    - { trait: "skill/navigation:capital-ship", steers: flee }
  cues:
    fr: distancer larguer
    en: shake outrun tail ditch
  tool: /table
  text:
    fr: >-
      Avec au moins {tables.gaps.rows.0.cards} cartes d’avance sur l’ennemi le plus proche, une action et un jet de manœuvre réussi vous sortent de la [poursuite](rule/chases). Plus l’écart est grand, plus c’est facile.
    en: >-
      With a lead of at least {tables.gaps.rows.0.cards} cards on the nearest foe, an action and a successful manoeuvre roll take you out of the [chase](rule/chases). The wider the gap, the easier it is.

- id: rule/hold-steady
  name: { fr: Stabiliser sa course, en: Hold steady }
  chapter: vehicles
  origin: swade
  aliases: [stabiliser un véhicule, garder le cap, voler droit, fly straight, keep it steady]
  figures: { attackers: 2 }
  tool: /table
  text:
    fr: |-
      En [poursuite](rule/chases), aller droit est gratuit et lève, pour tous à bord, les malus de [plateforme instable](rule/unstable-platform) et de [course](rule/running).

      En retour, les attaques contre l’engin et ses occupants gagnent {+attackers} jusqu’à votre prochain tour. Ce bonus ne s’ajoute pas à celui d’une [cible Vulnérable](rule/vulnerable-target).
    en: |-
      In a [chase](rule/chases), going straight is free and lifts the [unstable platform](rule/unstable-platform) and [running](rule/running) penalties for all aboard.

      In return, attacks on the craft and its occupants gain {+attackers} until your next turn. This does not add to the bonus for a [Vulnerable target](rule/vulnerable-target).

- id: rule/chase-force
  name: { fr: Serrer un rival, en: Forcing a rival }
  chapter: vehicles
  origin: swade
  aliases: [queue de poisson, faire sortir de la route, déporté, run off the road, sideswipe, bumped]
  figures: { reach: 1, bump: 1 }
  rolls:
    - { trait: skill/athletics, steers: force, circumstances: [foot-chase] }
    - { trait: skill/driving, steers: force }
    - { trait: skill/piloting, steers: force }
    - { trait: "skill/navigation:capital-ship", steers: force }
  cues:
    fr: tasser rabattre fossé
    en: nudge ditch
  tool: /table
  text:
    fr: |-
      En [poursuite](rule/chases), à {reach} carte au plus d’un rival, une action et un [jet opposé](rule/opposed-rolls) de manœuvre le déportent. Avec une [Prouesse](rule/raises), il subit un [échec critique de manœuvre](rule/critical-manoeuvre).

      Être **déporté**, c’est bouger de {bump} carte, dans le sens que choisit l’adversaire ou le MJ.
    en: |-
      In a [chase](rule/chases), within {reach} card of a rival, an action and an [opposed](rule/opposed-rolls) manoeuvre roll bump them. With a [raise](rule/raises), they suffer a [critical manoeuvre failure](rule/critical-manoeuvre).

      To be **bumped** is to move {bump} card, in the direction that the opponent or the GM picks.
  unconfirmed:
    fr: Qui choisit le sens. Une source fait toujours reculer.
    en: Who picks the direction. One source always moves you back.

- id: rule/ramming
  name: { fr: Éperonner, en: Ramming }
  chapter: vehicles
  origin: swade
  aliases: [percuter, foncer dedans, collision volontaire, ram, crash into]
  figures:
    {
      sides: 6,
      raiseDice: 1,
      tougherDice: 1,
      twiceAsToughDice: 2,
      fast: 100,
      fastDice: 1,
      veryFast: 200,
      veryFastDice: 2,
    }
  tables:
    scales:
      columns:
        name: { fr: Gabarit de l’engin, en: Craft’s bulk }
        dice: { fr: Dés de dégâts, en: Damage dice }
      rows:
        - { name: { fr: Petit, en: Small }, upToScale: -2, dice: 1 }
        - { name: { fr: Normal, en: Normal }, upToScale: 0, dice: 2 }
        - { name: { fr: Grand, en: Large }, upToScale: 2, dice: 3 }
        - { name: { fr: Énorme, en: Huge }, upToScale: 4, dice: 4 }
        - { name: { fr: Gigantesque, en: Gargantuan }, dice: 5 }
  rolls:
    - { trait: skill/athletics, steers: ram, circumstances: [foot-chase] }
    - { trait: skill/driving, steers: ram }
    - { trait: skill/piloting, steers: ram }
    - { trait: "skill/navigation:capital-ship", steers: ram }
  cues:
    fr: emboutir rentrer tamponner défoncer
    en: slam smash plough collide
  tool: /table
  text:
    fr: |-
      En [poursuite](rule/chases), sur la même carte, c’est une action et un [jet opposé](rule/opposed-rolls) de manœuvre. Si vous gagnez, chacun inflige à l’autre des [dégâts](rule/vehicle-damage) en d{sides}, selon sa propre [échelle](rule/scale).

      - Votre [Prouesse](rule/raises) : {+raiseDice} dé.
      - Pour qui a la plus haute Résistance : {+tougherDice} dé, ou {+twiceAsToughDice} si elle est double.
      - Pour les deux, selon votre vitesse de pointe : {+fastDice} dé dès {fast} km/h, {+veryFastDice} dès {veryFast}.
    en: |-
      In a [chase](rule/chases), on the same card, this is an action and an [opposed](rule/opposed-rolls) manoeuvre roll. If you win, each deals the other [damage](rule/vehicle-damage) in d{sides}, by its own [Scale](rule/scale).

      - Your [raise](rule/raises): {+raiseDice} die.
      - For whichever has the higher Toughness: {+tougherDice} die, or {+twiceAsToughDice} if it is double.
      - For both, by your top speed: {+fastDice} die from {fast} km/h, {+veryFastDice} from {veryFast}.
  reading:
    fr: Un engin à blindage lourd frappe comme une arme lourde.
    en: A craft with heavy armour strikes as a heavy weapon does.

- id: rule/boarding
  name: { fr: Aborder, en: Boarding }
  chapter: vehicles
  origin: swade
  aliases: [abordage, sauter sur un véhicule, sauter d’un speeder à l’autre, board, jump onto a vehicle]
  rolls:
    - { trait: skill/athletics, steers: board, circumstances: [foot-chase] }
    - { trait: skill/driving, steers: board }
    - { trait: skill/piloting, steers: board }
    - { trait: "skill/navigation:capital-ship", steers: board }
  cues:
    fr: amarrer monter bord
    en: dock leap aboard hijack
  tool: /table
  text:
    fr: >-
      En [poursuite](rule/chases), sur la même carte, une action et un [jet opposé](rule/opposed-rolls) de manœuvre vous mettent bord à bord. Chacun de ceux qui passent sur l’autre engin doit alors réussir un jet d’[Athlétisme](skill/athletics).
    en: >-
      In a [chase](rule/chases), on the same card, an action and an [opposed](rule/opposed-rolls) manoeuvre roll bring you alongside. Everyone who crosses to the other craft must then pass an [Athletics](skill/athletics) roll.
  unconfirmed:
    fr: Le jet opposé. Une source ne demande que l’Athlétisme, à −2.
    en: The opposed roll. One source asks for Athletics alone, at −2.

- id: rule/chase-complications
  name: { fr: Complications de poursuite, en: Chase complications }
  chapter: vehicles
  origin: swade
  aliases: [trèfle en poursuite, obstacle en poursuite, club in a chase, chase obstacle]
  tables:
    suits:
      roll: card
      columns:
        name: { fr: Carte, en: Card }
        add: *to-roll
        failure: { fr: Risque, en: Risk }
      rows: &suits
        - suit: S
          name: { fr: Pique, en: Spades }
          add: 0
          failure:
            &critical {
              fr: "Un échec devient [critique](rule/critical-manoeuvre)",
              en: "A failure is [critical](rule/critical-manoeuvre)",
            }
        - suit: H
          name: { fr: Cœur, en: Hearts }
          add: 0
          bumps: 1
          failure: &bumped { fr: "Un échec [déporte](rule/chase-force)", en: "A failure [bumps](rule/chase-force) you" }
        - { suit: D, name: { fr: Carreau, en: Diamonds }, add: -2, bumps: 1, failure: *bumped }
        - { suit: C, name: { fr: Trèfle, en: Clubs }, add: -2, failure: *critical }
        - suit: joker
          name: { fr: Joker, en: Joker }
          add: 2
          bumps: 2
          failure: { fr: Un échec déporte de deux cartes, en: A failure bumps you two cards }
  rollModifiers: [*suits]
  rolls:
    - { trait: skill/athletics, steers: complication, circumstances: [foot-chase, no-action] }
    - { trait: skill/driving, steers: complication, circumstances: [no-action] }
    - { trait: skill/piloting, steers: complication, circumstances: [no-action] }
    - { trait: "skill/navigation:capital-ship", steers: complication, circumstances: [no-action] }
  tool: /table
  text:
    fr: >-
      En [poursuite](rule/chases), un Trèfle comme carte d’action vous impose un jet de manœuvre gratuit. La couleur de la carte de poursuite où vous êtes en fixe le modificateur et l’enjeu.
    en: >-
      In a [chase](rule/chases), a Club as your action card forces a free manoeuvre roll. The suit of the chase card that you stand on sets its modifier and its stakes.

- id: rule/critical-manoeuvre
  name: { fr: Échec critique de manœuvre, en: Critical manoeuvre failure }
  chapter: vehicles
  origin: swade
  aliases: [trébucher en poursuite, monture qui bronche, stumble in a chase, critical maneuver failure]
  tables:
    onFoot:
      roll: d2
      columns:
        from: { fr: d2, en: d2, upTo: to }
        name: { fr: À pied, en: On foot }
      rows:
        - { id: fatigue, from: 1, to: 1, name: { fr: Un niveau de Fatigue, en: A level of Fatigue } }
        - {
            id: turn,
            from: 2,
            to: 2,
            name: &turn-lost { fr: Le reste du tour est perdu, en: The rest of the turn is lost },
          }
    mounted:
      roll: d6
      columns:
        from: { fr: d6, en: d6, upTo: to }
        name: { fr: En selle, en: Mounted }
      rows:
        - { id: turn, from: 1, to: 2, name: *turn-lost }
        - {
            id: mount,
            from: 3,
            to: 4,
            name: { fr: Un niveau de Fatigue pour la monture, en: A level of Fatigue for the mount },
          }
        - {
            id: fatigue,
            from: 5,
            to: 6,
            name: { fr: Un niveau de Fatigue pour le cavalier, en: A level of Fatigue for the rider },
          }
  tool: /table
  text:
    fr: |-
      Sur un [échec critique](rule/critical-failure) en [poursuite](rule/chases), un véhicule subit une [perte de contrôle](rule/out-of-control). À pied ou en selle, lancez sur la table qui convient.

      À pied, n’importe quel dé fait l’affaire : impair pour la [Fatigue](rule/fatigue), pair pour le tour perdu.
    en: |-
      On a [critical failure](rule/critical-failure) in a [chase](rule/chases), a vehicle goes [out of control](rule/out-of-control). On foot or mounted, roll on the table that fits.

      On foot, any die will do: odd for [Fatigue](rule/fatigue), even for the lost turn.
  reading:
    fr: La Fatigue d’une monture pèse sur les jets de manœuvre. Quand elle l’abat, son cavalier continue à pied.
    en: A mount’s Fatigue weighs on manoeuvre rolls. Once that brings it down, its rider is on foot.

- id: rule/relative-speed
  name: { fr: Vitesse relative, en: Relative speed }
  chapter: vehicles
  origin: swade
  aliases: [cible rapide, malus de vitesse, tirer sur un speeder, fast target, speed penalty, shoot at a speeder]
  tables:
    speeds:
      columns:
        name: { fr: À partir de, en: From }
        add: { fr: À l’attaque, en: To the attack, signed: true }
      rows: &speeds
        - { name: { fr: 100 km/h, en: 100 km/h }, kmh: 100, add: -1 }
        - { name: { fr: 200 km/h, en: 200 km/h }, kmh: 200, add: -2 }
        - { name: { fr: 400 km/h, en: 400 km/h }, kmh: 400, add: -4 }
        - { name: { fr: Mach 1, en: Mach 1 }, kmh: 1235, add: -6 }
        - { name: { fr: Mach 2, en: Mach 2 }, kmh: 2470, add: -8 }
        - { name: { fr: Presque la lumière, en: Near light speed }, kmh: 900000000, add: -10 }
  rollModifiers: [*speeds]
  rolls:
    - { trait: skill/shooting, circumstances: [attack] }
    - { trait: skill/gunnery, circumstances: [attack] }
  cues:
    fr: foncer filer allure
    en: speeding zoom moving
  tool: /table
  text:
    fr: >-
      Une cible qui file par rapport à vous est plus dure à toucher. C’est l’écart entre vos vitesses qui compte, et [Viser](rule/aim) peut réduire ce malus.
    en: >-
      A target that speeds past you is harder to hit. What counts is the difference between your speeds, and [Aim](rule/aim) can reduce the penalty.
  reading:
    fr: En poursuite, chacun est censé aller à sa vitesse de pointe, tant que le MJ n’en fixe pas une autre.
    en: In a chase, each is taken to go at top speed, until the GM sets another.
  unconfirmed:
    fr: Les chiffres de la table.
    en: The figures in the table.
