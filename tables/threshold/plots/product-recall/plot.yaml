# The timeline, which holds in every fork:
#   Six years ago the parent comes in about her veins, and Benway keeps her. Her husband is told that she died.
#   A year ago the survivors, forty other patients and the nurse each have a mole removed, and a graft put in.
#   day-12  Benway finds its reason for a recall. The first notices go out on day-9.
#   day-6   The surgeon starts cutting grafts out. By day-3 he has done twenty, and closed none.
#   day-5   The pharmacist brews the draught for the nurse, who wakes on day-4 without her year, and is sent away.
#   day-3   The pharmacist writes a warning on the survivors' notices, and posts them.
#   day-2   The parent uses the other patients to kill the staff. Their grafts wake. No staff handout is later than this.
#   day-1   The last of the forty arrives, a day late, and hides.
#   day     The survivors arrive at nine. Benway's van is due at about midnight.
summary: Last year’s minor operation has been recalled, and the woman it was cut from does not want to let you go
years: 1987-2002
sites: [clinic]
months: [2, 3, 4, 9, 10, 11]
notes: [body horror, corpses, gore, drugs, confinement]

forks:
  fault: [unstable, sold, letters]
  weakness: [prisms, gas, jam]
  twist: [plate, twins, receipt]
  puzzle: [order, motto, sequence, cipher]

facts:
  mrs: "Mrs {parent.last}"
  son: {pick: [Martin, Colin, Stephen, Graham, Neil]}
  why:
    fork: fault
    unstable: One graft has gone off by itself
    sold: A buyer now wants the grafts without their hosts
    letters: She has been using sleeping patients to write for help
  catch:
    fork: twist
    plate: Benway has put a false recipe on the still.
    twins: Everyone has two grafts, and needs two cups.
    receipt: Even the cured are hunted, unless they hand in their graft and get a receipt.
  recipe: {fork: twist, plate: "white, green, red", else: "white, green, blue"}
  written_off:
    fork: twist
    receipt: Each has a receipt, and wonders what for.
    else: Benway’s detectors find nothing, and it writes them off.
  wrong:
    fork: twist
    plate: The last chick will also take red, as its plate says, and spoil the brew.
    else: They spit out a wrong one.
  last_check:
    fork: twist
    plate: The red brew frees nobody.
    twins: One cup is not enough to get past it.
    receipt: The returns box is here, and posting a graft takes 1 AP.
  kept:
    fork: fault
    unstable: It will go off within three years, without warning, so they can never again sit in a room with anyone.
    sold: The buyer has paid for it, and his collectors will never be more than a town behind.
    letters: It will not go off, but their nights are hers. They wake with sore feet, at her old front door.

title:
  pick:
    - Product Recall
    - With or Without the Packaging
    - A Minor Procedure
    - Return to Manufacturer
    - No User-Serviceable Parts
    - A Year’s Guarantee
    - Day Cases
    - Something You Should Bring Up
    - "The Pelican at {place}"
    - Taken from Life

blurb:
  pick:
    - >-
      It took twenty minutes, and there was a biscuit afterwards. You have had a wonderful year. Now {site} has written to
      say that something was left inside you, that it is theirs, and that you need not trouble to bring a change of clothes.
    - >-
      Lately you have been taking sugar, which you never did, and humming a tune that you do not know. This morning a recall
      notice came from {site}. The serial number is the one that has come up under your scar.
    - >-
      For twelve months you have never once felt alone. Tonight, in {place}, you are going to meet the reason. She knows
      everything about you, she loves you anyway, and she would rather you did not go out again.

truth: >-
  The drug firm Benway kidnapped a patient, {mrs}, and grew her until she filled {lair}. A year ago it secretly planted a
  piece of her, a graft, in each survivor and some forty others. The grafts are weapons: if one wakes, its host swells and
  bursts. While it sleeps, {mrs} shares the host’s senses and can borrow their body, and she has come to love them all.
  {why}, so Benway has recalled them. Its surgeon killed twenty people cutting them out. Two days ago {mrs} used the
  waiting patients to kill the staff. She means to keep the party safe here for ever, and Benway’s men come at midnight.
  The clinic’s pharmacist, now dead, wrote to the party about a herbal draught that makes a host cough the graft up. It also
  wipes out the past year’s memories. {catch}

goal:
  text: >-
    Get the herbs from {vault.ref}. Find the silver egg in {at.pharmacist.ref}: it unlocks the Pelican, a bird-shaped
    still in {lair.ref}. Brew the draught there, drink, and leave by {exit.ref}.
  needs: [herbs, egg]

