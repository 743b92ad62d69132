- id: shocks/resistance
  name: { fr: Résistance psychologique, en: Mental resilience }
  chapter: shocks
  aliases: [jet de VOL, VOL, choc, santé mentale, VOL roll, shock, sanity]
  tool: /tools/shocks
  text:
    fr: |-
      Face à l’insoutenable, faites un jet de VOL, avec le malus que le MJ attache à l’événement. Sur un succès, il ne se passe rien ; sur un échec, lancez les [dés d’horreur](shocks/horror).

      Violence, surnaturel, longue solitude, conviction d’être impuissant ou manipulé : tout cela peut appeler ce jet. Un personnage endurci peut y recevoir un bonus, du MJ ou d’un avantage, ou bien disposer d’une [défense mentale](shocks/mental-defence).
    en: |-
      Faced with the unbearable, make a VOL roll at whatever penalty the GM gives the event. On a success nothing happens; on a failure, roll the [horror dice](shocks/horror).

      Violence, the supernatural, long solitude, or feeling helpless or manipulated can all call for the roll. A hardened character may get a bonus to it, from the GM or an advantage, or else have a [mental defence](shocks/mental-defence).
  reading:
    fr: Le texte n’explique pas comment se fait le jet. Lancez-le à la table, puis indiquez son issue.
    en: The text does not say how the roll is made. Roll it at the table, then enter the outcome.

- id: shocks/horror
  name: { fr: Niveau d’horreur, en: Horror level }
  chapter: shocks
  aliases: [dés d’horreur, maladresse, Dd, horror dice, fumble]
  tool: /tools/shocks
  tables:
    levels:
      columns:
        dice: { fr: Dés d’horreur, en: Horror dice }
      rows:
        - { id: 1d3, dice: 1D3, count: 1, sides: 3, add: 0 }
        - { id: 1d3+1, dice: 1D3+1, count: 1, sides: 3, add: 1 }
        - { id: 1d6, dice: 1D6, count: 1, sides: 6, add: 0 }
        - { id: 2d6, dice: 2D6, count: 2, sides: 6, add: 0 }
        - { id: 3d6, dice: 3D6, count: 3, sides: 6, add: 0 }
  text:
    fr: |-
      Un [jet de VOL](shocks/resistance) raté inflige des points, d’autant plus que la scène est atroce ; sur une maladresse, comptez Dd de plus. Retirez la [défense mentale](shocks/mental-defence), puis comparez le reste aux [PS](shocks/ps) actuels.

      Les deux derniers niveaux sont réservés au pire.
    en: |-
      A failed [VOL roll](shocks/resistance) deals points, the more so the worse the scene; on a fumble, count Dd more. Take off the [mental defence](shocks/mental-defence), then compare the rest with current [PS](shocks/ps).

      The last two levels are kept for the very worst.
  reading:
    fr: Dd n’est défini nulle part, l’outil en demande donc la valeur. Les points ne descendent pas sous 0.
    en: Dd is never defined, so the tool asks for its value. Points do not go below 0.

- id: shocks/mental-defence
  name: { fr: Défense mentale, en: Mental defence }
  chapter: shocks
  aliases: [vétéran militaire, prêtre, mental defense, priest]
  tool: /tools/shocks
  text:
    fr: >-
      Sa valeur se soustrait aux [dés d’horreur](shocks/horror). Le MJ l’accorde à ceux que leur métier ou leur foi a endurcis, à la place d’un bonus au [jet de VOL](shocks/resistance).
    en: >-
      Its value comes off the [horror dice](shocks/horror). The GM grants it to those hardened by their trade or their faith, in place of a bonus to the [VOL roll](shocks/resistance).

