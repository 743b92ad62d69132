- id: rule/initiative
  name: { fr: Initiative, en: Initiative }
  chapter: combat
  origin: swade
  aliases:
    [
      carte d’action,
      ordre du tour,
      qui commence,
      égalité,
      couleurs,
      action card,
      turn order,
      who goes first,
      tie,
      suits,
      jouer en premier,
    ]
  tool: /table
  tables:
    suits:
      columns:
        name: { fr: "Couleur, de la première à la dernière", en: "Suit, first to last" }
      rows:
        - { suit: S, name: { fr: Pique, en: Spades } }
        - { suit: H, name: { fr: Cœur, en: Hearts } }
        - { suit: D, name: { fr: Carreau, en: Diamonds } }
        - { suit: C, name: { fr: Trèfle, en: Clubs } }
  cues:
    fr: agir avant ordre débuter paquet
    en: before start deck sequence
  text:
    fr: |-
      À chaque [round](rule/rounds), chacun reçoit une carte d’action d’un paquet de 54. On joue de l’As au 2, et la couleur départage les égalités.

      - Un [Joker](rule/joker-card) agit quand il veut ; le paquet est rebattu à la fin de ce round.
      - [Vif](edge/quick), [Tête froide](edge/level-headed) et [Hésitant](hindrance/hesitant) changent le tirage.
      - Une fois toutes les cartes données et ces effets résolus, un [jeton](rule/tokens) en achète une autre, sur laquelle ils ne jouent plus. Gardez celle que vous préférez.
      - On peut retarder son tour en se mettant [en attente](rule/hold).
    en: |-
      Each [round](rule/rounds), everyone is dealt an action card from a deck of 54. Play runs from Ace down to 2, and the suit breaks ties.

      - A [Joker](rule/joker-card) acts at will; the deck is reshuffled when that round ends.
      - [Quick](edge/quick), [Level Headed](edge/level-headed) and [Hesitant](hindrance/hesitant) change the draw.
      - Once every card is dealt and those effects are settled, a [token](rule/tokens) buys another, to which they do not apply. Keep the one you prefer.
      - You can put off your turn by going [on Hold](rule/hold).

- id: rule/joker-card
  name: { fr: Joker à l’initiative, en: Joker card }
  chapter: combat
  origin: swade
  aliases: [carte joker, tirer un joker, bonus du joker, draw a joker, joker bonus, joker’s wild]
  universal: true
  circumstances:
    - { id: joker, name: { fr: Joker à l’initiative, en: Holding a Joker }, scope: automatic }
  effects:
    - { type: roll, on: [any], when: [joker], add: 2 }
    - { type: damage, on: [any], when: [joker], add: 2 }
  text:
    fr: |-
      Avec un Joker pour [carte d’action](rule/initiative), vous agissez au moment de votre choix et gagnez, pour tout le round, {+effects.0.add} aux [jets de Trait](rule/trait-rolls) et {+effects.1.add} aux [dégâts](rule/damage).

      - Ce bonus s’ajoute à ceux des jetons [bleus](rule/blue-token) et [noirs](rule/black-token).
      - Contrairement à SWADE, ce Joker ne rapporte de jeton à personne, MJ compris.
      - Le paquet est rebattu à la fin du round.
    en: |-
      With a Joker as your [action card](rule/initiative), you act whenever you choose and gain, for the whole round, {+effects.0.add} to [Trait rolls](rule/trait-rolls) and {+effects.1.add} [damage](rule/damage).

      - This bonus adds to those of [blue](rule/blue-token) and [black](rule/black-token) tokens.
      - Unlike in SWADE, the Joker earns nobody a token, the GM included.
      - The deck is reshuffled when the round ends.