opening:
  pick:
    - >-
      A year ago you all had a mole removed at {site}. Today came a recall notice: Benway wants its implant back, “with or
      without the packaging”. The pharmacist has written on it. “It is a weapon. Come at nine, armed. Herbs will bring it up.
      They are in {vault}, the still is in {lair}, and I have its key.” It is nine on {day}. Nobody is at the desk. One of you
      turns to the door, and cannot lift a foot. “There you are,” says your own mouth.
    - >-
      It was a free offer, so you went together: one mole each, at {site}. A year on, something has turned over under the
      scar, and Benway has recalled it. Across each notice is a scrawl from the pharmacist. “It’s a weapon, and they won’t sew
      you up. I can brew it out. The herbs are in {vault}. My still is in {lair}, and I carry its key. Bring guns.” At
      nine on {day} you step inside.
      Your own hand reaches back, and gently shuts the door.

clock:
  advances: >-
    Each step is half an hour, from nine. Step on when they meet {patient.first}, first go downstairs, take the egg and take
    the herbs. Also step on for every third fight, loud action or slow action.
  steps:
    - She speaks through one survivor’s mouth. “You’ve not had your tea. I’d have tasted it.”
    - She borrows a hand, and strokes another survivor’s hair with it.
    - Their hearts fall into step. Her fright now costs whoever is in front 1 AP as each fight starts.
    - She borrows a hand, unloads its gun, and says, “You won’t need that.”
    - Each scar opens a little. A white root feels about for the nearest pipe.
    - Midnight. Benway’s van draws up at the front, with twelve armed men and a crate of jars.

endings:
  - name: Discharged
    text: >-
      Those who drank have until they sleep. Give each player one postcard to write to themselves. They wake thinking that
      it is a year ago. {written_off}
  - name: Retained
    text: Anyone carried out with a graft keeps their year. {kept}
  - fork: twist
    plate:
      name: As directed
      text: Whoever drank the red brew and no other is a carrier by morning, and feels a great wish to catch a bus.
    twins:
      name: One left
      text: Whoever drank only once loses the year and keeps a graft, with no idea why they are humming.
    receipt:
      name: Second notice
      text: Whoever drank but has no receipt forgets the danger overnight, and opens the door to two polite men with a knife.
  - name: Home
    text: >-
      If all fall, she plumbs them in beside her. If Benway’s men find them first, they are opened, and she feels it with them.

advice:
  - name: No way out
    text: >-
      Within a hundred yards of her, a graft will not let its host leave, even if she is felled. Legs lock at any outer
      door, window or fence, and hands put down telephones. There is no roll. Only the cured can go, or carry anyone out,
      and only by the shutter in {exit}: the other doors have no handles inside. Cutting out a graft kills the host.
  - name: The other patients
    text: >-
      Those whom she used to kill the staff are swollen “carriers”: the strain woke their grafts. Those who died in surgery
      are zombies. Grafts loose from their jars are “cultures”. She can steer none of them.
  - name: Benway’s men
    text: >-
      One step after midnight they enter {start}, too many to fight. They search a room whenever the party moves,
      but not hers, nor {exit}, as no host can leave. Slipping past is Stealth DC 8, or 2 HP to break free.
  - name: The hard choice
    text: >-
      Whoever drinks forgets everything since the operation, when they next sleep. Ask each player early on for the best thing
      that happened this year. If they have not learned the price by the last act, she tells them. {patient.first}
      {patient.last}, the patient in hiding, will not drink: his dead son came home this year. They can force him, slip it
      into his flask, carry him out as he is, or leave him to Benway.
  - fork: twist
    plate:
      name: The recipe
      text: >-
        Benway changed the Pelican’s plate to say red. The true third herb is blue. The red brew steams pink, and Pharmacy
        DC 8 shows that it is wrong. A cup does {hurt.light}, and the graft starts to swell: say so. There are herbs
        enough to brew again, in two more rounds, and the true draught still cures.
    twins:
      name: The second graft
      text: >-
        The surgeon put in a spare, which lies low when the first comes up. After one cup, a survivor still hums
        her tune, she still sees by them, and their legs still lock at the shutter. A second cup cures, with no check.
        There is plenty, if they think to bring the
        jug. If not, someone must go back for it, and face a round of her attacks.
    receipt:
      name: Proof of return
      text: >-
        Benway goes by its paperwork, and will cut open anyone not signed off. Each graft must be caught as it crawls to her
        (1 AP, no check) and posted in the returns box in {exit.ref}, which prints a receipt. If one reaches her, she
        gives it back when asked kindly (Persuade DC 8). Snatching it back draws a round of her attacks.

