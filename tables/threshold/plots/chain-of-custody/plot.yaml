# The timeline, which holds in every fork:
#   day-3   A Pellam lorry overturns in front of the survivors. The constable seizes one crate, and arrests the driver.
#           Another crate bursts, and its couriers follow the first to the station.
#   day-2   The driver is interviewed, then bailed by Pellam’s solicitor, to whom the clerk gives the witnesses’ addresses.
#   day-1   The driver is killed. Pellam buys one of the three officers who hold keys to the street doors.
#   day     At six the chief changes the code. At seven the traitor signs the auditor in, and it reads the staff list.
#           The chief questions the three, suspends them and locks them up. At half past it begins. The chief dies
#           at eight, and no handout is later. The survivors arrive at nine. At midnight Pellam sets the roof alight.
summary: A weapons firm has sent its auditor for a seized crate, and one of three officers let it in
years: 1988-1999
sites: [police-station]
needs: [cells, origin]
months: [1, 2, 3, 10, 11]
notes: [corpses, animals, needles, confinement, fire]

forks:
  traitor: [sergeant, detective, constable]
  weakness: [ink, sums, smoke]
  twist: [thaw, bought, swapped]
  puzzle: [rota, clock, guesses, birthday]

facts:
  judas:
    fork: traitor
    sergeant: "{sergeant.formal}"
    detective: "{detective.formal}"
    constable: "{constable.formal}"
  price:
    fork: traitor
    sergeant: a year of nursing home fees
    detective: a clean slate at the bookmaker’s
    constable: the deposit on a house
  catch:
    fork: twist
    thaw: The birds are packed in ice, and it is melting.
    bought: Police Headquarters is in Pellam’s pay too.
    swapped: The chief secretly moved the birds from the crate to a hatbox.

title:
  pick:
    - Chain of Custody
    - Exhibit A
    - Closing the Account
    - Helping with Enquiries
    - Visitors Must Sign In
    - All Present and Correct
    - The Last Line
    - One of Our Own
    - "The Audit at {place}"
    - Sign Here, and Here

blurb:
  pick:
    - >-
      You saw a lorry turn over, and the police would like it in writing. It should take twenty minutes. There is one
      visitor ahead of you, a very tall one in paper overshoes, and it is seeing everybody in alphabetical order.
    - >-
      Three officers sit in three cells at {site}. Two of them are the best friends that you will have tonight. The
      other has sold every name in the building, and yours were thrown in for nothing.
    - >-
      The crate weighs about as much as a sack of coal, and now and then it coos. The firm that lost it has written twice
      and telephoned once. Tonight it has sent somebody from Accounts.

truth: >-
  The arms firm Pellam breeds couriers: pigeons that fly to an address and poison whoever lives there. The police seized
  a crate of them from a crashed lorry. So Pellam has sent its auditor, a giant grown in a vat, to kill everyone on a
  list: the staff first, then the witnesses, who are the survivors. Its victims rise as zombies. {judas} let the auditor
  in, for {price}. The chief narrowed the suspects to three officers, shut them in the cells, and was killed. The
  traitor still means to give Pellam the crate, and does not know that the last name on the list is the traitor’s own.
  Killing that person ends the audit. {catch}

goal:
  text: >-
    Fetch the evidence (the birds) from {vault.ref}, and the key to the yard gates (a silver eel) from {at.chief.ref}.
    Name the traitor in {room.cells.ref}, and leave by {exit.ref} with all three officers.
  needs: [evidence, eel]

opening:
  pick:
    - >-
      Three nights ago you all saw a Pellam lorry overturn. Grey cars have followed you since, so you come armed to give
      your statements. It is nine on {day}. As you pin on the visitors’ badges laid out for you, a bullet shuts the door.
      A loudspeaker whispers. “Exhibits clerk here. They’ve sent something for the crate, and one of the three in the
      cells let it in. Find out which. Fetch the crate from {vault}, and get it to Headquarters by the yard. The chief has the key.”
    - >-
      You were at the same bus stop when the Pellam lorry turned over. After three nights of silent telephone calls, you
      go everywhere together, armed. At nine on {day} you come to give statements, and pin on the name badges laid out for you. Rifle fire
      takes out the lamp behind you. The desk telephone rings. “Stay in! I’m the clerk. That crate in {vault} must reach
      Headquarters, or they’ll never leave you be. The chief has the yard key. And there’s three officers in the cells. One’s theirs.” Click.

