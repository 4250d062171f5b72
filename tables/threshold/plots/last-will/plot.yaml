# The timeline, which holds in every fork:
#   Thirty years ago the founder tried his agent on himself. All the firm's stock has been cut from him since.
#   Last spring the survivors gave blood at the firm's van, and matched him.
#   day-40  He makes the will, and the lock on the way out is finished.
#   day-6   The culprit kills him in his sleep. He is put in the casket, which is plumbed into the house.
#   day-5   The solicitor posts the invitations.
#   day-4   He wakes, and begins to grow along the pipes. He talks and listens, but nobody dares say so outside.
#   day-2   The funeral tea. He seals the house, gets into the urn, looses the stock and kills all three suspects.
#   day-1   The solicitor dies, with one crest. No handout is later than this.
#   day     The survivors arrive at eight.
summary: A breeder of living weapons has died, after a fashion, and his will has locked the house
years: 1984-2001
sites: [mansion]
months: [1, 2, 10, 11, 12]
notes: [corpses, body horror, confinement, needles, animals]

forks:
  culprit: [son, doctor, housekeeper]
  weakness: [gong, herb, waltz]
  twist: [ring, arms, ear]
  puzzle: [motto, birthday, order, path]

facts:
  sir: "Sir {founder.first}"
  firm: "{founder.last} Bloodstock"
  nth: {fork: length, long: fourth, else: third}
  deed:
    fork: culprit
    son: "his son {son.first}, deep in debt, smothered him"
    doctor: "{doctor.formal}, wanting the body, overdosed him"
    housekeeper: "{housekeeper.formal}, avenging her nephew, poisoned him"
  catch:
    fork: twist
    ring: His ring, which is part of its key, also grafts whoever wears it.
    arms: The two crests that open it must go in upside down.
    ear: "He spies on the party through an ear grown on his granddaughter, {heir.first}."
  set:
    fork: twist
    arms: Once the ring is in and both crests are upside down,
    else: Once all three are in,
  respite:
    fork: weakness
    gong: but each stroke of the gong stops him for a round.
    herb: but each dose of blue herb down a drain stops him for a round.
    waltz: but not while the musical box plays.
  engraved:
    fork: twist
    ring: "Engraved: “Wear the ring, and insert the finger.”"
    arms: "Engraved: “Bear my arms as befits me.”"
    ear: "Engraved: “I shall hear of this.”"

title:
  pick:
    - Last Will
    - Of Sound Mind
    - In Equal Shares
    - The Residue
    - Signed, Sealed
    - No Flowers, by Request
    - Survived By
    - Death Duties
    - "Probate at {place}"
    - In the Presence of Witnesses

blurb:
  pick:
    - >-
      {sir} {founder.last} bred things for governments. Now he is dead, and you have been asked to {site} to witness his
      will. It should take ten minutes. He has left you something, and he would like to hand it over himself.
    - >-
      The funeral was two days ago and none of the cars has left. The radiators at {site} are at blood heat. There is
      one way out, it has four thousand moving parts, and the last piece of its key is on the dead man’s finger.
    - >-
      They say that you can’t take it with you. The founder of {firm} took legal advice, and has decided not to go.

truth: >-
  {sir} {founder.last} made his own flesh grow without stopping. From cuttings of it his firm, {firm}, breeds living
  weapons, and makes a serum that keeps four hundred patients alive. On {day-6.date} {deed}. He woke in his casket and
  grew into the plumbing, from which he puts out feelers. At the funeral he got into the tea, and made zombies of the
  mourners. Now he wants young bodies, and the survivors’ blood matches his. He has asked them to witness his will with
  a pen that injects a graft of him. Whoever signs turns into him within a year. He has sealed the house, but the law
  says that witnesses must be free to go. So there is one way out, through an absurd clockwork gate: the great lock.
  {catch}

goal:
  text: >-
    They need the will and boar crest from {vault.ref}, and the pigeon crest from {at.solicitor.ref}. Then comes the
    last act: the will makes him open his casket in {lair.ref}, and they take the ring off his finger. Crests and ring
    open the great lock, the way out from {exit.ref}.
  needs: [will, boar_crest, pigeon_crest]