finale:
  - name: The Pelican
    text: >-
      In {lair.ref}, setting the egg in the nest takes 1 AP. The wings unlock, and three silver chicks gape. Each is fed
      one herb, for 1 AP: white quitwort, green, then blue. {wrong} A pinch of each will do, even from a herb
      that was used for healing. {mrs} pleads through each survivor’s mouth in turn, naming the best thing in their year.
      “I’ll have nothing to look at. Not ever.” No promise talks her round. When the third beak shuts, she attacks. If she
      is lying felled, they brew in peace.
  - name: Two rounds to the boil
    text: >-
      She Lashes with wet lengths of pipe and gut, at each survivor once a turn at most, and spares the fallen. Her feed
      pipes have stopcocks in plain view, and shutting one bares her heart (see Creatures). One Lash a
      turn goes for the Pelican, unless someone stands guard and takes it instead. If it is knocked over, righting it takes
      2 AP and adds a round, once only. After the second round the bird stabs its own breast, and fills a lidded jug with
      enough for twenty cups.
  - name: Bringing it up
    text: >-
      Drinking, or dosing the fallen, takes 1 AP. The graft comes up at once: check Athletics or First Aid DC 8, or lose 1
      HP, never the last. It is the size of a plum, with fingers, and crawls towards her. In her room, it reaches her in
      two rounds. She fights on until they leave, and they may take the jug and drink elsewhere. The cured cannot use her
      weakness. Once everyone in her room is cured she is blind, and Lashes only once a turn, at noises.
  - name: The shutter
    text: >-
      Every pipe knocks as they cross the clinic. In {exit.ref} wait the last patients: one carrier for every two
      survivors, begging to be taken along. A cup of the draught lets one lie down and die quietly. Raising
      the shutter takes two hauls on its chain, one a round, each 2 AP and Athletics DC 8. A failed haul must be repeated,
      and then works. Anyone with a graft must be carried out kicking, which takes one cured person both hands. So at
      least one of them must drink. {last_check} The yard is unguarded, even after midnight.
  - name: Goodbye
    text: >-
      {patient.first} comes to see them off, if they have not fetched him, and they must settle what to do about him. If
      he is left, Benway cuts him open. If dosed, he wakes with a wrecked motorcycle in his shed, and somebody must tell
      him whose it was. With the
      last mouth that she has, {mrs} asks them to stop a moment outside, so that she can see the sky. If no graft is left
      to see it with, she taps on a drainpipe until they are out of hearing. Benway has her moved within the week.

showdown: {rounds: 3, foes: carrier, each: 0.5}

timeline:
  - {name: 6 years ago, text: "{mrs} comes in about her veins. Her husband is told that she died."}
  - {name: A year ago, text: "The grafts go in, under cover of a free mole clinic."}
  - {name: "{day-12.short}", text: "Benway orders the recall. From {day-6.date}, {surgeon.formal} operates."}
  - {name: "{day-5.short}", text: "The pharmacist cures Nurse {nurse.last}, and two days later writes to the party."}
  - {name: "{day-2.short}", text: "{mrs} takes over nineteen waiting patients, and kills the staff on duty. The patients become carriers, and one kills the pharmacist."}

cast:
  parent:
    job: Benway’s “parent stock”
    sex: female
    ages: 56-64
    about: Ran a works canteen, and remembered how everybody took their tea. Every graft was cut from her. She lay five years in the dark, and then had forty pairs of eyes to look out of.
    fate: Alive in {lair.ref}, and in the walls. Her husband has since died.
  surgeon:
    job: Surgeon and director
    title: Dr
    sex: male
    ages: 50-63
    about: Proud of his tiny stitches. He stopped putting them in when Benway queried the cost of the thread.
    fate: Dead in {at.surgeon.ref}. She did it with his patients’ hands.
  rep:
    job: Benway’s recall manager
    sex: male
    ages: 31-42
    about: Came from the kettle division, and saw no need to change the forms.
    fate: Dead in {at.rep.ref}, with the real reason for the recall.
  pharmacist:
    job: Pharmacist
    sex: female
    ages: 52-65
    about: Mixed {mrs}’s feed for six years without asking, and then asked. Her grandfather founded the clinic, and built the Pelican.
    fate: Dead in {at.pharmacist.ref}, with the silver egg. A carrier reached her.
  nurse:
    job: Theatre nurse
    title: Nurse
    sex: female
    ages: 25-34
    about: Had her own mole done in a lunch hour. She was the first to try the draught.
    fate: Cured, and safe at an aunt’s. She does not know the man who says that they are engaged.
  patient:
    job: Retired signalman
    sex: male
    ages: 66-73
    about: Threw out his son {son} twelve years ago. This year {son} came back, and they had five good months before a lorry hit his motorcycle.
    fate: Alive in {hideout.ref}, with his graft asleep. He came yesterday.