- id: rule/surprise
  name: { fr: Surprise et embuscade, en: Surprise and ambush }
  chapter: combat
  origin: swade
  aliases: [surprise, embuscade, surpris, guet-apens, round de surprise, ambush, surprised, surprise round]
  rolls:
    - { trait: "skill/notice:alertness", name: { fr: Repérer l’embuscade, en: Spot the ambush } }
  cues:
    fr: repérer tendre tomber dessus
    en: spot jumped waylay
  text:
    fr: |-
      Ceux qui tendent une embuscade commencent le combat [En attente](rule/hold). Chacune de leurs victimes fait un jet de [Perception](skill/notice) (Vigilance).

      - Succès : elle reçoit sa [carte d’action](rule/initiative) comme d’habitude.
      - Échec : elle est surprise. Elle n’a pas de carte au premier round, et n’y agit pas.

      Le MJ décide si une cible est assez prise au dépourvu pour subir une [Attaque surprise](rule/the-drop). L’Atout [Sixième sens](edge/danger-sense) aide à ce jet.
    en: |-
      Those who lay an ambush start the fight on [Hold](rule/hold). Each of their victims makes a [Notice](skill/notice) (Alertness) roll.

      - Success: they get their [action card](rule/initiative) as usual.
      - Failure: they are surprised. They have no card in the first round, and do not act in it.

      The GM decides whether a target is so far off guard that the attacker has [the Drop](rule/the-drop). The [Danger Sense](edge/danger-sense) Edge helps with this roll.
  unconfirmed:
    fr: Le jet et la carte perdue n’ont été retrouvés que pour une édition antérieure.
    en: The roll and the lost card were found only for an earlier edition.

- id: rule/hold
  name: { fr: En attente, en: Hold }
  chapter: combat
  origin: swade
  aliases: [attendre, retarder son action, interrompre, on hold, wait, delay, interrupt]
  rolls:
    - { trait: skill/athletics, name: { fr: Interrompre, en: Interrupt } }
  cues:
    fr: patienter guetter réagir après laisser tard différer passer avant
    en: overwatch ready react later after postpone until before
  text:
    fr: |-
      Quand vient votre tour, vous pouvez le garder pour plus tard. Pour couper l’action de quelqu’un, il faut le battre à un [jet opposé](rule/opposed-rolls) d’[Athlétisme](skill/athletics).

      Devenir [Secoué](condition/shaken) ou [Sonné](condition/stunned) fait perdre l’attente.
    en: |-
      When your turn comes, you may keep it for later. To cut in on someone’s action, you must beat them in an [opposed roll](rule/opposed-rolls) of [Athletics](skill/athletics).

      Becoming [Shaken](condition/shaken) or [Stunned](condition/stunned) loses your Hold.

- id: rule/rounds
  name: { fr: Rounds et tours, en: Rounds and turns }
  chapter: combat
  origin: swade
  aliases:
    [déroulement du combat, tour de jeu, durée d’un round, action gratuite, combat sequence, my turn, free action]
  tool: /sheet
  tables:
    endings:
      columns:
        name: { fr: État, en: State }
        when: { fr: Cesse, en: Ends }
      rows:
        - state: condition/distracted
          name: { fr: Distrait, en: Distracted }
          ends: turn-end
          when: &turn-end { fr: À la fin de votre prochain tour, en: As your next turn ends }
        - { state: condition/vulnerable, name: { fr: Vulnérable, en: Vulnerable }, ends: turn-end, when: *turn-end }
        - state: defending
          name: { fr: En défense, en: Defending }
          ends: turn-start
          when: { fr: Au début de votre prochain tour, en: As your next turn begins }
        - state: aiming
          name: { fr: En joue, en: Aiming }
          ends: shot
          when: { fr: Avec votre prochaine attaque à distance, en: With your next ranged attack }
        - state: surprised
          name: { fr: Surpris, en: Surprised }
          ends: round-end
          when: { fr: À la fin du round, en: As the round ends }
  cues:
    fr: parler seconde crier
    en: talk second shout
  text:
    fr: |-
      Un round dure 6 secondes. Chacun y joue un tour, dans l’ordre de l’[initiative](rule/initiative) : il se [déplace](rule/movement) et fait une action, ou [plusieurs](rule/multi-action) avec un malus.

      1. Au début du tour, faites les jets dus : [Hémorragie](condition/bleeding-out), [Sonné](condition/stunned), [Secoué](condition/shaken).
      2. Bougez et agissez : [attaquer](rule/attacks), [activer un pouvoir](rule/activation), lancer une [Épreuve](rule/tests), apporter un [Soutien](rule/support), [dégainer](rule/drawing-a-weapon)… [Viser](rule/aim) ou [se défendre](rule/defend) prend tout le tour.
      3. À la fin du tour, [Distrait](condition/distracted) et [Vulnérable](condition/vulnerable) cessent s’ils dataient d’avant lui.
    en: |-
      A round lasts 6 seconds. Everyone takes one turn in it, in [initiative](rule/initiative) order: they [move](rule/movement) and take an action, or [several](rule/multi-action) at a penalty.

      1. As the turn begins, make the rolls that are due: [Bleeding Out](condition/bleeding-out), [Stunned](condition/stunned), [Shaken](condition/shaken).
      2. Move and act: [attack](rule/attacks), [activate a power](rule/activation), make a [Test](rule/tests), give [Support](rule/support), [draw a weapon](rule/drawing-a-weapon)… To [Aim](rule/aim) or [Defend](rule/defend) takes the whole turn.
      3. As the turn ends, so do [Distracted](condition/distracted) and [Vulnerable](condition/vulnerable), if they began before it.
  reading:
    fr: Votre tour commence à votre première action du round, ou au premier jet dû. Il finit quand vous touchez « Fin du tour » ou « Round suivant ».
    en: Your turn begins with your first action of the round, or the first roll that is due. It ends when you tap “End turn” or “Next round”.