- id: shocks/ps
  name: { fr: PS et gravité du choc, en: PS and the severity of a shock }
  chapter: shocks
  aliases: [PS, PS courants, PS perdus, current PS, lost PS]
  tool: /tools/shocks
  text:
    fr: >-
      Les [points d’horreur](shocks/horror) se mesurent aux PS du moment, pas au maximum, pour savoir si le choc est [léger](shocks/light-shock) ou [violent](shocks/violent-shock). Tant qu’un Choc Violent n’est pas [stabilisé](shocks/stabilising), le suivant risque donc d’être pire.
    en: >-
      [Horror points](shocks/horror) are measured against PS as they stand, not the maximum, to tell a [light](shocks/light-shock) shock from a [violent](shocks/violent-shock) one. Until a Violent Shock is [stabilised](shocks/stabilising), the next is therefore likely to be worse.
  reading:
    fr: >-
      La limite entre léger et violent, le malus d’un choc, les jets qu’il touche et les PS qu’il coûte ne sont pas donnés : le MJ les fixe. L’outil propose les points comme perte de PS, sans descendre sous 0.
    en: >-
      The line between light and violent, a shock’s penalty, the rolls it affects and the PS it costs are not given: the GM sets them. The tool offers the points as the PS lost, and stops at 0.

- id: shocks/light-shock
  name: { fr: Choc Léger, en: Light Shock }
  chapter: shocks
  aliases: [CL, perdre l’initiative, lose the initiative]
  tool: /tools/shocks
  text:
    fr: >-
      Le personnage reçoit un [malus](shocks/unconsciousness) et, s’il tenait l’initiative, la cède. Rien de plus.
    en: >-
      The character takes a [penalty](shocks/unconsciousness) and gives up the initiative if they held it. Nothing more.

- id: shocks/violent-shock
  name: { fr: Choc Violent, en: Violent Shock }
  chapter: shocks
  aliases: [CV, tableau des effets, réaction temporaire, enragé, paralysie, fuite, temporary reaction, paralysis]
  tool: /tools/shocks
  dice: 2d6
  figures: { count: 2, sides: 6 }
  tables:
    results:
      columns:
        totals: { fr: 2D6, en: 2D6 }
        name: { fr: Réaction, en: Reaction }
      rows:
        - {
            id: madness,
            totals: [2, 12],
            name: { fr: "Folie temporaire, et relancez", en: "Temporary madness, and reroll" },
          }
        - { id: rage, totals: [3, 11], name: { fr: Enragé, en: Enraged } }
        - { id: paralysis, totals: [4, 10], name: { fr: Paralysie, en: Paralysis } }
        - { id: unconscious, totals: [5, 9], name: { fr: Inconscience, en: Unconsciousness } }
        - { id: flight, totals: [6, 7, 8], name: { fr: Fuite, en: Flight } }
  text:
    fr: |-
      En plus de son [malus](shocks/unconsciousness), ce choc provoque toujours une réaction passagère, que le MJ choisit ou tire avec {count}D{sides}.

      - **Fuite** : il détale, souvent en quête d’une cachette.
      - **Paralysie** : la terreur le fige, parfois jusqu’à la nausée ; aucune action.
      - **Enragé** : il se jette sur ce qui l’effraie pour l’anéantir, au mépris du danger.
      - **Inconscience** : il s’évanouit.

      Les deux extrêmes du tableau y ajoutent une [folie](shocks/madness) temporaire.
    en: |-
      Besides its [penalty](shocks/unconsciousness), this shock always sets off a passing reaction, which the GM picks or rolls on {count}D{sides}.

      - **Flight**: they bolt, often for a hiding place.
      - **Paralysis**: terror freezes them, sometimes to the point of sickness; no action.
      - **Enraged**: they go all out to destroy what scares them, heedless of danger.
      - **Unconsciousness**: they faint.

      Both ends of the table add a temporary [madness](shocks/madness).
  reading:
    fr: On relance autant de fois qu’il le faut, pour une seule folie. La durée de la réaction revient au MJ.
    en: Reroll as often as needed, for a single madness. How long the reaction lasts is up to the GM.

