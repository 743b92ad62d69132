/** What the search knows of French and English. Every word is in lower case, without accents. */

const list = (words: string): string[] => words.trim().split(/\s+/);

/** Each line is `words: meanings`. */
const table = (lines: string): [word: string, meanings: string[]][] =>
  lines
    .trim()
    .split("\n")
    .flatMap((line) => {
      const [words = "", meanings = ""] = line.split(":");
      return list(words).map((word): [string, string[]] => [word, list(meanings)]);
    });

/** Typed in haste, with no apostrophe or by ear. */
const CONTRACTIONS = `
  cest cetait jai jen jy jpeux jsuis quil quils quelle quon quun quune quest kesako sil nest nai ya koi kan pk pq cb
  whats hows whos wheres thats theres im ive hes shes youre theyre isnt havent u ur`;

/** They ask what a thing is, which its entry tells anyway. */
const DEFINING = "signifie signifient signification definition explique expliquez expliquer define meaning explain";

export const STOP_WORDS = new Set(
  list(`
    ${CONTRACTIONS} ${DEFINING}
    a ai alors au aussi aux avait avec avoir avons c ca ce cela celui ces cet cette combien comment d dans de depuis des
    doit dois donc dont du elle elles en est et etait etre faire fais fait faut il ils j je l la le les leur leurs lui m
    ma mais marche me mes moi mon n ne nos notre nous on ont ou par peut peuvent peux pour pourquoi possible puis qu quand
    que quel quelle quelles quelqu quels qui quoi s sa se sert ses si son sont suis sur t ta te tes ton tres tu un une va
    vais veut veux voudrais vous vraiment y fonctionne fonctionnent
    aimerais aurait beaucoup bon car chez comme deja ensuite essaie essaye essayer etais eu faudrait fasse genre ici juste
    lorsque parce pendant plutot pourrais pourrait prefere pris puisque quelque sera serait soit sommes super toi vers veulent
    viennent viens vient voudrait voulons
    already anything anyway as because came come comes during gonna guess haven hey isn kind let like lot maybe might must
    now ok okay please pretty rather since those tried tries try trying unless wanna whether
    about actually also am an and any anyone are at be been being but by can could did do does doing for from get gets
    getting got had happen happens has have he her him his how i if in into is it its just ll many much my of onto or our
    re really s she should so some somebody someone something still than that the their them then there these they this to
    us ve want wants was we were what when where which while who why will with work works would you your`),
);

/** An entry that only mentions a thing does not answer a question about its price or its weight. */
export const FIGURE_WORDS = list("prix cout coute tarif pese price cost weigh");

export const ASKING_WORDS = list(`
  acheter regle jouer jet bonus malus prendre prends donne utiliser besoin temps mettre passe pas plus
  sans tout tous bien personnage perso type gars mec truc moyen droit rien change arrive savoir
  buy rule play roll penalty take make give use need go long time not no don doesn without up down out off all
  character mean guy thing way put went took keep end change know whole`);

