- id: nephilim/difficulty
  name: { fr: Niveau de difficulté (ND), en: Difficulty level (ND) }
  chapter: difficulty
  aliases: [ND, actions opposées, difficulté, difficulty number]
  figures: { veryEasy: 15, veryHard: 40 }
  tool: /tools/turns?tab=difficulty
  text:
    fr: |-
      Le ND d’une action est sa difficulté de base, plus les [circonstances](nephilim/circumstances), plus le [modificateur de blessure](nephilim/wound-modifier).

      Pour un jet qui ne relève pas des sciences occultes, ND {veryEasy} est très facile et ND {veryHard} très difficile.
    en: |-
      An action’s ND is its base difficulty, plus the [circumstances](nephilim/circumstances), plus the [wound modifier](nephilim/wound-modifier).

      For a roll outside the occult sciences, ND {veryEasy} is very easy and ND {veryHard} very hard.
  reading:
    fr: >-
      Le texte ne donne ni le reste de l’échelle, ni plancher, ni plafond, ni la façon de lancer. L’outil affiche l’écart entre votre total et le ND, et laisse l’égalité au MJ.
    en: >-
      The text gives no other step of the scale, no floor or ceiling, and no way to roll. The tool shows the gap between your total and the ND, and leaves a tie to the GM.

- id: nephilim/circumstances
  name: { fr: Modificateurs de ND, en: ND modifiers }
  chapter: difficulty
  aliases: [modificateurs externes, circonstances, clair de lune, brume, brouillard, fumée, moonlight, mist, fog, smoke]
  tool: /tools/turns?tab=difficulty
  text:
    fr: >-
      Le mouvement, la position de la cible, la lumière et l’état de l’air relèvent ou abaissent le [ND](nephilim/difficulty). Additionnez tout ce qui s’applique.
    en: >-
      Movement, the target’s position, the light and the state of the air raise or lower the [ND](nephilim/difficulty). Add up all that apply.
  reading:
    fr: >-
      Les groupes sont ceux de l’application. Agir en aveugle s’ajoute à l’obscurité, une cible dominée peut aussi être en hauteur, et les cibles multiples comptent une fois. Pour cumuler brouillard et fumée, utilisez le modificateur libre. Ce n’est pas une coquille : la faible lumière gêne davantage que le clair de lune.
    en: >-
      The groups are the app’s own. Acting blind adds to darkness, a dominated target may also be high up, and multiple targets count once. To combine fog and smoke, use the free modifier. Dim light really is worse than moonlight.
  tables:
    modifiers:
      columns:
        name: { fr: Circonstance, en: Circumstance }
        add: { fr: ND, en: ND, signed: true }
      rows:
        - id: still
          group: movement
          add: -5
          name: { fr: Action effectuée dans l’immobilité, en: Acting while still }
          short: { fr: Immobile, en: Still }
        - id: walking
          group: movement
          add: 5
          name: { fr: Action effectuée en marche, en: Acting while walking }
          short: { fr: Marche, en: Walking }
        - id: running
          group: movement
          add: 10
          name: { fr: Action effectuée en pleine course, en: Acting at a run }
          short: { fr: Course, en: Running }
        - id: melee
          group: situation
          add: 10
          name: { fr: Action effectuée dans une mêlée, en: Acting in a melee }
          short: { fr: Mêlée, en: Melee }
        - id: blind
          group: situation
          add: 15
          name: { fr: Action effectuée en aveugle, en: Acting blind }
          short: { fr: En aveugle, en: Blind }
        - id: light-cover
          group: cover
          add: 5
          name: { fr: Cible couverte légèrement, en: Target in light cover }
          short: { fr: Léger, en: Light }
        - id: partial-cover
          group: cover
          add: 10
          name: { fr: Cible couverte partiellement, en: Target in partial cover }
          short: { fr: Partiel, en: Partial }
        - id: near-total-cover
          group: cover
          add: 15
          name: { fr: Cible couverte presque totalement, en: Target in near-total cover }
          short: { fr: Presque total, en: Near-total }
        - id: target-still
          group: target-movement
          add: -5
          name: { fr: Cible immobile, en: Still target }
          short: { fr: Immobile, en: Still }
        - id: target-walking
          group: target-movement
          add: 5
          name: { fr: Cible en marche, en: Walking target }
          short: { fr: Marche, en: Walking }
        - id: target-running
          group: target-movement
          add: 10
          name: { fr: Cible en pleine course, en: Running target }
          short: { fr: Course, en: Running }
        - id: dominated
          group: target
          add: -5
          name: { fr: Cible dominée, en: Dominated target }
          short: { fr: Dominée, en: Dominated }
        - id: high-up
          group: target
          add: 5
          name: { fr: Cible en hauteur, en: Target high up }
          short: { fr: En hauteur, en: High up }
        - id: multiple
          group: target
          add: 5
          name: { fr: Cibles multiples, en: Multiple targets }
          short: { fr: Multiples, en: Multiple }
        - id: moonlight
          group: light
          add: 10
          name: { fr: Clair de lune, en: Moonlight }
        - id: blinding-light
          group: light
          add: 10
          name: { fr: Lumière aveuglante, en: Blinding light }
          short: { fr: Aveuglante, en: Blinding }
        - id: dim-light
          group: light
          add: 15
          name: { fr: Faible lumière, en: Dim light }
          short: { fr: Faible, en: Dim }
        - id: darkness
          group: light
          add: 20
          name: { fr: Obscurité totale, en: Total darkness }
        - id: mist
          group: air
          add: 5
          name: { fr: Brume, en: Mist }
        - id: fog
          group: air
          add: 10
          name: { fr: Brouillard, en: Fog }
        - id: smoke
          group: air
          add: 15
          name: { fr: Fumée épaisse, en: Thick smoke }
    groups:
      columns:
        name: { fr: Groupe, en: Group }
        most: { fr: Choix au plus, en: Most that apply }
      rows:
        - { id: movement, most: 1, name: { fr: Votre mouvement, en: Your movement } }
        - { id: situation, most: 2, name: { fr: Votre situation, en: Your situation } }
        - { id: cover, most: 1, name: { fr: Couvert de la cible, en: Target’s cover } }
        - { id: target-movement, most: 1, name: { fr: Mouvement de la cible, en: Target’s movement } }
        - { id: target, most: 3, name: { fr: Cible, en: Target } }
        - { id: light, most: 1, scene: true, name: { fr: Lumière, en: Light } }
        - { id: air, most: 1, scene: true, name: { fr: Air, en: Air } }

- id: nephilim/wound-modifier
  name: { fr: Modificateur de blessure (ND), en: Wound modifier (ND) }
  chapter: difficulty
  aliases: [seuils de blessure, lignes de vie, wound thresholds]
  tool: /tools/turns?tab=difficulty
  text:
    fr: >-
      Un personnage qui a franchi un seuil de blessure en ajoute le modificateur au [ND](nephilim/difficulty). Ces seuils ne figurent pas dans le texte : reportez la valeur de votre fiche.
    en: >-
      A character who has passed a wound threshold adds its modifier to the [ND](nephilim/difficulty). The thresholds are not in the text: copy the value from your sheet.
