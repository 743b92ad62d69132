- id: starfinder/awareness
  name: { fr: Les quatre états de conscience, en: The four states of awareness }
  chapter: awareness
  tool: /tools/senses
  aliases: [qui voit qui, who sees whom]
  tables:
    states:
      columns:
        rule: { fr: État, en: State }
        attack: { fr: Attaque directe, en: Direct attack }
        target: { fr: Effet ciblé sans jet, en: "Targeted effect, no roll" }
        hide: { fr: La cible peut se cacher, en: Target may hide }
      rows:
        - { id: unaware, rule: starfinder/unaware, attack: false, target: false, hide: true }
        - { id: presence, rule: starfinder/aware-of-presence, attack: false, target: false, hide: true }
        - { id: location, rule: starfinder/aware-of-location, attack: true, target: false, hide: true }
        - { id: observing, rule: starfinder/observing, attack: true, target: true, hide: false }
  text:
    fr: |-
      Ce que vous pouvez tenter contre une créature dépend de ce que vous savez d’elle : rien, sa présence, son emplacement, ou tout ce qu’en montre un [sens précis](starfinder/senses).

      L’état se note pour chaque paire d’observateur et de cible. Un [test de Perception](starfinder/searching) le fait progresser.
    en: |-
      What you can try against a creature depends on what you know of it: nothing, its presence, its location, or all that a [precise sense](starfinder/senses) shows.

      Each pair of observer and target has its own state. A [Perception check](starfinder/searching) improves it.

- id: starfinder/unaware
  name: { fr: Ignorant, en: Unaware }
  chapter: awareness
  tool: /tools/senses
  aliases: [effet de zone, area effect]
  text:
    fr: >-
      Vous ne soupçonnez pas que la créature est là. Aucune attaque directe n’est possible, mais un effet de zone peut l’atteindre.
    en: >-
      You have no idea that the creature is there. No direct attack is possible, though an area effect can catch it.

- id: starfinder/aware-of-presence
  name: { fr: Conscient de la présence, en: Aware of presence }
  chapter: awareness
  tool: /tools/senses
  text:
    fr: |-
      Il y a quelqu’un, mais où ? Pas d’attaque directe avant de l’avoir [localisé](starfinder/searching).

      C’est l’état habituel face à un adversaire qui s’est trahi, puis s’est caché.
    en: |-
      Someone is there, but where? No direct attack until you have [located](starfinder/searching) them.

      This is the usual state against a foe who gave itself away and then hid.