clock:
  advances: >-
    Add one on entering the second room and the fifth, on meeting the officers, on lifting the evidence, and for every
    third action that is loud (a gunfight, smashing) or slow (ten minutes’ work), but stop at 5. The arrest, in the last act, makes it 6.
  steps:
    - A mild voice on the loudspeakers reads out the staff, then “Visitors”, then the survivors.
    - The auditor leaves {lair} and starts on the visitors.
    - Every telephone rings. Pellam’s solicitor offers a car each for the crate. Takers are shot at.
    - Pellam cuts the mains. Without a light, checks indoors are at −1.
    - Boots cross the roof, and petrol drips through. The auditor moves two rooms at a time.
    - Midnight. The roof is lit. Each further slow action indoors does {hurt.light} to everyone.

endings:
  - name: For the Crown
    text: >-
      If the birds, two honest signatures and a living {judas} reach court, Pellam’s directors get life. The survivors
      get bus fares. They are still on Pellam’s list, so they must live under new names.
  - name: Account closed
    text: >-
      If the auditor kills the traitor, the list is closed, and nobody troubles the survivors again. With no witness to the bribe, Pellam is
      fined, changes its notepaper, and goes on breeding.
  - name: Written off
    text:
      fork: twist
      thaw: >-
        If the birds are lost, the traitor’s signature is on the label, or an officer dies in any other way, the case
        fails. Unless the account
        was closed, one spring morning there is a pigeon on each survivor’s sill.
      bought: >-
        If the birds are lost or go to Headquarters, the traitor’s signature is on the label, or an officer dies in any other
        way, there is no case. The fire is blamed
        on a kettle. Unless the account was closed, each survivor gets an appointment card.
      swapped: >-
        If the hatbox is lost or left, the traitor’s signature is on the label, or an officer dies in any other
        way, the case lasts nine minutes. Unless the account was
        closed, the survivors’ new neighbours are very tall, and keep pigeons.

advice:
  - name: No way out
    text: >-
      Pellam’s rifles cover the street doors, windows and walls: showing yourself costs {hurt.heavy}, and drives you back.
      Outside lines and radios are dead, and the clerk, afraid of being overheard, answers no questions until found.
      The yard gates give on a covered lane, and open only to the silver eel. Leaving
      without the evidence brings the ending “Written off”.
  - name: The three officers
    text: >-
      All deny it, and HUMINT finds all three frightened. Each tells on the others: {sergeant.last} has a mother in a
      nursing home, {detective.last} owes a bookmaker, {constable.last} needs a house to marry. Their cells unbolt from
      outside, but they are safe there, and stay put until the evidence comes. Asked about seven o’clock, each gives the
      alibi in {handout.report}, but not the chief’s remarks. Accused before then, the traitor says that the clues were planted, and
      the others will not act yet. None
      knows the code, the weakness or what the chief found out.
  - name: The hard choice
    text: >-
      Giving the traitor to the auditor ends the hunt for good, but kills the one witness who can jail Pellam’s
      directors. A name alone will not do: the officer must be standing in front of it. If they drag one out to it
      early, use “The last line” in the last act.
  - fork: twist
    thaw:
      name: The thaw
      text: >-
        Wrapping the crate in wet coats or blankets (slow) keeps the birds asleep. Otherwise 1d3 couriers
        burst out on round 2 at the gates. Enough stay asleep for a trial.
    bought:
      name: Headquarters
      text: >-
        The commissioner is on Pellam’s board. Only the coroner, at the far end of the lane, is safe. The officers know
        the house, but make for Headquarters unless told.
    swapped:
      name: The hatbox
      text: >-
        The crate holds telephone books, as only the chief knew. The officers will sign for either. Carried to {exit} as
        well, the crate keeps the auditor counting for two turns.

