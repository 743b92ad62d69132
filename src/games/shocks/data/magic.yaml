- id: shocks/magic
  name: { fr: Magie et occultisme, en: Magic and the occult }
  chapter: magic
  aliases: [Sorcellerie, Invocation, Enchantement, POU, PM, plan des rêves, sorts, sorcery, summoning, spells]
  tool: /tools/shocks?tab=magic
  text:
    fr: |-
      En général, un sort relève de la Sorcellerie, de l’Invocation ou de l’Enchantement, trois compétences de la catégorie Pouvoir ; le magicien a aussi besoin de la caractéristique POUVOIR (POU). Il peut souvent en modifier la durée, la puissance ou la portée, au prix d’un malus.

      La magie n’existe que si le MJ le veut, sous la forme qu’il choisit. Elle puise dans ce que l’humanité rêve, redoute et partage sans le savoir : on peut visiter le plan des rêves, ou en appeler les créatures.
    en: |-
      A spell usually falls under Sorcery, Summoning or Enchantment, three skills of the Power category; a magician also needs the POWER (POU) characteristic. Its duration, strength or range can often be altered, at a penalty.

      Magic exists only if the GM wants it, in whatever form they choose. It draws on what humanity dreams, dreads and unknowingly shares: one can visit the plane of dreams, or call its creatures out.
  reading:
    fr: Les coûts en PM et les malus de manipulation ne sont pas donnés. Saisissez ceux de votre table.
    en: PM costs and manipulation penalties are not given. Enter your table’s own.

- id: shocks/first-casting
  name: { fr: Premier sort, en: First casting }
  chapter: magic
  aliases: [lanceur novice, première fois, first spell]
  tool: /tools/shocks?tab=magic
  text:
    fr: >-
      Voir son propre sort fonctionner est une rencontre avec le surnaturel : un débutant peut devoir tester sa [résistance psychologique](shocks/resistance). Un premier échec, lui, a plutôt de quoi le tranquilliser.
    en: >-
      Seeing your own spell work is a brush with the supernatural: a beginner may have to test their [mental resilience](shocks/resistance). A first failure, on the other hand, can be a comfort.

- id: shocks/concentration
  name: { fr: Rester concentré (POU), en: Staying focused (POU) }
  chapter: magic
  aliases: [jet de POU, POU roll]
  tool: /tools/shocks?tab=magic
  text:
    fr: >-
      [Accroître Force](shocks/increase-strength) et [Stase](shocks/stasis) cessent avec la concentration du lanceur. Tout déplacement, tout effort physique ou magique lui impose un jet de POU, dont le malus dépend de ce qu’il entreprend.
    en: >-
      [Increase Strength](shocks/increase-strength) and [Stasis](shocks/stasis) end when the caster’s concentration does. Any movement and any physical or magical effort calls for a POU roll, at a penalty that depends on what is attempted.

- id: shocks/healing
  name: { fr: Soins, en: Healing }
  chapter: magic
  aliases: [sort de soins, healing spell]
  figures: { success: 1, critical: 3 }
  tool: /tools/shocks?tab=magic
  text:
    fr: Le malus d’une blessure baisse de {success}, ou de {critical} sur un critique.
    en: One wound’s penalty drops by {success}, or by {critical} on a critical.
  reading:
    fr: Le texte appelle une fois les chocs « blessures » ; au MJ de dire si ce sort les soigne.
    en: The text once calls shocks “wounds”; the GM says whether this spell heals them.

- id: shocks/cure-disease
  name: { fr: Guérir Maladie, en: Cure Disease }
  chapter: magic
  aliases: [maladie, illness]
  figures: { success: 1, critical: 3 }
  tool: /tools/shocks?tab=magic
  text:
    fr: Une maladie recule ; son malus baisse de {success}, ou de {critical} sur un critique.
    en: One illness eases; its penalty drops by {success}, or by {critical} on a critical.

- id: shocks/increase-strength
  name: { fr: Accroître Force, en: Increase Strength }
  chapter: magic
  figures: { success: 1, critical: 3 }
  tool: /tools/shocks?tab=magic
  text:
    fr: >-
      Force {+success}, ou {+critical} sur un critique, pour un bref effort bien précis. Le lanceur doit [rester concentré](shocks/concentration).
    en: >-
      Strength {+success}, or {+critical} on a critical, for one brief, specific effort. The caster must [stay focused](shocks/concentration).

- id: shocks/stasis
  name: { fr: Stase, en: Stasis }
  chapter: magic
  aliases: [respiration, apnée, hold breath]
  figures: { success: 1, critical: 3 }
  tool: /tools/shocks?tab=magic
  text:
    fr: >-
      Le corps tourne au ralenti, souffle compris : Constitution {+success}, ou {+critical} sur un critique, contre le froid, la chaleur, l’asphyxie, la noyade et les épreuves du même ordre. Le lanceur doit [rester concentré](shocks/concentration).
    en: >-
      The body slows down, breath included: Constitution {+success}, or {+critical} on a critical, against cold, heat, suffocation, drowning and the like. The caster must [stay focused](shocks/concentration).

- id: shocks/magic-focus
  name: { fr: Focus Magique, en: Magic Focus }
  chapter: magic
  aliases: [feng shui, rituel, mobilier, ritual, furniture]
  figures: { success: 1 }
  tool: /tools/shocks?tab=magic
  text:
    fr: |-
      En disposant les meubles selon un plan rituel, le lanceur donne ±{success} (±Dd sur un critique) à quiconque fait un jet de Pouvoir ou de magie dans cette pièce.

      Il choisit le signe une fois pour toutes : l’effet tient, inchangé, jusqu’à ce qu’on réagence les lieux. La durée du rituel dépend de la surface, des meubles à déplacer et des bras disponibles.
    en: |-
      By setting out the furniture to a ritual plan, the caster gives ±{success} (±Dd on a critical) to every Power or magic roll made in that room.

      The sign is chosen once and for all: the effect holds, unchanged, until the room is rearranged. How long the ritual takes depends on the floor space, the furniture and the number of helping hands.

- id: shocks/camouflage
  name: { fr: Camouflage, en: Camouflage }
  chapter: magic
  aliases: [sort de camouflage, camouflage spell]
  figures: { perPoint: 1, movingDivisor: 2 }
  tool: /tools/shocks?tab=magic
  text:
    fr: >-
      Chaque PM investi vaut {+perPoint} en Discrétion, bonus divisé par {movingDivisor} en mouvement. Un critique donne +Dd.
    en: >-
      Each PM put in is worth {+perPoint} to Stealth, divided by {movingDivisor} on the move. A critical gives +Dd.
  reading:
    fr: >-
      Les demi-points ne sont pas arrondis. On ignore si Dd vaut par PM, en tout ou en plus : sur un critique, l’outil demande le bonus final.
    en: >-
      Half points are not rounded. Whether Dd is per PM, in all or on top is unknown: on a critical, the tool asks for the final bonus.

- id: shocks/timeless-pocket
  name: { fr: Poche intemporelle, en: Timeless Pocket }
  chapter: magic
  aliases: [hors du temps, outside time]
  tool: /tools/shocks?tab=magic
  text:
    fr: >-
      Le lanceur quitte le temps pour une durée qu’il fixe d’avance, des siècles s’il le veut, puis revient de lui-même là où il se tenait. Pour lui, pas un instant n’a passé. Aucun effet critique n’est prévu.
    en: >-
      The caster steps out of time for a span set in advance, centuries if they like, then returns unaided to where they stood. For them, not a moment has passed. No critical effect is given.