- id: starfinder/aware-of-location
  name: { fr: Conscient de l’emplacement, en: Aware of location }
  chapter: awareness
  tool: /tools/senses
  text:
    fr: >-
      Vous savez exactement où est la créature, sans qu’aucun [sens précis](starfinder/senses) vous la montre. Vos attaques directes sont permises, contre un [camouflage total](starfinder/concealment) : {starfinder/concealment#total} % d’entre elles ratent.
    en: >-
      You know exactly where the creature is, but no [precise sense](starfinder/senses) shows it to you. You may attack it directly, against [total concealment](starfinder/concealment): a {starfinder/concealment#total}% miss chance.

- id: starfinder/observing
  name: { fr: Observateur, en: Observing }
  chapter: awareness
  tool: /tools/senses
  aliases: [observé, observed, rompre l’observation, break observation]
  text:
    fr: |-
      Un [sens précis](starfinder/senses) vous montre la créature. Vous pouvez l’attaquer, et la viser même avec un effet sans jet d’attaque.

      Pour se cacher, elle doit commencer par se soustraire à ce sens, par exemple derrière un abri ou en devenant invisible.
    en: |-
      A [precise sense](starfinder/senses) shows you the creature. You may attack it, and target it even with an effect that has no attack roll.

      Before it can hide, it must get away from that sense, for instance behind cover or by turning invisible.
  reading:
    fr: >-
      Dès que plus aucun sens précis n’atteint la cible, l’outil vous tient pour conscient de son emplacement.
    en: >-
      As soon as no precise sense reaches the target, the tool counts you as aware of its location.

- id: starfinder/searching
  name: { fr: Localiser une créature, en: Locating a creature }
  chapter: awareness
  tool: /tools/senses
  aliases: [test de Perception, chercher, repérer, Perception check, search, pinpoint]
  figures: { die: 20 }
  text:
    fr: |-
      Quand vous savez une créature [présente](starfinder/aware-of-presence), un test de Perception réussi la localise. Le résultat dépend du [sens](starfinder/senses) employé.

      - Sens imprécis : vous connaissez son [emplacement](starfinder/aware-of-location).
      - Sens précis : vous l’[observez](starfinder/observing).
    en: |-
      Once you know that a creature is [present](starfinder/aware-of-presence), a successful Perception check locates it. The outcome depends on the [sense](starfinder/senses) you use.

      - Imprecise sense: you know its [location](starfinder/aware-of-location).
      - Precise sense: you [observe](starfinder/observing) it.
  reading:
    fr: >-
      D’après les règles publiées, on lance 1d{die} + Perception, et égaler le résultat de Discrétion suffit à celui qui cherche. Un observateur ignorant n’apprend que la présence avec un sens imprécis ordinaire, et l’emplacement avec la perception aveugle.
    en: >-
      From the published rules: roll 1d{die} + Perception, and a searcher need only equal the Stealth result. An unaware observer learns only of a presence through an ordinary imprecise sense, and of the location through blindsense.

- id: starfinder/unseen
  name: { fr: Créatures invisibles, en: Unseen creatures }
  chapter: awareness
  tool: /tools/senses
  aliases: [invisible, invisibilité, non vue, inaperçue, invisibility, pris au dépourvu, flat-footed]
  figures: { still: 40, moving: 20 }
  text:
    fr: |-
      Une créature que vous n’[observez](starfinder/observing) pas est invisible pour vous : sa Discrétion gagne {+still} tant qu’elle ne bouge pas, {+moving} sinon. La [perception aveugle](starfinder/blindsense) annule ce bonus.

      - Elle a un [camouflage total](starfinder/concealment) ({starfinder/concealment#total} %) et peut vous surprendre.
      - Vous devez la [localiser](starfinder/searching) avant toute attaque directe.
      - Si elle vous attaque au contact, vous apprenez où elle est sans test. Rien ne l’empêche de repartir aussitôt.
    en: |-
      A creature that you are not [observing](starfinder/observing) is unseen: its Stealth gains {+still} while it keeps still, {+moving} otherwise. [Blindsense](starfinder/blindsense) cancels this bonus.

      - It has [total concealment](starfinder/concealment) ({starfinder/concealment#total}%) and can catch you off guard.
      - You must [locate](starfinder/searching) it before any direct attack.
      - If it attacks you in melee, you learn where it is with no check. Nothing stops it from moving on at once.
  reading:
    fr: |-
      La liste des états concernés manque dans le texte. Elle est rétablie d’après les règles publiées : ignorant, conscient de la présence, conscient de l’emplacement. Selon ces règles, être surpris signifie être pris au dépourvu (−2 à la CA, pas de réaction), et seule une attaque depuis une case adjacente révèle la position.

      Certaines tables réservent le bonus à l’invisibilité véritable et au noir complet : c’est un réglage de l’outil.
    en: |-
      The text has lost its list of the states concerned. It is restored from the published rules: unaware, aware of presence, aware of location. By those rules, off guard means flat-footed (−2 AC, no reactions), and only an attack from an adjacent square gives the position away.

      Some tables keep the bonus for true invisibility and full darkness: the tool has a switch for it.

- id: starfinder/concealment
  name: { fr: Camouflage et chances de rater, en: Concealment and miss chance }
  chapter: awareness
  tool: /tools/senses
  dice: d100
  aliases: [camouflage total, risque d’échec, total concealment]
  figures: { partial: 20, total: 50, die: 100 }
  text:
    fr: >-
      Le camouflage fait rater une part des attaques : {partial} % en [lumière faible](starfinder/dim-light), {total} % s’il est total, comme celui d’une [créature invisible](starfinder/unseen).
    en: >-
      Concealment makes a share of attacks miss: {partial}% in [dim light](starfinder/dim-light), {total}% when it is total, as for an [unseen creature](starfinder/unseen).
  reading:
    fr: >-
      D’après les règles publiées, on lance 1d{die} une fois l’attaque réussie ; elle rate si le dé ne dépasse pas le pourcentage. Seul le meilleur camouflage compte.
    en: >-
      From the published rules: roll 1d{die} once the attack has hit; it misses if the die is at or under the percentage. Only the best concealment counts.