finale:
  - name: The naming
    text: >-
      This begins when the evidence reaches {room.cells.ref}. A court will accept it only if two officers sign for it
      and escort it, and no two will sign until the third is in handcuffs (a pair hangs on the bars). Have the players
      agree on one name, and say it aloud. That officer is arrested, protesting, and brought along. If they will not
      choose, the officers vote, and pick an innocent. Officers are unarmed,
      with 6 HP and thresholds 4/8/10. Any left behind die in the fire. The auditor now keeps away until the gates.
  - name: The gates
    text: >-
      In {exit.ref}, the eel sets the old lock running, and the gates open after five rounds. Once a round, 2 AP and
      Lockpicking or History DC 8 takes a round off, to no fewer than three; failure wastes the AP. The auditor walks in
      on round 1, 30 ft away, and this time it stays. It attacks only survivors. On round 3 comes one zombie for every
      two survivors. When the gates open, all leave without a check, dragging the fallen. The auditor does not follow,
      since its pass is good only for the station.
  - name: If they named {judas}
    text: >-
      The prisoner sees the auditor, confesses, and points out a loaded handgun hidden in a drain. The two honest
      officers carry the evidence. Each also steps in once, to take an attack meant for a survivor.
  - name: If they named another
    text: >-
      On round 2, {judas} takes a handgun from a drain and pulls out the eel, which pauses the lock. Pellam would sooner
      have the birds dead than in court, so on each later turn the traitor shoots at them (DC 8: 1d8+2). The other
      signer is carrying them, and may dodge at +0. Three hits destroy them. The traitor surrenders after the third shot, or if wounded or tackled (2
      AP, Athletics DC 8). A failed tackler takes the next shot. Putting the eel back costs no AP. The traitor’s
      signature spoils the case, unless someone spends 3 AP moving the handcuffs so that the wronged officer can sign.
  - name: The last line
    text: >-
      On arriving, the auditor asks, “Is the supplier present?” It means the traitor. At any time, for 1 AP, a survivor
      may point out any officer by name, cuffed or not. The auditor spends its next turn killing that officer. If it was
      {judas}, it rules off the page and never moves again. The zombies drop, Pellam’s riflemen go home, and the party may finish the night at leisure, leaving by any door. If not, it says “Does not tally”, takes no more offers, and
      goes back to the survivors.

showdown: {rounds: 3, foes: zombie, each: 0.5}

timeline:
  - name: "{day-3.short}"
    text: The lorry overturns. {constable.formal} seizes the crate.
  - name: "{day-2.short}"
    text: The driver talks, and is bailed by Pellam’s solicitor.
  - name: "{day-1.short}"
    text: The driver is killed. Pellam buys {judas}.
  - name: "{day.short}"
    text: The station is kept locked to guard the crate. At seven the traitor opens up and signs the auditor in. It reads the staff list for half an hour, while the chief shuts up the three keyholders. By eight the chief is dead.

cast:
  sergeant:
    job: Custody sergeant
    title: Sergeant
    ages: 47-56
    about: Slow, fair, never without aniseed balls. Calls everyone “my old love”. Pays for a mother’s nursing home.
    fate:
      fork: traitor
      sergeant: The traitor, in the cells. Believed that it would only take the crate.
      else: Innocent, in the cells. Has checked on the other two every quarter hour.
  detective:
    job: Detective
    title: Inspector
    ages: 36-46
    about: Smokes thin black cheroots, and answers questions with questions. Owes a bookmaker a year’s pay.
    fate:
      fork: traitor
      detective: The traitor, in the cells. Guessed what it would do, and asked for more.
      else: Innocent, in the cells, and too proud to say so twice.
  constable:
    job: Traffic officer
    title: Constable
    ages: 22-28
    about: Peels oranges in one piece when nervous. Talks like a notebook. Cannot marry until there is a house.
    fate:
      fork: traitor
      constable: The traitor, in the cells. Thought that a crate was the finder’s to sell.
      else: Innocent, in the cells, and sorry for ever opening that lorry.
  chief:
    job: Station chief
    title: Superintendent
    ages: 57-62
    about: Wrote a pamphlet on the building, once the Eelmongers’ Hall, and tended the guild’s herbs.
    fate: Dead in {at.chief.ref}, packed too tightly to rise, with the silver eel that opens the gates.
  clerk:
    job: Exhibits clerk
    ages: 30-55
    about: A civilian, who has never lost so much as a button. Came in tonight to type the statements.
    fate: Alive in {hideout.ref}, and missed off the staff list, so the auditor ignores {clerk.him}.
  driver:
    job: Pellam’s driver
    ages: 35-54
    about: Used to deliver the auditor too, and noticed things.
    fate: Bailed on {day-2.weekday}, and killed at Pellam’s depot next day.

