- id: rule/wounds
  name: { fr: Blessures, en: Wounds }
  chapter: harm
  origin: swade
  aliases: [blessé, malus de blessure, points de vie, PV, wounded, wound penalty, hit points, HP]
  figures: { penalty: -1, maxPenalty: -3, pace: -1, limit: 3 }
  circumstances:
    - { id: wounded, name: { fr: Blessé, en: Wounded }, scope: automatic }
  tool: /sheet
  cues:
    fr: amoché plaie douleur
    en: hurt pain
  text:
    fr: |-
      Chaque Blessure donne {+penalty} aux [jets de Trait](rule/trait-rolls) ({+maxPenalty} au pire) et {+pace} en [Allure](rule/pace). Un [Joker](rule/wild-cards) en supporte {limit} : la suivante le met en [Incapacité](rule/incapacitation). Un Extra tombe dès la première.

      - L’Allure ne descend pas sous {rule/pace#minimum}.
      - Le malus s’ajoute à celui de la [Fatigue](rule/fatigue) et ne touche pas les dégâts.
      - On évite une Blessure par l’[Encaissement](rule/soak) ; on s’en remet par les [premiers soins](rule/first-aid) ou la [guérison naturelle](rule/natural-healing).
    en: |-
      Each Wound gives {+penalty} to [Trait rolls](rule/trait-rolls) ({+maxPenalty} at worst) and {+pace} [Pace](rule/pace). A [Wild Card](rule/wild-cards) can bear {limit}: the next one brings [Incapacitation](rule/incapacitation). An Extra drops at the first.

      - Pace goes no lower than {rule/pace#minimum}.
      - The penalty adds to that of [Fatigue](rule/fatigue) and leaves damage alone.
      - A [Soak roll](rule/soak) avoids a Wound; [first aid](rule/first-aid) or [natural healing](rule/natural-healing) removes one.
  reading:
    fr: Le malus est d’abord plafonné, puis réduit par [Nerfs d’acier](edge/nerves-of-steel) et la [rage](edge/berserk), qui se cumulent. [Petite nature](hindrance/tenderfoot) s’ajoute en dernier.
    en: The penalty is capped first, then reduced by [Nerves of Steel](edge/nerves-of-steel) and [rage](edge/berserk), which stack. [Tenderfoot](hindrance/tenderfoot) is added last.

- id: rule/fatigue
  name: { fr: Fatigue, en: Fatigue }
  chapter: harm
  origin: swade
  aliases: [fatigué, épuisé, épuisement, repos, se reposer, fatigued, exhausted, tired, rest]
  figures: { penalty: -1, limit: 2 }
  circumstances:
    - { id: resist-fatigue, name: { fr: Contre la Fatigue, en: Against Fatigue }, scope: purpose }
  rolls:
    - {
        trait: attribute/vigor,
        circumstances: [resist-fatigue],
        plays: resist-fatigue,
        name: { fr: Résister à la Fatigue, en: Resist Fatigue },
      }
  wearsOff: { hours: 1, inTurn: true, ofRest: true }
  cues:
    fr: crevé lessivé exténué éreinté
    en: worn weary drained
  text:
    fr: |-
      Chaque niveau de Fatigue donne {+penalty} à tous les [jets de Trait](rule/trait-rolls). On en supporte {limit} : le suivant met [en Incapacité](condition/incapacitated).

      - Sauf indication contraire, un niveau disparaît par heure de repos. [Méditer](rule/meditation) ne repose pas.
      - Le malus s’ajoute à celui des [Blessures](rule/wounds) et ne touche pas les dégâts.
      - La Fatigue ne s’[encaisse](rule/soak) pas.
    en: |-
      Each level of Fatigue gives {+penalty} to every [Trait roll](rule/trait-rolls). You can bear {limit}: the next one leaves you [Incapacitated](condition/incapacitated).

      - Unless stated otherwise, one level wears off for each hour of rest. [Meditation](rule/meditation) is not rest.
      - The penalty adds to that of [Wounds](rule/wounds) and leaves damage alone.
      - Fatigue cannot be [Soaked](rule/soak).
  unconfirmed:
    fr: >-
      Que la Fatigue ne s’encaisse pas.
    en: >-
      That Fatigue cannot be Soaked.

- id: rule/damage-effects
  name: { fr: Effets des dégâts, en: Damage effects }
  chapter: harm
  origin: swade
  aliases:
    [
      je suis touché,
      subir des dégâts,
      combien de blessures,
      déjà secoué,
      I am hit,
      taking damage,
      how many wounds,
      already shaken,
    ]
  figures: { perWound: 4 }
  tool: /sheet
  cues:
    fr: dépasser comparer recevoir
    en: exceed compare beat
  text:
    fr: |-
      Des [dégâts](rule/damage) qui atteignent la [Résistance](rule/toughness) rendent [Secoué](condition/shaken), et chaque tranche complète de {perWound} points au-dessus inflige en plus une [Blessure](rule/wounds). En dessous, rien ne se passe.

      - Une cible déjà Secouée prend une Blessure au moins dès que sa Résistance est atteinte. Celle-ci ne s’ajoute pas aux autres : une tranche fait toujours une Blessure, deux tranches en font deux.
      - Seuls des dégâts aggravent ainsi l’état : être Secoué de nouveau par une [Épreuve](rule/tests) ou un [Contrecoup](rule/backlash) ne blesse pas.
      - Dans l’ordre : [pénétration d’armure](rule/armour-piercing), compte des Blessures, [limite](rule/wound-cap), puis [Encaissement](rule/soak).
    en: |-
      [Damage](rule/damage) that reaches [Toughness](rule/toughness) leaves the target [Shaken](condition/shaken), and every full {perWound} points over it also deal a [Wound](rule/wounds). Anything lower does nothing.

      - A target who is already Shaken takes at least one Wound once Toughness is reached. It is not on top of the others: one margin of {perWound} still makes one Wound, and two make two.
      - Only damage worsens the condition this way: being Shaken again by a [Test](rule/tests) or [Backlash](rule/backlash) does not wound.
      - In order: [armour piercing](rule/armour-piercing), count the Wounds, the [cap](rule/wound-cap), then [Soak](rule/soak).

- id: rule/wound-cap
  name: { fr: Limite de Blessures, en: Wound cap }
  chapter: harm
  aliases: [maximum de blessures, plafond de blessures, maximum wounds]
  figures: { cap: 4 }
  text:
    fr: >-
      Si élevés que soient les dégâts, une même attaque inflige au plus {cap} [Blessures](rule/wounds) à un [Joker](rule/wild-cards). On applique ce plafond avant d’[encaisser](rule/soak).
    en: >-
      However high the damage, one hit deals at most {cap} [Wounds](rule/wounds) to a [Wild Card](rule/wild-cards). Apply this cap before [Soaking](rule/soak).

- id: rule/soak
  name: { fr: Encaissement, en: Soak }
  chapter: harm
  origin: swade
  aliases: [encaisser, annuler une blessure, éviter une blessure, soak roll, soaking, cancel a wound, avoid a wound]
  circumstances:
    - { id: soak, name: { fr: Encaissement, en: Soak }, scope: purpose }
  rolls:
    - { trait: attribute/vigor, plays: soak, name: { fr: Encaisser, en: Soak } }
  cues:
    fr: absorber réduire amortir éviter
    en: absorb shrug reduce negate tank avoid
  text:
    fr: |-
      Au moment d’être blessé, dépensez un [jeton](rule/tokens) et lancez la [Vigueur](attribute/vigor) : le succès annule une des [Blessures](rule/wounds) reçues, et chaque [Prouesse](rule/raises) une de plus.

      - Si toutes sont annulées, vous n’êtes plus [Secoué](condition/shaken).
      - Les Blessures que vous encaissez ne pénalisent pas ce jet ; les anciennes, si.
      - Un seul Encaissement par attaque, mais il peut être [relancé](rule/rerolls).
      - La [limite de Blessures](rule/wound-cap) s’applique avant. La [Fatigue](rule/fatigue) ne s’encaisse pas.
    en: |-
      As you are wounded, spend a [token](rule/tokens) and roll [Vigor](attribute/vigor): a success cancels one of the incoming [Wounds](rule/wounds), and each [raise](rule/raises) one more.

      - Cancel them all and you are no longer [Shaken](condition/shaken).
      - The Wounds being Soaked do not penalise this roll; older ones do.
      - One Soak per attack, though it may be [rerolled](rule/rerolls).
      - The [wound cap](rule/wound-cap) comes first. [Fatigue](rule/fatigue) cannot be Soaked.

- id: rule/incapacitation
  name: { fr: Incapacité, en: Incapacitation }
  chapter: harm
  origin: swade
  aliases: [mort, mourir, quatrième blessure, état critique, death, die, dying, fourth wound]
  figures: { injuryHours: 24 }
  circumstances:
    - { id: incapacitation, name: { fr: Jet d’Incapacité, en: Incapacitation roll }, scope: purpose }
  rolls:
    - { trait: attribute/vigor, plays: incapacitation, name: { fr: Jet d’Incapacité, en: Incapacitation roll } }
  tables:
    results:
      columns:
        name: { fr: Vigueur, en: Vigor }
        effect: { fr: Conséquence, en: Result }
      rows:
        - outcome: critical-failure
          name: { fr: Échec critique, en: Critical failure }
          effect: { fr: Mort, en: Death }
          dies: true
        - outcome: failure
          name: { fr: Échec, en: Failure }
          effect: { fr: Séquelle définitive et Hémorragie, en: Permanent injury and Bleeding Out }
          injury: permanent
          condition: condition/bleeding-out
          forConstruct: { fr: "Séquelle définitive, sans Hémorragie", en: "Permanent injury, but no Bleeding Out" }
        - outcome: success
          name: { fr: Succès, en: Success }
          effect: { fr: Séquelle tant qu’il reste une Blessure, en: Injury while any Wound remains }
          injury: until-healed
        - outcome: raise
          name: { fr: Prouesse, en: Raise }
          effect: { fr: Séquelle pour un jour, en: Injury for a day }
          injury: day
  cues:
    fr: survivre succomber tomber
    en: survive fatal
  text:
    fr: |-
      Un [Joker](rule/wild-cards) qui dépasse {rule/wounds#limit} [Blessures](rule/wounds) tombe [en Incapacité](condition/incapacitated) et lance aussitôt sa [Vigueur](attribute/vigor), malus de Blessures compris. Il y risque une [séquelle](rule/injuries), une [Hémorragie](condition/bleeding-out) ou la mort.

      Ce jet suit toute Blessure de trop, même due à des soins ratés, mais pas un excès de [Fatigue](rule/fatigue). [Soigner](rule/first-aid) une Blessure met fin à l’Incapacité.

      La séquelle d’une Prouesse disparaît après {injuryHours} heures de [temps de jeu](rule/time).
    en: |-
      A [Wild Card](rule/wild-cards) who goes past {rule/wounds#limit} [Wounds](rule/wounds) is [Incapacitated](condition/incapacitated) and rolls [Vigor](attribute/vigor) at once, Wound penalty included. At stake are an [injury](rule/injuries), [Bleeding Out](condition/bleeding-out) and death.

      This roll follows any Wound past the limit, even from a botched treatment, but not too much [Fatigue](rule/fatigue). [Healing](rule/first-aid) one Wound ends Incapacitation.

      The injury of a raise goes after {injuryHours} hours of [game time](rule/time).

- id: rule/injuries
  name: { fr: Séquelles, en: Injuries }
  chapter: harm
  origin: swade
  aliases:
    [table des blessures, blessure permanente, localisation, mutilation, injury table, permanent injury, hit location]
  figures: { dice: 2, sides: 6, subSides: 6 }
  tables:
    locations:
      columns:
        from: { fr: Jet, en: Roll, upTo: to }
        subFrom: { fr: Second jet, en: Second roll, upTo: subTo }
        name: { fr: Séquelle, en: Injury }
      rows:
        - { from: 2, to: 2, name: { fr: Aine, en: Groin }, injury: injury/groin }
        - { from: 3, to: 4, name: { fr: Bras, en: Arm }, injury: injury/arm }
        - {
            from: 5,
            to: 9,
            subFrom: 1,
            subTo: 2,
            name: { fr: Torse (Agilité), en: Torso (Agility) },
            injury: injury/agility,
          }
        - {
            from: 5,
            to: 9,
            subFrom: 3,
            subTo: 4,
            name: { fr: Torse (Vigueur), en: Torso (Vigor) },
            injury: injury/vigor,
          }
        - {
            from: 5,
            to: 9,
            subFrom: 5,
            subTo: 6,
            name: { fr: Torse (Force), en: Torso (Strength) },
            injury: injury/strength,
          }
        - { from: 10, to: 11, name: { fr: Jambe, en: Leg }, injury: injury/leg }
        - { from: 12, to: 12, subFrom: 1, subTo: 3, name: { fr: Tête (balafre), en: Head (scar) }, injury: injury/scar }
        - { from: 12, to: 12, subFrom: 4, subTo: 5, name: { fr: Tête (œil), en: Head (eye) }, injury: injury/eye }
        - {
            from: 12,
            to: 12,
            subFrom: 6,
            subTo: 6,
            name: { fr: Tête (Intellect), en: Head (Smarts) },
            injury: injury/smarts,
          }
  cues:
    fr: cicatrice membre amputé estropié bras jambe œil perdre
    en: scar limb maimed crippled severed arm leg eye
  text:
    fr: |-
      Qui survit au jet d’[Incapacité](rule/incapacitation) garde une séquelle, dont ce jet fixe la durée. Lancez {dice}d{sides} pour la situer, puis un d{subSides} pour le torse ou la tête.

      Leurs effets : [aine](injury/groin), [bras](injury/arm), [jambe](injury/leg) ; au torse, [fracture](injury/agility), [lésion interne](injury/vigor) ou [déchirure](injury/strength) ; à la tête, [balafre](injury/scar), [œil](injury/eye) ou [traumatisme](injury/smarts).
    en: |-
      Whoever survives the [Incapacitation](rule/incapacitation) roll is left with an injury, for as long as that roll says. Roll {dice}d{sides} to place it, then a d{subSides} for the torso or head.

      Their effects: [groin](injury/groin), [arm](injury/arm), [leg](injury/leg); in the torso, a [fracture](injury/agility), [internal injury](injury/vigor) or [torn muscle](injury/strength); on the head, a [scar](injury/scar), an [eye](injury/eye) or [trauma](injury/smarts).
  reading:
    fr: >-
      Les noms des séquelles sont ceux de l’application.
    en: >-
      The injuries’ names are the app’s.
  unconfirmed:
    fr: >-
      Les Handicaps que donnent la balafre et l’œil touché.
    en: >-
      The Hindrances that the scar and the injured eye give.

- id: injury/groin
  name: { fr: Aine touchée, en: Groin injury }
  chapter: harm
  origin: swade
  text:
    fr: Cette [séquelle](rule/injuries) ne modifie aucun jet ; ses suites se règlent en jeu.
    en: This [injury](rule/injuries) changes no roll; what comes of it is left to the story.

- id: injury/arm
  name: { fr: Bras invalide, en: Disabled arm }
  chapter: harm
  origin: swade
  effects: [{ type: grant, id: hindrance/one-arm, variant: major }]
  text:
    fr: Un bras ne répond plus. Vous êtes [Manchot](hindrance/one-arm) tant que dure cette [séquelle](rule/injuries).
    en: One arm is of no use. You have [One Arm](hindrance/one-arm) while this [injury](rule/injuries) lasts.

- id: injury/agility
  name: { fr: Fracture, en: Fracture }
  chapter: harm
  origin: swade
  effects: [{ type: die-step, on: [attribute/agility], steps: -1 }]
  text:
    fr: Le dé d’[Agilité](attribute/agility) perd {|effects.0.steps} cran tant que dure cette [séquelle](rule/injuries) au torse.
    en: Your [Agility](attribute/agility) die drops {|effects.0.steps} step while this torso [injury](rule/injuries) lasts.

- id: injury/vigor
  name: { fr: Lésion interne, en: Internal injury }
  chapter: harm
  origin: swade
  effects: [{ type: die-step, on: [attribute/vigor], steps: -1 }]
  text:
    fr: Le dé de [Vigueur](attribute/vigor) perd {|effects.0.steps} cran tant que dure cette [séquelle](rule/injuries) au torse.
    en: Your [Vigor](attribute/vigor) die drops {|effects.0.steps} step while this torso [injury](rule/injuries) lasts.

- id: injury/strength
  name: { fr: Déchirure musculaire, en: Torn muscle }
  chapter: harm
  origin: swade
  effects: [{ type: die-step, on: [attribute/strength], steps: -1 }]
  text:
    fr: Le dé de [Force](attribute/strength) perd {|effects.0.steps} cran tant que dure cette [séquelle](rule/injuries) au torse.
    en: Your [Strength](attribute/strength) die drops {|effects.0.steps} step while this torso [injury](rule/injuries) lasts.

- id: injury/leg
  name: { fr: Jambe abîmée, en: Injured leg }
  chapter: harm
  origin: swade
  effects: [{ type: grant, id: hindrance/slow, variant: minor }]
  text:
    fr: Vous boitez, ce qui vous rend [Lent](hindrance/slow) tant que dure cette [séquelle](rule/injuries).
    en: You limp, which makes you [Slow](hindrance/slow) while this [injury](rule/injuries) lasts.
  reading:
    fr: L’application retient le Handicap Mineur.
    en: The app applies the Minor Hindrance.

- id: injury/scar
  name: { fr: Balafre, en: Scar }
  chapter: harm
  origin: swade
  effects: [{ type: grant, id: hindrance/ugly, variant: major }]
  text:
    fr: Votre visage est marqué, ce qui vous rend [Moche](hindrance/ugly) tant que dure cette [séquelle](rule/injuries).
    en: Your face is marked, which makes you [Ugly](hindrance/ugly) while this [injury](rule/injuries) lasts.
  reading:
    fr: L’application retient le Handicap Majeur.
    en: The app applies the Major Hindrance.

- id: injury/eye
  name: { fr: Œil touché, en: Injured eye }
  chapter: harm
  origin: swade
  effects: [{ type: grant, id: hindrance/one-eye, variant: major }]
  text:
    fr: Un œil ne voit plus. Vous êtes [Borgne](hindrance/one-eye) tant que dure cette [séquelle](rule/injuries).
    en: One eye no longer sees. You have [One Eye](hindrance/one-eye) while this [injury](rule/injuries) lasts.

- id: injury/smarts
  name: { fr: Traumatisme crânien, en: Head trauma }
  chapter: harm
  origin: swade
  effects: [{ type: die-step, on: [attribute/smarts], steps: -1 }]
  text:
    fr: Le dé d’[Intellect](attribute/smarts) perd {|effects.0.steps} cran tant que dure cette [séquelle](rule/injuries).
    en: Your [Smarts](attribute/smarts) die drops {|effects.0.steps} step while this [injury](rule/injuries) lasts.

- id: rule/first-aid
  name: { fr: Premiers soins, en: First aid }
  chapter: harm
  aliases:
    [
      soigner,
      soigner une blessure,
      enlever une blessure,
      médikit,
      medpac,
      bacta,
      heal,
      heal a wound,
      treat,
      medkit,
      golden hour,
    ]
  figures: { noKit: -2, perWound: -1, success: 1, raise: 2, criticalWounds: 1, withinMinutes: 60, minutesPerWound: 10 }
  rolls:
    - { trait: skill/healing, plays: first-aid }
  cues:
    fr: bandage pansement rafistoler secourir toubib plaie trousse allié
    en: bandage patch stitch medic stim ally
  text:
    fr: |-
      Un jet de [Soins](skill/healing) réussi retire {success} [Blessure](rule/wounds), ou {raise} avec une [Prouesse](rule/raises). Il se fait à {+perWound} par Blessure du patient, et à {+noKit} de plus faute de matériel.

      - Il faut agir dans les {withinMinutes} minutes, et compter {minutesPerWound} minutes par Blessure. Chaque soigneur n’a qu’un essai. Une nouvelle Blessure ne rend pas les anciennes soignables.
      - Un [échec critique](rule/critical-failure) ajoute {criticalWounds} Blessure.
      - Les Blessures du soigneur le pénalisent aussi.
      - Une Blessure soignée suffit à sortir de l’[Incapacité](rule/incapacitation). Arrêter une [Hémorragie](condition/bleeding-out) ne prend qu’une action, avec les mêmes malus.
      - Pansements et médikit relèvent de Soins ; une cuve à bacta ou une maladie demandent les [Sciences naturelles](skill/natural-sciences) (Médecine).
      - Une [Créature artificielle](creature/construct), comme un droïde, se remet en état avec la [Réparation](skill/repair).
    en: |-
      A successful [Healing](skill/healing) roll removes {success} [Wound](rule/wounds), or {raise} with a [raise](rule/raises). It takes {+perWound} for each of the patient’s Wounds, and a further {+noKit} with no supplies.

      - Act within {withinMinutes} minutes, and allow {minutesPerWound} minutes per Wound. Each healer has one try. A new Wound does not make older ones treatable.
      - A [critical failure](rule/critical-failure) adds {criticalWounds} Wound.
      - The healer’s own Wounds count too.
      - One healed Wound is enough to end [Incapacitation](rule/incapacitation). Stopping [Bleeding Out](condition/bleeding-out) takes only an action, with the same penalties.
      - Dressings and medkits use Healing; a bacta tank or a disease calls for [Natural Sciences](skill/natural-sciences) (Medicine).
      - A [Construct](creature/construct), such as a droid, is mended with [Repair](skill/repair).
  reading:
    fr: Qui se soigne lui-même ne compte ses Blessures qu’une fois. Les malus sont ceux de la conversion ; délais et résultats viennent de SWADE.
    en: When you treat yourself, your Wounds count once only. The penalties are the conversion’s; times and results come from SWADE.

- id: rule/natural-healing
  name: { fr: Guérison naturelle, en: Natural healing }
  chapter: harm
  origin: swade
  aliases: [guérir, convalescence, récupérer de ses blessures, recover from wounds, recovery]
  figures: { days: 5, success: 1, raise: 2, criticalWounds: 1 }
  circumstances:
    - { id: natural-healing, name: { fr: Guérison naturelle, en: Natural healing }, scope: purpose }
  rolls:
    - { trait: attribute/vigor, plays: natural-healing, name: { fr: Guérir, en: Heal naturally } }
  cues:
    fr: cicatriser repos lit jour semaine hôpital
    en: rest bed day week hospital
  text:
    fr: |-
      Tous les {days} jours, un blessé lance sa [Vigueur](attribute/vigor) : un succès lui retire {success} [Blessure](rule/wounds), une [Prouesse](rule/raises) {raise}. Un [échec critique](rule/critical-failure) en ajoute {criticalWounds}.

      [Guérison rapide](edge/fast-healer) facilite ce jet et raccourcit l’attente.
    en: |-
      Every {days} days, a wounded character rolls [Vigor](attribute/vigor): a success removes {success} [Wound](rule/wounds), a [raise](rule/raises) {raise}. A [critical failure](rule/critical-failure) adds {criticalWounds}.

      [Fast Healer](edge/fast-healer) makes the roll easier and the wait shorter.