survivor:
  who: patient
  in: [hide]
  see:
    pick:
      - An **old man** in a young man’s motorcycle jacket is unscrewing a flask.
      - A **pensioner** sits very upright, with one wrist tied to his belt.
      - A **grey man** with a black armband is writing fast in an exercise book.
  detail:
    pick:
      - "{patient.first} {patient.last} came with his notice yesterday, and cannot get out. He has 4 HP, thresholds 4/8/10 and no weapon. He offers tea, and apologises for the sugar, which is her doing."
      - "This is {patient.first} {patient.last}, a fellow patient (4 HP, thresholds 4/8/10, unarmed). The hand keeps trying to pat his cheek. “She means it kindly,” he says. “She was at the funeral.”"
      - "{patient.first} {patient.last} is setting down everything that his son said this year, and finding how little of it was words. He has a graft, a flask, 4 HP and thresholds 4/8/10."
  wants: To go home with his year. He will follow them, or wait in {safe}, but will not drink. “The last thing I’d have said to him is get out.”
  voice: Slow and exact, with times of trains. Now and then a woman’s phrasing comes out of him, and he waits politely until she has finished.
  knows: Who {mrs} is, that she feels what they feel, and what the draught costs. She has told him where the pharmacist lies, and to keep away from something in {at.tool}. He has no door code.
  hides:
    fork: fault
    unstable: His scar has started to flutter, and he knows that this means he will burst soon. He still stands in the football crowd every Saturday.
    sold: Benway paid for his son’s headstone. In return he rang round the other patients, to say that it was nothing. Seven came because of him.
    letters: He found her letters in his own handwriting, took fright, and forwarded one to the clinic. That began the recall.