- id: shocks/unconsciousness
  name: { fr: Malus des chocs et inconscience, en: Shock penalties and unconsciousness }
  chapter: shocks
  aliases: [VOL+PRE, PRE, malus cumulé, s’évanouir, total penalty, faint]
  tool: /tools/shocks
  text:
    fr: >-
      Additionnez les malus de tous les chocs : dès que la somme dépasse VOL + PRE, le personnage perd connaissance. À égalité, il tient encore debout. Ces malus s’effacent avec le [repos](shocks/rest).
    en: >-
      Add up the penalties of all shocks: once the sum exceeds VOL + PRE, the character passes out. At exactly that figure they are still standing. The penalties fade with [rest](shocks/rest).

- id: shocks/stabilising
  name: { fr: Stabiliser un choc, en: Stabilising a shock }
  chapter: shocks
  aliases: [Psychiatrie, Psychologie, récupérer ses PS, psychiatry, recover PS]
  tool: /tools/shocks
  text:
    fr: >-
      Tous les [PS](shocks/ps) reviennent après une nuit de bon sommeil, ou si quelqu’un réussit en Psychiatrie ou en Psychologie, avec autant de malus qu’il manque de PS. Les [malus des chocs](shocks/unconsciousness), eux, demeurent.
    en: >-
      All [PS](shocks/ps) come back after a good night’s sleep, or when someone succeeds at Psychiatry or Psychology, at a penalty equal to the PS missing. The [shock penalties](shocks/unconsciousness) remain.

- id: shocks/rest
  name: { fr: Nuit au calme, en: Calm night }
  chapter: shocks
  aliases: [guérison des malus, sommeil, hospitalisation, hôpital, sleep, hospital]
  figures: { relief: 1 }
  tool: /tools/shocks
  text:
    fr: >-
      Bien dormir dans un lieu paisible allège chaque choc de {relief} point de malus, et [stabilise](shocks/stabilising) le personnage. Le MJ peut exiger un séjour à l’hôpital pour qu’un [Choc Violent](shocks/violent-shock) s’atténue.
    en: >-
      Sleeping well somewhere peaceful takes {relief} off the penalty of every shock, and [stabilises](shocks/stabilising) the character. The GM may require a stay in hospital before a [Violent Shock](shocks/violent-shock) eases.

- id: shocks/madness
  name: { fr: Folie, en: Madness }
  chapter: shocks
  aliases: [folie temporaire, don quichotisme, panzaisme, paranoïa, insanity, quixotism]
  tool: /tools/shocks
  tables:
    kinds:
      columns:
        name: { fr: Exemples, en: Examples }
      rows:
        - { id: phobia, name: { fr: Phobie, en: Phobia } }
        - { id: obsession, name: { fr: Obsession, en: Obsession } }
        - { id: delusion, name: { fr: Délire, en: Delusion } }
        - { id: paranoia, name: { fr: Paranoïa, en: Paranoia } }
        - { id: mania, name: { fr: Manie, en: Mania } }
        - { id: fetishism, name: { fr: Fétichisme, en: Fetishism } }
        - { id: quixotism, name: { fr: Don quichotisme, en: Quixotism } }
        - { id: panzaism, name: { fr: Panzaisme, en: Panzaism } }
  text:
    fr: |-
      Un trouble de l’esprit, à convenir avec le MJ. Il est définitif, à moins d’un long suivi psychologique ou psychiatrique.

      Il n’est que temporaire quand il sort du tableau du [Choc Violent](shocks/violent-shock). En option, une maladresse au [jet de VOL](shocks/resistance) en vaut un de quelques jours.

      La liste est ouverte. Le don quichotisme prête du merveilleux à toute chose ; le panzaisme, à l’inverse, trouve banal le pire prodige.
    en: |-
      A disorder of the mind, agreed with the GM. It is permanent, short of long psychological or psychiatric care.

      It is only temporary when it comes from the [Violent Shock](shocks/violent-shock) table. As an option, a fumbled [VOL roll](shocks/resistance) brings one that lasts a few days.

      The list is open. Quixotism finds marvels in everything; panzaism, its opposite, finds the wildest wonder ordinary.
