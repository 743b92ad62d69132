- id: nephilim/turn
  name: { fr: Tour d’action, en: Action turn }
  chapter: turns
  aliases: [tours, durée d’un tour, temps écoulé, turn length, elapsed time]
  figures: { seconds: 3, perMinute: 20 }
  tool: /tools/turns
  text:
    fr: |-
      Un tour dure à peu près {seconds} secondes : une minute en compte {perMinute}. On joue ainsi dès que tout s’accélère.

      Le tour s’ouvre sur les [annonces](nephilim/declarations), se poursuit par les [actions](nephilim/actions) dans l’ordre d’[initiative](nephilim/initiative) et se clôt sur les [actions occultes](nephilim/occult-actions).
    en: |-
      A turn lasts about {seconds} seconds, so a minute holds {perMinute}. Play moves to turns whenever things speed up.

      A turn opens with [declarations](nephilim/declarations), goes on to [actions](nephilim/actions) in [initiative](nephilim/initiative) order and closes with [occult actions](nephilim/occult-actions).

- id: nephilim/initiative
  name: { fr: Initiative (Agilité + Séduction), en: Initiative (Agility + Seduction) }
  chapter: turns
  aliases: [liste d’action, égalité, qui commence, 1D, turn order, tie, who goes first]
  tool: /tools/turns
  text:
    fr: |-
      Chacun ajoute 1D à la somme de son Agilité et de sa Séduction. On agit du meilleur score au plus faible ; l’Agilité départage les ex æquo.

      Le MJ tient la liste. Elle bouge avec certaines manœuvres de combat, les maladresses et les [actions retardées](nephilim/delaying), et un score qui chute trop fait [perdre le tour](nephilim/lost-turn).
    en: |-
      Everyone adds 1D to the sum of their Agility and Seduction. They act from the best score down; Agility separates equal scores.

      The GM keeps the list. Some combat manoeuvres, fumbles and [delayed actions](nephilim/delaying) change it, and a score that drops too far [loses the turn](nephilim/lost-turn).
  reading:
    fr: >-
      Le texte ne dit ni quel dé lancer, ni s’il explose : saisissez le résultat ou réglez le dé. À Agilité égale, le MJ tranche. Les scores restent d’un tour à l’autre tant que vous ne relancez pas.
    en: >-
      The text gives neither the die nor whether it explodes: type the result or set the die. With equal Agility, the GM decides. Scores carry over from turn to turn until you reroll.

- id: nephilim/declarations
  name: { fr: Annonces, en: Declarations }
  chapter: turns
  aliases: [annoncer, ordre inverse, déclaration, declare, reverse order]
  tool: /tools/turns
  text:
    fr: >-
      Personne n’agit avant que tous aient dit leur intention, en remontant de la plus faible [initiative](nephilim/initiative) à la meilleure. Le plus rapide parle donc en dernier et agit le premier. Qui tarde à répondre risque d’être [confus](nephilim/confusion).
    en: >-
      Nobody acts until everyone has stated their intent, from the lowest [initiative](nephilim/initiative) up to the best. The fastest therefore speaks last and acts first. Anyone slow to answer risks being [confused](nephilim/confusion).

- id: nephilim/delaying
  name: { fr: Retarder son action, en: Delaying an action }
  chapter: turns
  aliases: [attendre, réagir, delay, wait]
  tool: /tools/turns
  text:
    fr: >-
      Un personnage peut laisser passer quelqu’un d’autre et réagir juste après lui, ce qui change sa place dans la liste d’[initiative](nephilim/initiative).
    en: >-
      A character may let someone else go first and react just after them, which changes their place in the [initiative](nephilim/initiative) list.
  reading:
    fr: >-
      Aucun nouveau score n’est donné : l’outil déplace le personnage sans toucher au sien. Un réglage dit s’il garde cette place aux tours suivants.
    en: >-
      No new score is given: the tool moves the character and leaves theirs alone. A setting says whether they keep that place in later turns.

- id: nephilim/lost-turn
  name: { fr: Perdre son tour, en: Losing the turn }
  chapter: turns
  aliases: [initiative négative, initiative à zéro, relancer l’initiative, negative initiative, reroll initiative]
  figures: { atOrBelow: 0 }
  tool: /tools/turns
  text:
    fr: >-
      Une [initiative](nephilim/initiative) ramenée à {atOrBelow} ou moins coûte le tour : le personnage n’agit pas, et il lui faut un nouveau jet.
    en: >-
      An [initiative](nephilim/initiative) brought down to {atOrBelow} or less costs the turn: the character does not act, and needs a new roll.

- id: nephilim/occult-actions
  name: { fr: Actions occultes, en: Occult actions }
  chapter: turns
  aliases: [sciences occultes, esquive extraordinaire, actions supplémentaires, extra actions, extraordinary dodge]
  tool: /tools/turns
  text:
    fr: >-
      Les actions en plus qu’accorde une science occulte attendent que tout le monde ait joué. Celles que le personnage a déjà dépensées en esquive extraordinaire sont perdues.
    en: >-
      Extra actions granted by an occult science wait until everyone has acted. Any that the character has already spent on an extraordinary dodge are gone.
  reading:
    fr: Leur ordre n’est pas précisé ; l’outil reprend celui des actions.
    en: Their order is not stated; the tool lists them in the order of actions.

- id: nephilim/actions
  name: { fr: "Actions gratuites, simples et complexes", en: "Free, simple and complex actions" }
  chapter: turns
  aliases: [types d’action, découpage, vision-Ka, action types, Ka-vision]
  tool: /tools/turns
  tables:
    splits:
      columns:
        name: { fr: Découpage, en: Split }
        free: { fr: Gratuites, en: Free }
        simple: { fr: Simple, en: Simple }
        complex: { fr: Complexe, en: Complex }
      rows:
        - { id: free, name: { fr: Trois gratuites, en: Three free }, free: 3, simple: 0, complex: 0 }
        - { id: simple, name: { fr: Simple + gratuite, en: Simple + free }, free: 1, simple: 1, complex: 0 }
        - { id: complex, name: { fr: Complexe, en: Complex }, free: 0, simple: 0, complex: 1 }
  text:
    fr: |-
      Un [tour](nephilim/turn) contient au choix {tables.splits.rows.0.free} actions gratuites, une simple accompagnée d’une gratuite, ou une seule complexe.

      - **Gratuite** : l’affaire d’un instant (quelques mots, un pas de côté, dégainer, se jeter au sol, activer la vision-Ka).
      - **Simple** : un coup, un tir, une course, un rechargement.
      - **Complexe** : tout ce qui accapare (tir de saturation, mise en place d’un explosif ou d’une arme lourde, pourparlers).
    en: |-
      A [turn](nephilim/turn) holds either {tables.splits.rows.0.free} free actions, one simple action with one free, or a single complex action.

      - **Free**: a moment’s work (a few words, a sidestep, drawing a weapon, dropping flat, switching to Ka-vision).
      - **Simple**: a blow, a shot, a run, a reload.
      - **Complex**: anything absorbing (suppressive fire, setting up an explosive or a heavy weapon, a parley).

- id: nephilim/confusion
  name: { fr: Confus, en: Confused }
  chapter: turns
  aliases: [confusion, hésiter, trop lent, hesitate, too slow]
  tool: /tools/turns
  text:
    fr: >-
      Si un joueur traîne à faire son [annonce](nephilim/declarations), le MJ peut juger son personnage confus. Pour ce tour, celui-ci se borne à esquiver.
    en: >-
      If a player drags out their [declaration](nephilim/declarations), the GM may rule the character confused. For that turn, all they do is dodge.