- id: rule/movement
  name: { fr: Déplacement, en: Movement }
  chapter: combat
  origin: swade
  aliases:
    [
      se déplacer,
      bouger,
      case,
      mètres,
      terrain difficile,
      ramper,
      nager,
      grimper,
      move,
      square,
      difficult ground,
      crawl,
      swim,
      climb,
    ]
  cues:
    fr: avancer marcher parcourir boue gravats
    en: walk travel mud rubble
  text:
    fr: |-
      À votre tour, vous parcourez autant de cases que votre [Allure](rule/pace), en plus de vos actions. Une case mesure 2 mètres.

      - Chaque case coûte 2 points d’Allure en terrain difficile, ou pour grimper, ramper et nager.
      - [Courir](rule/running) mène plus loin ; [se relever](condition/prone) entame l’Allure. On peut aussi [sauter](rule/jumping), et il faut parfois un jet pour [grimper ou nager](rule/climbing).
      - [Quitter une mêlée](rule/withdrawing) expose à des [attaques gratuites](rule/free-attacks).
    en: |-
      On your turn you cover as many squares as your [Pace](rule/pace), on top of your actions. A square is 2 metres.

      - Each square costs 2 Pace on difficult ground, or when you climb, crawl or swim.
      - [Running](rule/running) takes you further; [getting up](condition/prone) uses some Pace. You may also [jump](rule/jumping), and it may take a roll to [climb or swim](rule/climbing).
      - [Leaving a melee](rule/withdrawing) exposes you to [free attacks](rule/free-attacks).