survivor:
  pick:
    - who: clerk
      in: [hide]
      see: A **clerk** in a cardigan crouches by an internal telephone, holding a stapler open.
      detail: >-
        {clerk.first} {clerk.last} spoke to the party at nine, and has not moved since. Give {clerk.him} 4 HP and
        thresholds 2/4/8. The stapler is empty, and {clerk.he} will not fight.
      wants: &wants To see the crate signed out properly. Will wait in {safe}, and join the party for the gates.
      voice: &voice Whispers, and corrects people’s terms. “It isn’t a box. It is Exhibit One, and it has not been out of police hands for a minute.”
      knows: &knows Each officer’s habit and money trouble. That it takes two officers to sign. That the auditor reads badges. That the chief ran for {at.chief}. Not the code, which the chief changed at six.
      hides: &hides Pellam’s solicitor asked nicely for the witnesses’ addresses, and {clerk.first} typed them out. Confesses if thanked for anything.
    - who: clerk
      in: [hide]
      see: One large property sack has shoes, and a living **clerk** inside it.
      detail: >-
        {clerk.first} {clerk.last} has labelled {clerk.himself} “Not to be opened”, and taken an extension telephone in
        too. No fighter, {clerk.he} has 4 HP, with thresholds of 2/4/8.
      wants: *wants
      voice: *voice
      knows: *knows
      hides: *hides
    - who: clerk
      in: [hide]
      see: A telephone flex leads to a **civilian** sitting very straight under a raincoat.
      detail: >-
        This is the clerk, {clerk.first} {clerk.last} (4 HP, thresholds 2/4/8, no attack), who has been noting the time of
        every scream. {Clerk.he} asks the party to spell their names.
      wants: *wants
      voice: *voice
      knows: *knows
      hides: *hides

creatures:
  zombie: One of the station’s staff, killed by the auditor and ticked off. The ink of the tick keeps the muscles going.
  hound: A shaved dog with a stock number, put in by Pellam’s riflemen to flush out anyone hiding.
  courier: A pigeon with a syringe for a beak. Twelve are the evidence. Any others escaped from a second crate in the crash, and followed the first one here.