opening:
  pick:
    - >-
      A solicitor has asked you all to witness the will of {sir} {founder.last}, the arms breeder: good fee, shooting
      next day, bring guns. At eight at night on {day} you step into {site}. Steel drops over door and windows. A
      recorded voice says, “Clause one. Fetch my will from {vault}, bring it to me in {lair}, and sign. Clause two.
      Objectors may leave by {exit}, on producing two crests and my ring.”
    - >-
      The letter offered you and your friends a month’s pay to witness a will, and advised coming armed, “on account of
      the livestock”. It is eight at night on {day}. As you enter {site}, shutters slam all round it. “I am the late
      {sir} {founder.last},” says a radiator. “My will is in {vault}. Sign it before me in {lair}. Or find two crests,
      take my ring, and leave by {exit}. Do try.”

clock:
  advances: >-
    Mark step 1 after the opening. Add one at the first lock opened, one on first seeing the casket, one on taking the
    will, and one for every {nth} loud or slow action. A whole gunfight is one loud action.
  steps:
    - Every pipe knocks, seventy to the minute. The metal is warm.
    - "“Clause five. Breakages will be charged.” Feelers start to come out of the pipes."
    - He reads out each survivor’s name, weight and blood group.
    - The taps run pink, and clot. Small fingernails are coming through on the radiators.
    - "“Clause nine. Economies.” Lights fail: −1 to checks without a flashlight."
    - Midnight. From now on a feeler strikes in every room entered, bar the safe room.

endings:
  - name: Wound up
    text: >-
      If they kill him by draining the casket, and leave, the firm fails by Easter. The serum runs out in June. His
      granddaughter {heir.first}, a patient, sends them the obituary of each of the others, until somebody sends hers.
  - name: A going concern
    text: >-
      If they leave him alive, the firm collects him at dawn. The four hundred live. Next year its armoured boars are on
      the news, in a school abroad. The survivors are sent a hamper.
  - name: Equal shares
    text: >-
      If all sign, or all fall and he guides their hands, the doors open. Within a year they share one signature and a
      liking for kippers. Anyone grafted alone goes the same way.

advice:
  - name: No way out
    text: >-
      Armour plate covers every outer door and window, and railings cage any open ground. The telephone rings only in
      the casket. Nothing forces or picks the great lock, and no other lock’s key or crest fits it. Say so without a
      roll. The will is written on his own skin, and heals if burnt or torn.
  - name: What is loose
    text: >-
      He has let out the firm’s weapons: needle-beaked pigeons called couriers, and armoured boars called bailiffs. If
      these pages give no numbers for one sort, it has gone back to its pens. Whoever drinks the tea or the tap water
      is only Poisoned: a zombie takes hours to brew. Bites pass nothing on.
  - name: The hard choice
    text: >-
      Every weapon that the firm sells is cut from him. So is Perennin, the serum that keeps his granddaughter
      {heir.first} and four hundred others alive. It cannot be copied, and does not keep. In the last act they can kill
      him and end both, or leave him and keep both. {heir.first} tells them this, or else he does.
  - name: Who killed him
    text: >-
      He slept through it. He has since killed all three suspects (his son, doctor and housekeeper), but none confessed,
      and he cannot read papers from a pipe. He asks the party, but will take the answer only face to face, once the
      casket is open. Naming the culprit then, with one piece of evidence, takes 1 AP. He spends his next turn cutting
      the culprit out of the will instead of attacking. It works once.
  - fork: twist
    ring:
      name: The ring
      text: >-
        The great lock is engraved with an order to wear the ring, which is a trap. A needle inside the ring grafts
        whoever wears it, unless the finger comes off within a minute (2 HP). Anyone who asks to look inside finds the
        needle with Search DC 6. The lock works just as well with the ring on a candle, a carrot or a dead finger.
    arms:
      name: Arms reversed
      text: >-
        The great lock takes the crests either way up, but a dead man’s coat of arms is shown upside down. Set upright,
        they make it play for a round, puff gas at everyone (Poisoned) and spit them out, to be set again. History DC 8
        recalls the custom, if anyone asks. After one mistake he gloats, and gives it away.
    ear:
      name: The ear
      text: >-
        Unknown to {heir.first}, an ear has grown between her shoulder blades. If she has heard their plans, he
        surprises them when the casket opens, and the first use of his weakness fails. A blue herb withers it; a thick
        coat deafens it. If they stage a false plan for it, he loses his first turn.