/** Turns of speech whose words would mislead, each with what it stands for. */
export const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/\b(du coup|quand meme|en train d|tout de suite|du tout|sous le coup|right now|at all|figure out)e?\b/g, ""],
  [/\b(coup de (main|pouce)|(lend|give)( \w+)? a hand)\b/g, "aider help"],
  [/\bveu(t|lent) dire\b|(?<=\bwhat do.*)\bmean\b/g, ""],
  [/\b(i|you|we|they) dont\b|\b(cant|doesnt|didnt|wont)\b/g, "not"],
  // "As" is also a verb, and an English word.
  [/\b(un|des|les) as\b(?! d[eu]\b)/g, "aces explosif"],
  [/\b(d?\d+)['’]?s\b/g, "$1"],
  [/\b(two|deux|2|both|pair of|paire de) (1|ones)\b|\b1 (et|and) (un |a )?1\b/g, "double 1"],
  // Neither the black token nor the Dark Side.
  [/\b(dans le|fait( tout)?|nuit) noire?\b/g, "eclairage"],
  [/\b(in the|it['’]?s|is|too) dark\b(?! side)/g, "darkness"],
];

export const NUMBERS = new Map(
  table(`
    zero: 0
    one: 1
    two deux: 2
    three trois: 3
    four quatre: 4
    five cinq: 5
    six: 6
    seven sept: 7
    eight huit: 8
    nine neuf: 9
    ten dix: 10
    eleven onze: 11
    twelve douze: 12
    twenty vingt: 20
    first premier premiere 1er 1re 1ere: 1st
    second seconde deuxieme 2e 2eme: 2nd
    third troisieme 3e 3eme: 3rd
    fourth quatrieme 4e 4eme: 4th
    fifth cinquieme 5e 5eme: 5th`).map(([word, [digits = word]]) => [word, digits]),
);

/** Everyday words and irregular forms, with the words that rule texts use for them. */
export const PLAIN_WORDS = /* @__PURE__ */ table(`
  ami amie pote copain coequipier equipier camarade compagnon collegue: allie
  friend buddy teammate mate comrade companion partner: ally
  ennemi adversaire mechant: ennemi adversaire cible
  enemy opponent foe guy: foe enemy opponent target
  flingue pistolet fusil blaster: arme
  gun pistol rifle blaster sword blade: weapon
  vaisseau speeder voiture moto chasseur navette cargo: vehicule vaisseau
  ship speeder car bike starship spaceship shuttle freighter: vehicle ship
  monstre bete bestiole animal: creature monstre
  monster beast animal: creature monster
  sbire figurant stormtrooper trooper mook minion goon: extra
  chaise bouteille tabouret caillou tuyau: improvisee objet
  chair bottle stool pipe: improvised object
  rocher caisse boulder rock crate: objet object
  toit falaise balcon etage precipice: chute hauteur
  roof ledge cliff balcony: fall height
  tomber chuter: chute tomber
  fell fallen: fall
  ran: run
  shot: shoot
  threw thrown toss: throw
  drew drawn pull unholster: draw
  broke broken bust: break
  caught: catch
  seen saw: see
  stole stolen: steal
  bitten: bite
  angry: anger
  eteins: eteindre
  vois voit: voir
  tiens tient: tenir
  jette: jeter
  apercoit apercoive: apercevoir inapercu
  held: hold
  hid hidden: hide
  spent: spend
  lost: lose
  slept asleep: sleep
  fought: fight
  flew flown: fly
  swam: swim
  froze frozen ice snow: cold freezing
  burnt: burn
  bled blood: bleeding
  died dies: die death dead
  meurs meurt crever: mourir mort
  cours court: courir course
  sors sort: sortir
  perds perd perdu: perdre
  sang saigne: saigner hemorragie
  neige glace geler glacial: froid
  manger mange bouffe vivres: faim nourriture
  eat ate eaten food: hunger food
  boire bois: soif
  drink: thirst
  dormir dormi dors: sommeil dormir
  respirer souffle oxygene: respiration air
  breathe oxygen underwater: breath air
  peur effraye terrifie trouille panique: terreur peur
  scared afraid frightened terrified scary panic: fear
  planque cache abrite: couvert cacher
  dark: darkness
  obscurite sombre penombre: eclairage obscurite
  soigner guerir recoudre panser: soigner soins guerison
  patch bandage cure mend: heal treat
  hurt injured injury harm: wound damage
  blesser: blessure degats
  taper cogner frapper: attaquer frapper
  punch kick strike stab swing: attack hit melee
  poing: nues
  fist fists barehanded: unarmed
  rater louper foirer manquer: echec rater echouer
  miss botch fail: failure miss fail
  reussir: succes reussite
  succeed: success
  enlever retirer virer supprimer debarrasser: enlever retirer
  rid clear: remove
  recuperer: enlever
  recover: remove
  persuader persuade: persuasion
  percevoir: perception
  naviguer: navigation
  survivre survive: survie survival
  augmenter monter ameliorer: augmenter
  increase improve upgrade: raise
  acheter payer prix cout coute tarif: cout prix credits
  buy pay price cost: cost price credits
  pese: poids
  weigh: weight
  thune fric sous: argent credits
  pas aucun aucune: sans
  not no don doesn lack: without
  further farther far: range far
  loin: portee distance loin
  big large huge: size large
  gros grand enorme: taille grand
  bigger: large
  smaller tiny: small
  twice: two
  alone own itself: natural
  seul: naturelle
  crit: critical
  fumble: critical failure
  dmg: damage
  mj: maitre mj
  dm: gm
  perso pj: personnage
  benny bennies bennie: token jeton
  armor: armour
  defense: defence
  maneuver: manoeuvre
  sort spell: pouvoir power`);