threat:
  role: boss
  creatures: auditor
  ignores: [The list]
  name: The auditor
  lair: origin
  see:
    pick:
      - Police **boots** stand paired and ticketed in rows, up to a tall paper screen.
      - Dozens of **uniforms** lie folded in graded piles, beside a column of white paper.
      - A **stocktaking** has covered everything in yellow tickets, except one tall white shape.
  detail:
    pick:
      - The screen is the auditor’s back. It finishes counting the row, then stoops to read a badge. If it is out hunting, this is a spare suit on a hook.
      - The white thing is a paper suit, eight feet long. Unless it is out hunting, the auditor is inside, and says “With you shortly.” That gives everyone one turn.
      - Everything here has been priced. The paper rustles, and the auditor unbends from the ceiling with its clipboard. If it is out hunting, it has left only a clean suit.
  about: >-
    Eight feet of vat-grown muscle in a paper suit, with a clipboard and a mild voice. It cannot tell faces apart, and
    goes by name badges. Asked who the traitor is, it says “Confidential”. A tick from its pen makes a zombie of a
    corpse.
  weakness:
    fork: weakness
    ink: >-
      It cannot work soiled. Throwing a bottle of fingerprint ink within {reach.near} takes 2 AP and no check. It lets go,
      loses a turn stripping, and has thresholds 3/6/9 for that fight. There are three bottles.
    sums: >-
      It cannot pass a wrong sum. Reading it a page of the tea fund book within {reach.far} takes 2 AP. It lets go, loses
      a turn reckoning, and has thresholds 3/6/9 for that fight. Three pages are wrong, and each works once. Made-up sums do nothing.
    smoke: >-
      Eelwort smoke loosens its joints. A puff from the smoking can within {reach.near} takes 2 AP and no check. It lets go,
      loses a turn, and has thresholds 3/6/9 for that fight. There is herb for three puffs.
  procedure: >-
    It takes stock in {lair.ref} until step 2, or until disturbed. Then it hunts, walking one room towards the party
    whenever they move or search. It passes any lock, and leaves it shut. It attacks one survivor at a time, in
    alphabetical order of surname. Anyone who has taken off their badge gets a new one stapled on, and goes first.
    Swapping badges changes the order, and one pinned on a corpse wastes its turn, once. It ignores the three officers,
    whom the chief struck off the staff list, unless one is presented by name. It obeys its visitor’s pass, which bars it from {room.cells}, {safe} and {vault}. After downing someone, or waiting a
    minute outside one of those rooms, it goes back to its stocktaking until the next step or loud noise. If it is destroyed, Pellam
    sends another for the last act, with 7 HP.
  signs:
    - pick:
        - see: A yellow **ticket** has been stuck on everything in sight, even a dead fly.
          detail: Each gives a second-hand value in tiny, level figures. The highest is eleven feet up, and was put there without a ladder.
        - see: A paper **overshoe** lies on the ground, as long as a tea tray.
          detail: The elastic has snapped. Its wearer stood on one leg to put on a spare, and the heel has left a crack.
        - see: A **truncheon** has been folded in three, like a letter.
          detail: The wood has hardly splintered. A printed slip is tucked in the fold, regretting any inconvenience during stocktaking.
        - see: Six flattened **bullets** have been set out in a line, by size.
          detail: They have shreds of white paper stuck to their noses. Beside them is a receipt, made out to the officer who fired.
    - pick:
        - see: A **name badge** lies by itself, with a piece of tunic still attached.
          detail: One neat tick has been drawn across the name. The ink is warm, smells of yeast, and is creeping towards the cloth.
        - see: A **helmet** has been pressed flat and put in a large envelope.
          detail: The flap says “Effects”. Four fingermarks span the whole envelope, and whoever licked it had a perfectly dry tongue.
        - see: Two clean **handprints** show in the grime, nine feet off the ground.
          detail: Something steadied itself there while bending to read a person’s chest. The fingers have no whorls, only fine ruled lines.
        - see: A heap of **pencil shavings** curls in one unbroken ribbon.
          detail: It was done with a thumbnail, by someone waiting. A constable’s whistle lies close by, pinched shut halfway through a breath.
    - pick:
        - see: A row of **chalk squares** has been ruled on the ground, one for each survivor.
          detail: They are about the size of a suitcase, and already initialled. Earlier squares have been used, and mopped.
        - see: Fresh **luggage labels** hang from a string, turning slowly.
          detail: There is one for every survivor, with a weight that is right to the pound. Somewhere close, paper rustles and stops.
        - see: A **compliments slip** has been driven into the brickwork with a thumb.
          detail: It regrets that the witnesses have been kept waiting, and says that they will be seen in order. Their surnames follow, correctly spelt.
        - see: A roll of **adding paper** trails along the ground, still uncurling.
          detail: It starts at thirty-one staff, and subtracts them one by one. At the wet end, the visitors have been added on.

revelations:
  traitor:
    fork: traitor
    sergeant: "{sergeant.formal} let it in. The aniseed, the nursing home and the lie about the missing toaster all say so."
    detective: "{detective.formal} let it in. The cheroot, the bookmaker and the lie about telephoning on a dead line all say so."
    constable: "{constable.formal} let it in. The orange peel, the house and the lie about washing the absent van all say so."
  weakness:
    fork: weakness
    ink: Stained with ink, the auditor stops to strip off its suit, and is soft underneath.
    sums: A wrong sum read aloud, as from the tea fund book, stops the auditor and leaves it soft.
    smoke: The smoke of eelwort, the guild’s herb, stops the auditor and leaves it soft.
  twist:
    fork: twist
    thaw: The birds are waking as they warm. Wet cloth round the crate keeps them asleep.
    bought: Headquarters belongs to Pellam. The evidence must go to the coroner.
    swapped: The crate is a decoy. The birds are in the old hatbox beside it.
  list: The traitor is the last line on the auditor’s list. Given that person by name, it closes the account and spares the rest.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, rota: rota, clock: clock, guesses: guesses, birthday: birthday}
  source:
    fork: puzzle
    rota: the crate watch rota
    clock: the incident log
    guesses: the keypad printout
    birthday: the pension list
  who: [sergeant, detective, constable, clerk]
  events: [the lorry overturned, the driver was arrested, the crate was booked in, the first pigeon came, the solicitor rang]