finale:
  - name: The reading
    text: >-
      The casket in {lair.ref} opens when they choose to show him the will, and stays open. He fills it like dough in a
      tin, and one clean hand offers a pen with a needle for a nib. He will talk for as long as they like. When anyone
      refuses, strikes him, tears the will or reaches for the ring, he attacks.
  - name: If anyone signs
    text: >-
      Any mark with his pen grafts them for good, even a false name, and he accepts no other pen. They feel well, and
      play on as themselves tonight. He does not Lash them, but opens no door until all have signed. {heir.first} is not
      a witness, and is not asked.
  - name: The ring
    text: >-
      He has one Lash a turn for each survivor, up to three. Once a round, someone next to him may spend 2 AP to wrench
      at the ring: Athletics DC 10. Failure costs 1 HP, and the third try always works. At 0 HP he lets it drop, but
      does not die. Tell them that the pipes which feed the casket have taps, and that he keeps glancing at them.
      Shutting one takes 2 AP and Field Crafting or Bioengineering DC 8. He gasps, baring his heart: attacks that round
      use thresholds 3/6/9. There is always another tap. If they flee, he waits with the lid up.
  - name: The drain
    text: >-
      Once the ring is off he goes slack, and only talks until the great lock plays. The ring fits a drain cock on the
      casket. One twist, with no check, and he will be dead by morning, past all help. Clause twelve obliges him to
      point this out. Then he starts naming the four hundred, and their children. Draining him cures no graft. They must
      choose before the great lock performs, for it keeps the ring.
  - name: The great lock
    text: >-
      At the way out from {exit.ref}, each crest and the ring take 1 AP to set. {set} it performs
      for three rounds, and cannot be hurried. First a brass boar is hunted round the frame, and one zombie for every
      two survivors comes to the music. Next twelve pigeons lay twelve eggs, and a feeler strikes. Last a tin {sir} is
      crowned by Science, and the real one flails from the drains: one Lash at each survivor. He does this even if
      drained or at 0 HP, {respite} Then the gate opens. All can leave without a
      check, with {heir.first} and the fallen. It shuts behind them.

showdown: {rounds: 3, foes: zombie, each: 0.5}

timeline:
  - {name: Last spring, text: "The survivors give blood at the firm’s van. All match."}
  - {name: "{day-40.short}", text: "He makes his will. The great lock is finished."}
  - {name: "{day-6.short}", text: "He is killed. Next day the invitations are posted."}
  - {name: "{day-4.short}", text: "He wakes, and starts along the pipes. The household dare not tell the guests."}
  - {name: "{day-2.short}", text: "The funeral tea. He gets into the tea, seals the house and kills the suspects."}
  - {name: "{day-1.short}", text: "The solicitor finds one crest, and is killed by the firm’s animals."}

cast:
  founder:
    job: Founder of the firm
    title: Sir
    sex: male
    ages: 84-91
    about: Began with pigs and pigeons. Thirty years ago he injected himself, to save paying a volunteer.
    fate: Legally dead, and thriving in {lair.ref}.
  son:
    job: His son
    sex: male
    kin: founder
    ages: 52-57
    about: Deputy chairman for twenty years, and never given a key.
    fate:
      fork: culprit
      son: Dead in {at.killer.ref}. He smothered his father with a cushion.
      else: Dead in {at.innocents.ref}. He wished his father dead, but did nothing.
  heir:
    job: His granddaughter
    sex: female
    kin: founder
    ages: 24-31
    about: A piano tuner, and {son.first}’s niece. Comes weekly for her serum.
    fate: Alive in {hideout.ref}. She does not drink tea, and so is not a zombie.
  doctor:
    job: His physician
    title: Dr
    sex: female
    ages: 38-47
    about: Cut the firm’s supply of flesh from him every Monday, and was allowed to publish nothing.
    fate:
      fork: culprit
      doctor: Her body is in {at.killer.ref}. She killed him with morphine.
      else: Throttled in {at.innocents.ref}, though she did no harm.
  housekeeper:
    job: Housekeeper
    title: Mrs
    sex: female
    ages: 67-72
    about: Grew the herbs. Her nephew Wilf died as live bait for the firm’s boars.
    fate:
      fork: culprit
      housekeeper: Lies dead in {at.killer.ref}. She put foxglove in his broth.
      else: Lies in {at.innocents.ref}, wrongly suspected.
  solicitor:
    job: Solicitor
    title: Mr
    sex: male
    ages: 59-65
    about: Insisted on a way out. The will leaves the witnesses “my person”, which he took to mean ashes until yesterday.
    fate: Got as far as {at.solicitor.ref}, and died with the pigeon crest.