threat:
  role: boss
  creatures: parent stock
  name: "{mrs}"
  lair: origin
  see:
    pick:
      - One whole **wall** is soft and breathing, and a woman’s hand waves from it.
      - Something like risen **dough** hangs from the pipes, with a cardigan buttoned round one corner.
      - A warm, veined **mass** fills the far end, notched all over like a pruned hedge.
  detail:
    pick:
      - "{mrs} has no face. She sees herself through the survivors’ eyes, and feels their stomachs turn. The hand stops waving. “Oh,” says one of them. “Oh, don’t look, love.”"
      - The sleeve has {mrs}’s remaining hand in it. She has cleared a space beside her for each survivor, with a folded towel and an open pipe. “It only stings at first,” they all say together.
      - Each notch has a patient’s name on a plant label, and the survivors’ scars tug towards their own. {mrs} puts out a hand with a wedding ring, and straightens the nearest collar.
  about: >-
    She has no eyes or mouth, and uses theirs. She has shared every meal and every secret for a year, and felt twenty of her
    people die on the table. She is warm, fussing and past all argument. She would break their legs to keep them from harm.
  weakness:
    fork: weakness
    prisms: >-
      She aims by their eyes. The prism spectacles in {at.tool.ref} turn the world upside down, and take 1 AP to put on.
      While anyone with a graft wears them, she has one Lash a turn, at DC 5. The wearer cannot attack, and must take them off
      after three rounds, too giddy to wear them again.
    gas: >-
      What they breathe, she feels, and she has no head for it. A pull at the gas and air from {at.tool.ref} takes 2 AP, for
      anyone with a graft. She giggles through every mouth, and loses her next turn. The breather cannot parry that round. The
      cylinder holds three pulls.
    jam: >-
      She tastes what they taste. A spoonful of her husband’s damson jam, from {at.tool.ref}, takes 1 AP. If the eater has a
      graft, her heart (3/6/9) shows that round, and for two rounds she will not Lash the eater or anyone next to them, for
      fear of losing the taste. There are three spoonfuls.
  procedure: >-
    She never moves, and can attack only in her own room. She can borrow a survivor anywhere but {safe}, whose walls hide
    copper mesh. Do it at each clock step, and when they discuss the cure, picking each in turn. Only
    sleepers can be borrowed for long without rousing the graft, so she takes a sentence or a gesture, and never in a fight. Athletics DC 8 resists, and what she interrupts works at the second try.
    She lets them cross her room freely, and fights only if hurt or when the Pelican is fed. Nothing here can kill all of
    her: felled, she is back in ten minutes with 10 HP.
  signs:
    - pick:
        - see: A row of **slippers** has been set out, a pair for each of you.
          detail: They are the right sizes. One pair has been slit to ease a corn that its owner has never mentioned to anybody. Whoever laid them out was bleeding from under the ribs.
        - see: WELCOME HOME is written on a **bedsheet**, each letter in a different hand.
          detail: Eleven people held the pen in turn, and all made the same loop. While the survivors read it, their eyes fill with tears. The feeling is not theirs.
        - see: A **tea tray** holds a cup for each of you, two days cold.
          detail: Each is made exactly as that survivor takes it. One has the dash of whisky that they add only when alone. Their hands have already started to reach.
        - see: A **mirror** leans here, and you all stop and turn to it together.
          detail: Nobody meant to. Their eyes go slowly over their own faces, as one looks at a relative off a train. Then each licks a thumb, and smooths an eyebrow.
    - pick:
        - see: A **pipe** has split along its seam, and the inside is pink.
          detail: It has a pulse. Anyone who pinches it feels the pinch under their own scar, and hears a companion say, absently, “Don’t do that, love.”
        - see: Somebody is **humming** close by, three notes up and two down.
          detail: It is the survivors, all of them, and it has been going on for some minutes. They have each done it over the washing-up since last year.
        - see: Crayon **drawings** of kitchens and bedrooms are stuck up in a long row.
          detail: They show the survivors’ homes, from the height of their own eyes, with their own knees in the bath. She drew them with a patient’s hand, to have something to keep.
        - see: A **calendar** has been filled in so thickly that the paper shines.
          detail: It is the survivors’ year. “Saw the sea.” “Cried in the car again.” “Chips!” Every entry is true. From tomorrow onward, each square says “Stopping in.”
    - pick:
        - see: A dead **orderly** has been pressed flat against the wall by many hands.
          detail: The bruises are of nineteen different sizes, and all are placed alike. Looking at them, each survivor’s fingers curl into the same grip, and a mouth says, “He laughed.”
          tags: [corpses]
        - see: A **patient** sits against a pipe, and has been joined to it.
          detail: Roots run from his scar into the metal. He is dead, with a rug round his knees. “I was too quick with that one,” a survivor says. “I know how now.”
          tags: [corpses, body horror]
        - see: Twenty paper **wristbands** have been laid in a ring, round a night light.
          detail: As the survivors pass, each feels a scalpel go in under the ribs, cold and unhurried, and somebody leaning on them. It does no damage. She is only remembering.
        - see: A **bundle** of rubber tubes has been cut into lengths, and labelled with your names.
          detail: Each has a plumber’s joint at one end, and at the other a ring of small, new, wet teeth. They lift a little as their owners go by.
          tags: [teeth]

revelations:
  fault:
    fork: fault
    unstable: The grafts were recalled because one went off by itself. All will, within three years.
    sold: Nothing is wrong with the grafts. A buyer has paid for them all, and will collect any that are missing.
    letters: The grafts were recalled because {mrs} walks their hosts about at night, and writes for help.
  weakness:
    fork: weakness
    prisms: She sees through their eyes, and cannot aim while one of them wears the prism spectacles.
    gas: If one of them breathes gas and air, she is helpless.
    jam: If one of them eats her husband’s jam, she bares her heart and holds off.
  twist:
    fork: twist
    plate: The plate on the Pelican lies. The third herb is blue, and red wakes the graft.
    twins: Each of them has two grafts, and must drink twice.
    receipt: Benway will come after anyone whose graft is not posted in the returns box.
  year: The draught takes away every memory since the operation, at the drinker’s next sleep.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, order: order, motto: motto, sequence: sequence, cipher: cipher}
  source:
    fork: puzzle
    order: the list of herb jars
    motto: the aftercare leaflet
    sequence: the locksmith’s docket
    cipher: the get-well message
  things: [comfrey, feverfew, tansy, yarrow, horehound, lovage, hyssop, borage]
  sayings:
    - YOU WILL HARDLY KNOW IT IS THERE
    - A LITTLE OF US GOES HOME WITH YOU
    - NEVER PICK AT WHAT IS HEALING
    - WE LIKE TO KEEP IN TOUCH
    - GOOD HEALTH COMES FROM DEEP INSIDE
    - EVERY PATIENT IS ONE OF THE FAMILY