- id: rule/drawing-a-weapon
  name: { fr: Dégainer, en: Drawing a weapon }
  chapter: combat
  aliases: [sortir une arme, changer d’arme, draw a weapon, ready a weapon, switch weapons]
  cues:
    fr: étui holster ceinture rengainer ranger allumer
    en: holster belt swap sheathe ignite
  text:
    fr: |-
      Sortir une arme coûte une action. Attaquer dans le même tour se fait donc à {+rule/multi-action#effects.0.add}, pour [actions multiples](rule/multi-action), sauf avec [Dégaine comme l’éclair](edge/quick-draw).

      C’est une [règle maison](rule/house-rules) : dans SWADE, le geste est gratuit.
    en: |-
      Getting a weapon out costs an action. Attacking on the same turn is therefore at {+rule/multi-action#effects.0.add}, as a [multi-action](rule/multi-action), unless you have [Quick Draw](edge/quick-draw).

      This is a [house rule](rule/house-rules): in SWADE it is free.

- id: rule/attacks
  name: { fr: Attaques, en: Attacks }
  chapter: combat
  origin: swade
  aliases: [attaquer, toucher, frapper, tirer, mêlée, corps à corps, jet d’attaque, to hit, shoot, melee, ranged attack]
  circumstances:
    - { id: attack, name: { fr: Attaque, en: Attack }, scope: purpose }
    - { id: armed, name: { fr: Armé, en: Armed }, scope: automatic }
  rolls:
    - { trait: skill/fighting, circumstances: [attack] }
    - { trait: skill/shooting, circumstances: [attack] }
    - { trait: "skill/athletics:throwing", circumstances: [attack] }
  text:
    fr: |-
      En mêlée, le jet de [Combat](skill/fighting) doit atteindre la [Parade](rule/parry) de la cible. À distance, le jet de [Tir](skill/shooting), d’[Artillerie](skill/gunnery) ou d’[Athlétisme](skill/athletics) (Lancer) doit atteindre son [Esquive](rule/dodge), d’ordinaire {rule/dodge#base}.

      Si l’attaque touche, lancez les [dégâts](rule/damage) ; une [Prouesse](rule/raises) leur ajoute un d{rule/damage#raiseSides}.

      - En mêlée : [Attaque totale](rule/wild-attack), [attaque à plusieurs](rule/gang-up), [défenseur désarmé](rule/unarmed-defender).
      - À distance : [portée](rule/range), [Viser](rule/aim), [cadence de tir](rule/rate-of-fire), [plateforme instable](rule/unstable-platform), [cible à terre](rule/prone-target).
      - Dans les deux cas : [couvert](rule/cover), [éclairage](rule/illumination), [attaque ciblée](rule/called-shot), [Attaque surprise](rule/the-drop), [cible Vulnérable](rule/vulnerable-target), [mauvaise main](rule/off-hand), [arme improvisée](rule/improvised-weapon), [échelle](rule/scale).
      - Autres manœuvres : [pousser](rule/push), [empoigner](rule/grappling), [désarmer](rule/disarm), [briser un objet](rule/breaking-things), [tir de suppression](rule/suppressive-fire), [tir dans la mêlée](rule/firing-into-melee), [attaque de zone](rule/area-attacks).
    en: |-
      In melee, a [Fighting](skill/fighting) roll must reach the target’s [Parry](rule/parry). At range, a [Shooting](skill/shooting), [Gunnery](skill/gunnery) or [Athletics](skill/athletics) (Throwing) roll must reach their [Dodge](rule/dodge), usually {rule/dodge#base}.

      On a hit, roll [damage](rule/damage); a [raise](rule/raises) adds a d{rule/damage#raiseSides} to it.

      - In melee: [Wild Attack](rule/wild-attack), [ganging up](rule/gang-up), [unarmed defender](rule/unarmed-defender).
      - At range: [range](rule/range), [Aim](rule/aim), [rate of fire](rule/rate-of-fire), [unstable platform](rule/unstable-platform), [prone target](rule/prone-target).
      - For both: [cover](rule/cover), [illumination](rule/illumination), [called shot](rule/called-shot), [the Drop](rule/the-drop), [Vulnerable target](rule/vulnerable-target), [off hand](rule/off-hand), [improvised weapon](rule/improvised-weapon), [Scale](rule/scale).
      - Other moves: [push](rule/push), [grapple](rule/grappling), [disarm](rule/disarm), [break an object](rule/breaking-things), [suppressive fire](rule/suppressive-fire), [firing into melee](rule/firing-into-melee), [area attack](rule/area-attacks).

- id: rule/damage
  name: { fr: Dégâts, en: Damage }
  chapter: combat
  origin: swade
  aliases: [dommages, jet de dégâts, dégâts à mains nues, dé bonus, damage roll, unarmed damage, bonus die]
  figures: { raiseSides: 6 }
  circumstances:
    - { id: strength-damage, name: { fr: Dégâts de Force, en: Strength damage }, scope: automatic }
  tool: /dice
  cues:
    fr: mal
    en: hard
  text:
    fr: |-
      En mêlée, additionnez le dé de [Force](attribute/strength) et celui de l’arme, s’il y en a une ; à distance, les dés de l’arme. [Comparez le total](rule/damage-effects) à la [Résistance](rule/toughness) de la cible.

      - Une [Prouesse](rule/raises) à l’attaque ajoute un d{raiseSides}, un seul même s’il y en a plusieurs.
      - Tous ces dés peuvent faire un [As](rule/aces). Il n’y a pas de [dé Joker](rule/wild-die).
      - Les malus de [Blessures](rule/wounds) et de [Fatigue](rule/fatigue) ne s’appliquent pas.
      - Seul un jeton [rouge](rule/red-token) ou [noir](rule/black-token) permet de relancer des dégâts.
    en: |-
      In melee, add your [Strength](attribute/strength) die and the weapon’s, if you have one; at range, add up the weapon’s dice. [Compare the total](rule/damage-effects) with the target’s [Toughness](rule/toughness).

      - A [raise](rule/raises) on the attack adds a d{raiseSides}, just one even for several raises.
      - All these dice can [ace](rule/aces). There is no [Wild Die](rule/wild-die).
      - [Wound](rule/wounds) and [Fatigue](rule/fatigue) penalties do not apply.
      - Only a [red](rule/red-token) or [black](rule/black-token) token can reroll damage.
  reading:
    fr: >-
      La conversion se contredit sur les couleurs qui relancent les dégâts ; c’est une option de table.
    en: >-
      The conversion contradicts itself on which colours reroll damage; this is a table option.

- id: rule/armour-piercing
  name: { fr: Pénétration d’armure, en: Armour piercing }
  chapter: combat
  origin: swade
  aliases: [PA, perforant, perce-armure, ignorer l’armure, AP, armor piercing]
  cues:
    fr: percer traverser transpercer
    en: penetrate pierce
  text:
    fr: >-
      La PA d’une arme retire autant de points à l’armure de la cible, pour cette attaque. Le surplus est perdu : le reste de la [Résistance](rule/toughness) n’est jamais entamé.
    en: >-
      A weapon’s AP takes that many points off the target’s armour, for that attack. Any excess is lost: the rest of [Toughness](rule/toughness) is never reduced.
  unconfirmed:
    fr: >-
      Cette règle n’a été retrouvée que pour une édition antérieure.
    en: >-
      This rule was found only for an earlier edition.

- id: rule/rate-of-fire
  name: { fr: Cadence de tir, en: Rate of fire }
  chapter: combat
  origin: swade
  aliases: [CdT, rafale, tir automatique, munitions, RoF, burst, autofire, full auto, ammunition, ammo]
  figures: { recoilFrom: 2 }
  tables:
    bursts:
      columns:
        name: { fr: Tir, en: Firing }
        shots: { fr: Munitions, en: Shots used }
      rows:
        - { dice: 1, name: { fr: Cadence 1, en: Rate 1 }, shots: 1 }
        - { dice: 2, name: { fr: Cadence 2, en: Rate 2 }, shots: 5 }
        - { dice: 3, name: { fr: Cadence 3, en: Rate 3 }, shots: 10 }
        - { dice: 4, name: { fr: Cadence 4, en: Rate 4 }, shots: 20 }
        - { dice: 5, name: { fr: Cadence 5, en: Rate 5 }, shots: 40 }
        - { dice: 6, name: { fr: Cadence 6, en: Rate 6 }, shots: 50 }
        - { technique: double-tap, name: { fr: Double détente, en: Double Tap }, shots: 2 }
        - { technique: double-tap-burst, name: { fr: Double rafale courte, en: Double short burst }, shots: 6 }
  cues:
    fr: mitrailler mitrailleuse répétition salve
    en: repeater repeating machine volley rapid
  text:
    fr: |-
      La cadence d’une arme est le nombre de dés de [Tir](skill/shooting) qu’elle permet de lancer en une action. Chaque dé est jugé à part ; à partir de {recoilFrom}, le [recul](rule/recoil) donne {+rule/recoil#effects.0.add}.

      On ne lance qu’un dé Joker, qui peut [remplacer l’un de ces dés](rule/multiple-dice) sans ajouter de touche. L’arme vide, il faut [recharger](rule/reloading).
    en: |-
      A weapon’s rate of fire is how many [Shooting](skill/shooting) dice it lets you roll in one action. Each die is judged on its own; from {recoilFrom} up, [recoil](rule/recoil) gives {+rule/recoil#effects.0.add}.

      You roll a single Wild Die, which may [replace one of those dice](rule/multiple-dice) but adds no hit. Once the weapon is empty, you must [reload](rule/reloading).

- id: rule/evasion
  name: { fr: Éviter une attaque de zone, en: Evasion }
  chapter: combat
  origin: swade
  aliases: [évitement, esquiver une grenade, plonger, evade, dodge a blast, dive for cover]
  universal: true
  circumstances:
    - { id: evade, name: { fr: Éviter une zone, en: Evading }, scope: purpose }
  effects: [{ type: roll, on: [attribute/agility], when: [evade], add: -2 }]
  rolls:
    - { trait: attribute/agility, circumstances: [evade], name: { fr: Éviter, en: Evade } }
  cues:
    fr: écarter jeter échapper
    en: leap aside clear
  text:
    fr: Quand une [attaque de zone](rule/area-attacks) peut être évitée, on y échappe en réussissant un jet d’[Agilité](attribute/agility) à {+effects.0.add}.
    en: When an [area attack](rule/area-attacks) can be evaded, you escape it with a successful [Agility](attribute/agility) roll at {+effects.0.add}.

- id: rule/free-attacks
  name: { fr: Attaques gratuites, en: Free attacks }
  chapter: combat
  aliases: [attaque d’opportunité, opportunity attack]
  text:
    fr: |-
      Une attaque gratuite ne coûte pas d’action. C’est une seule [attaque](rule/attacks) simple, sans [Frénésie](edge/frenzy), [Balayage](edge/sweep) ni [Attaque totale](rule/wild-attack).

      Qui [rompt une mêlée](rule/withdrawing) en offre une à chaque adversaire à son contact. Des Atouts en protègent ([Extraction](edge/extraction)) ou en donnent d’autres ([Contre-attaque](edge/counterattack), [Frappe éclair](edge/first-strike)). Pour la porter, il faut n’être ni [Secoué](condition/shaken) ni [Sonné](condition/stunned).
    en: |-
      A free attack costs no action. It is one plain [attack](rule/attacks), with no [Frenzy](edge/frenzy), [Sweep](edge/sweep) or [Wild Attack](rule/wild-attack).

      [Breaking away from a melee](rule/withdrawing) gives one to each adjacent foe. Some Edges guard against it ([Extraction](edge/extraction)) or grant others ([Counterattack](edge/counterattack), [First Strike](edge/first-strike)). To make one, you must be neither [Shaken](condition/shaken) nor [Stunned](condition/stunned).

- id: rule/duels
  name: { fr: Duels, en: Duels }
  chapter: combat
  aliases: [duel au soleil, Deadlands, showdown, standoff]
  text:
    fr: |-
      La conversion annonce des règles de duel, mais ne les donne pas. Jouez un duel comme un combat : les deux adversaires sont [en attente](rule/hold), et un [jet opposé](rule/opposed-rolls) d’[Athlétisme](skill/athletics) dit qui frappe le premier.

      L’Atout [Duelliste](edge/duelist) ne sert que si votre table a ses propres règles de duel, avec des cartes.
    en: |-
      The conversion announces duel rules, but never gives them. Play a duel as a fight: both sides are [on Hold](rule/hold), and an [opposed roll](rule/opposed-rolls) of [Athletics](skill/athletics) says who strikes first.

      The [Duelist](edge/duelist) Edge is of use only if your table has duel rules of its own, played with cards.
  rolls: [{ trait: skill/athletics }]
  reading:
    fr: >-
      Cette façon de jouer un duel est une suggestion de l’application.
    en: >-
      This way to play a duel is the app’s suggestion.