survivor:
  who: heir
  in: [hide]
  see:
    pick:
      - A **young woman** in funeral black is hammering a cork into a pipe.
      - A **woman** in a black frock and wellingtons holds a finger to her lips.
      - A living **woman** in black sits among empty soda siphons, with a poker across her knees.
  detail:
    pick:
      - "{heir.first} {founder.last} has drunk nothing from a tap in two days. She has 4 HP, street wear and Dodge 1, and will not fight. She offers a green herb from her buttonhole."
      - "This is {heir.first}, the granddaughter (4 HP, street wear, Dodge 1, no attacks). She asks whether they have signed anything. If not, they may have the green herb that she was saving."
      - "“You’ll be the witnesses. I’m so sorry.” {heir.first} {founder.last} has 4 HP, street wear and Dodge 1, and keeps out of fights. Her handbag holds a tuning fork and a green herb."
  wants: To come along, and to get out. She will not say what should become of her grandfather.
  voice: Dry, and names the pitch of noises. “B flat. That’s him in the hot pipe. He goes sharp when he’s pleased.”
  knows: He is awake, and opens the casket only for the will. He cannot get into {safe}. The solicitor went towards {at.solicitor} with a crest. She knows no codes, nor who killed him.
  hides:
    fork: twist
    ear: That she needs his serum to live, until she sees them ready to kill him. Also, her back has itched for a month.
    else: That she needs his serum to live. She tells them when she sees that they are ready to kill him.

creatures:
  zombie: A mourner or servant who drank the funeral tea. A thread of {sir} keeps the muscles going, and some of the manners.

threat:
  role: boss
  creatures: parent stock
  name: "{sir}"
  lair: origin
  see:
    pick:
      - A steel **casket** as big as a van stands here, with pipes running from it.
      - Forty copper pipes meet in a riveted **casket**, which creaks as it breathes.
      - Wreaths are wilting on a huge, warm **casket**, plumbed in like a boiler.
  detail:
    pick:
      - "{sir} presses an ordinary hand to its porthole, to show the ring. “Have you brought the will?” Nothing opens or harms the casket until they show it. Then see the last act."
      - "Behind a porthole, something pink drums four manicured fingers. One wears the ring. {sir} declines to open without the will, and the plate is proof against anything. Showing it to him starts the last act."
      - "A ringed hand wipes the porthole from inside. “No will, no interview,” says {sir}, from several places. The lid cannot be forced or pierced. Showing him the will starts the last act."
  about: >-
    Two tons of him, in a casket and a mile of pipe. He is courteous, stingy and never off the subject. He wants them
    alive, and leaves the fallen alone.
  weakness:
    fork: weakness
    gong: >-
      The gong from {at.tool.ref} makes him gape for his dinner. No other has the note. Striking it takes 1 AP. His
      heart shows that round, so attacks use thresholds 3/6/9, and on his next turn he has one Lash at most. It also
      sends a feeler home. It cracks after four strokes.
    herb: >-
      Blue herb withers him, as it does any poison. A syringe of it is in {at.tool.ref}. Squirting it into any pipe in
      his room takes 2 AP and no check. He loses 5 HP, and one Lash a turn for good (never the last). The syringe holds
      two doses; a blue herb makes another.
    waltz: >-
      His wife’s musical box, from {at.tool.ref}, takes 1 AP to start, and plays for two rounds. Unless hurt, neither he
      nor a feeler attacks. He holds out his hand to dance, so pulling off the ring is DC 6 and failure is free. It
      plays twice. No other tune will do.
  procedure: >-
    He never moves, and nothing harms him until the will opens the casket. He hears loud noises, and talks from any pipe
    or drain. From step 2, a feeler (a long pink arm) comes out of one at each new step and each loud action, whatever
    locks lie between. It makes one Lash at the noisiest survivor, and is gone before it can be hit. He cannot enter
    {safe.ref}, whose pipes are lead.
  signs:
    - pick:
        - see: A black-edged **card** on a stand lists your names, with a weight after each.
          detail: The weights are right, as of last spring’s blood donation. The card is damp, and a wet line as wide as a thumb leads from it to the nearest grating.
        - see: A length of **pipe** has been given a black armband.
          detail: It is as warm as a wrist, and has a pulse. If anyone keeps hold, the pulse slows until it matches theirs, and something inside says, “Oh, very good.”
        - see: Crystal **sherry glasses** wait on a tray, one for each of you.
          detail: They were poured a minute ago, by something that dripped all the way back to a drain. The level is exactly the same in each, and mean.
    - pick:
        - see: Fine white **hair** is growing from the joint of a pipe.
          detail: It has been parted on the left and dressed with bay rum, as in every portrait of {sir}. Pull one, and the plumbing yelps all over the house.
        - see: A brass **heating grate** lifts a quarter of an inch, and settles, and lifts.
          detail: The breath smells of kippers and peppermint. Drop anything down, and it is handed back. Money is kept.
        - see: A brass **tap** has a drip hanging from it that never falls.
          detail: The drip has a pale blue iris. It looks each survivor over, teeth first, as {sir} used to look at pigs. Then it is sniffed back up.
    - pick:
        - see: A **footman’s tailcoat** has been pulled halfway down a three-inch drain.
          detail: The footman went first. His buttons have been sent back up and stacked, since they belong to the house.
        - see: One **signature** has been written on the floor some two hundred times.
          detail: It is {sir}’s, done in pink by something without bones that came out of a pipe. The early ones are a yard long. The last would pass at a bank.
        - see: A burst **pipe** has healed, with a ridge of shiny scar.
          detail: Someone took a hatchet to it. The hatchet is inside the scar, along with a shirt cuff. A bill for the damage has been tucked under the cufflink.

revelations:
  bequest: The will leaves {sir} himself to the witnesses. Whoever signs with his pen will turn into him.
  culprit:
    fork: culprit
    son: "{son.first} smothered his father with a cushion, to pay his debts."
    doctor: "{doctor.formal} killed {sir} with morphine, to get his body for her research."
    housekeeper: "{housekeeper.formal} put foxglove in {sir}’s broth, because of what he did to her nephew."
  weakness:
    fork: weakness
    gong: At the sound of the dinner gong he gapes, and bares his heart.
    herb: Blue herb, put into his pipes, withers him.
    waltz: His late wife’s musical box makes him stop, and hold out his hand.
  twist:
    fork: twist
    ring: The ring has a needle in it and must not be worn. The lock will take it on anything shaped like a finger.
    arms: The crests must be set in the great lock upside down, or it gives off gas.
    ear: "{sir} has grown an ear on {heir.first}’s back, and hears whatever she does."

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, motto: motto, birthday: birthday, order: order, path: path}
  source:
    fork: puzzle
    motto: the family bookplate
    birthday: the annuity list
    order: the list of keepsakes
    path: the herb bed plan
  who: [son, heir, doctor, housekeeper, solicitor]
  things: [tureen, stuffed pike, hip bath, barometer, fish slice, croquet set, umbrella stand]
  sayings:
    - What we breed we keep for ever
    - Blood will tell if properly asked
    - Nothing of mine shall go to waste
    - The root outlives every branch it feeds
    - I am continued on another page
    - Good stock never leaves the family
