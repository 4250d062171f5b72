# The timeline, which holds in every fork. A sting ripens in three days.
#   day-9  The rift opens in the deep works, and the city is emptied. The army plugs the outbound tunnel, leaving a pipe.
#   day-5  A medical team crawls in with serum, sets up an aid post in the deep works, and gets no further.
#   day-4  Monnohan is landed on the roof to send stragglers down to them. He is stung that night.
#   day-3  The first night. The rift drops the survivors on the top floor. They and the greengrocer are stung.
#   day-2  Monnohan drags the survivors into the safe room and starts down (discs 1 and 2). The son shuts his mother in
#          and goes for the serum. That night valets kill him, and the scorpinator kills the team. The doctor flees upwards.
#   day-1  The doctor dies. Monnohan (discs 3 and 4) reaches the serum, no longer wants it, and is drained.
#          The scorpinator climbs back to its lair. No handout is later than this.
#   day    The survivors wake at dusk. They will be ripe tonight.
summary: Everyone has been stung, and the thing that did it is following them down until they are ripe
years: 2000-2012
sites: [tower]
months: [8, 9, 10, 11]
notes: [body horror, needles, corpses, insects, confinement, drugs, suicide]

forks:
  cause: [major, doctor, corporal]
  weakness: [lamp, bitter, pads]
  twist: [barb, moult, brood]
  puzzle: [ledger, guesses, path, birthday]

facts:
  delay:
    fork: length
    short: each rest or slow action
    standard: every second rest or slow action
    long: every third rest or slow action
  deed:
    fork: cause
    major: "Their leader, Major {major.last}, hid a sting, ripened, and invited it into their aid post."
    doctor: "Their scientist, {doctor.formal}, let a soldier ripen for study, and it came to collect."
    corporal: "Their nurse, Corporal {corporal.last}, had enraged it by shooting three ripe patients."
  catch:
    fork: twist
    barb: A barb left in each wound will undo the cure, unless it is cut out.
    moult: Tonight the scorpinator will shed its shell, and use that as a decoy.
    brood: The scorpinator is feeding young, which ride on its back.
  # What is passed on, in whichever version of a paper or a feature is rolled.
  told_weakness:
    fork: weakness
    lamp:
      pick:
        - "{doctor.formal} radioed. Put a banknote lamp on the big one and its shell lights up so bright that it can’t see. The doctor has one."
        - Tip from the medics. Ultraviolet makes my admirer glow, and it’s blinded by its own back. Their scientist carries a little lamp for that.
        - The aid post says the scorpinator can be dazzled with one of those purple lamps for spotting forgeries. Ask {doctor.formal} for it.
    bitter:
      pick:
        - "{doctor.formal} radioed. The big one tastes the floor as it walks. Spill nail-biting lotion and it rears up, belly bare. The doctor has some."
        - Tip from the medics. My admirer can’t stand the stuff you paint on bitten nails. Stands on its tail to scrub, and it’s soft underneath.
        - The aid post says to break a bottle of bitter nail lotion in front of the scorpinator, then hit the belly. Ask {doctor.formal} for it.
    pads:
      pick:
        - "{doctor.formal} radioed. The big one has bare feet. Lay defibrillator pads where it’ll tread, and it drops like a tray. The doctor has the machine."
        - Tip from the medics. My admirer stood on their defibrillator pads, and lay down for a think. Their scientist won’t be parted from the thing now.
        - The aid post says you can floor the scorpinator through its soles, with a heart-starter. Pads down, stand back, press. Ask {doctor.formal} for it.
  told_cause:
    fork: cause
    major:
      pick:
        - The medics are dead. I heard it on the radio. Major {major.last} had been hiding a sting, and went out and called it in, like calling a cat.
        - No more aid post. The major was stung three days back and told nobody, then took down the barricade, humming. I know the tune now.
        - It was Major {major.last} who let it in on the team last night. Stung on the quiet, and ripe. I can’t seem to be angry.
    doctor:
      pick:
        - The medics are dead. {doctor.formal} kept a stung private off the serum to see how it ended, and it came to fetch him.
        - No more aid post. Their scientist was giving one lad salt water and taking notes. He ripened, and it went through the rest to reach him.
        - It was {doctor.formal} who brought it on the team, letting a soldier ripen for the sake of a graph. I can’t seem to be angry.
    corporal:
      pick:
        - The medics are dead. Corporal {corporal.last} shot three ripe ones, out of pity. It came for its dinner, found it spoiled, and lost its temper.
        - No more aid post. It had let them be, until their nurse put a pistol to three of its patients. I heard the rest on the radio.
        - It was Corporal {corporal.last} who brought it on the team, by shooting the ripe before it could have them. Such a waste, I caught myself thinking.
  told_twist:
    fork: twist
    barb:
      pick:
        - The notes here say there’s a barb left in the sting, still pumping. Cut it out or the serum won’t hold. I’m keeping mine.
        - You’ll want to know that the needle only buys an hour, unless you dig the barb out too. It’s that little lump that ticks.
        - One chore. It leaves a tip in you, which tops you up, so have that out with a knife or the cure wears off.
    moult:
      pick:
        - The notes here say it sheds every third night, and stands the shell up as a decoy. Next is tomorrow. Look above the shell.
        - You’ll want to know that it’s due to moult tomorrow night. What you see keeping still is the empty. The real one’s overhead, and soft.
        - Tomorrow it changes its coat. It’ll leave the old one in your way and wait on the roof, tender as a prawn. Be gentle.
    brood:
      pick:
        - The notes here say those lumps on its back are its young. Burn it and they all come off. Hold one and it won’t touch you.
        - You’ll want to know it’s a mother. We’re for the litter, up top. Fire scatters them, but it would never strike whoever had one in their arms.
        - It has young riding on it, did you see? No flames, or they’ll spill. Pick one up and you’re safe as a nanny.
  chart_twist:
    fork: twist
    barb:
      pick:
        - Relapsed an hour after serum. Found a barb in the wound, still contracting. Excise in ALL cases.
        - Serum fails unless the sting’s tip is cut out. It lies an inch down and makes more venom.
        - Removed a living barb from the site. Until that is done, a dose lasts one hour.
    moult:
      pick:
        - It moults every third night, last on {day-3.weekday}. We shot at the empty shell while it hung over us, quite soft.
        - Patient saw it climb out of its armour on {day-3.weekday}, pose the shell, and hide above. Happens every three nights. Unplated meanwhile.
        - "Warn all ranks: next moult due {day.weekday}. The motionless one is a husk. The animal will be on the ceiling, and a knife will go in."
    brood:
      pick:
        - The knobs on its back are young. A flare brought them off, biting. It would not strike the orderly who had one on his sleeve.
        - Patient picked a hatchling off its back, and it dared not touch him. It carries dozens. Fire or blast shakes them loose.
        - It is feeding a litter, carried on top. Do not burn it or they disperse. One held as a hostage stops the parent dead.
  lid:
    fork: twist
    barb:
      pick: ["“Cut out the barb too, or this lasts an hour.”", "“No use until the sting’s tip is out. Dig.”", "“Needle, then knife. A barb in the wound makes more venom.”", "“Remove barb from wound, or patient will relapse.”"]
    moult:
      pick: ["“Scorpion moults {day.weekday}. Ignore the shell, look up.”", "“If the scorpion stands still, that’s its shed skin. Check overhead.”", "“Scorpion sheds its armour as a decoy, and hides above it, soft.”", "“Beware empty shell. The real scorpion will be overhead, unplated.”"]
    brood:
      pick: ["“The scorpion has young on its back. Hold one and you are safe.”", "“The scorpion won’t strike whoever holds one of its young.”", "“Scorpion carries its young. Take one hostage. Fire spills them all.”", "“Snatch a hatchling off the scorpion, and it can’t touch you.”"]

title:
  pick:
    - Slow Poison
    - Ripe
    - Best Before
    - Windfalls
    - Ready to Eat
    - Do Not Squeeze the Fruit
    - A Smell of Pears
    - Nearly Ready
    - It Can Wait
    - "Picking Time at {place}"

blurb:
  pick:
    - >-
      It could have killed you three nights ago. It stung you once each, quite carefully, and went to sit down. There is
      a cure under {site}, and nothing will stop you from going to look for it. You will only be followed.
    - >-
      The fever has broken, and you feel better than you have in years. Soon you will smell of pears, and your thumb
      will leave a dent in your arm. Get to the bottom of {site} while all this still seems like bad news.
    - >-
      Something ten feet tall is taking very good care of you. It keeps the other monsters off. It brings you water.
      Every so often it takes you in one claw, and presses, to see if you are ready.

truth: >-
  A rift to another world opened under {site}, and the army emptied the city and walled it off. Through the rift came a
  scorpinator, a scorpion ten feet tall. It can only drink, so its venom softens
  people for three days, until they are ripe and glad to be eaten. Three nights ago the rift snatched the survivors back from the
  evacuation, to the top floor. The scorpinator stung them, and guards them as its crop. An army medical team brought serum to the tunnels, but the scorpinator killed them all. {deed}
  Sergeant Monnohan, also stung, went to fetch the serum and ripened on the way, leaving four recorded discs. {catch}

goal:
  text: >-
    Inject the serum from {vault.ref} while they still want to, and leave by {exit.ref}.
  needs: [serum]

opening:
  pick:
    - >-
      You shared a lorry out of the city, until the rift dropped you back on top of {site}. That night something huge
      stung each of you. Three days of fever later, at dusk on {day}, you wake in the safe room and arm yourselves from
      its shelves. A soldier has written on your arms: “You ripen tonight, then it eats. Serum in subway signal room. Out by tunnel.”
    - >-
      You remember the evacuation camp, the tent that you shared, and the air tearing. Then the top of {site}, and a
      sting going from one of you to the next. It is now {day}, three nights on. You are in the safe room, with weapons laid by
      your hands. A soldier’s note says: “It’s saving you for later. You have tonight. Serum in subway signal room. Leave by the tunnel.”

clock:
  advances: >-
    Tick a step on first leaving {safe}, on first reaching the middle floors, the lower floors and the tunnels, on opening
    {vault}, when the scorpinator stings them again, and for {delay} (such as forcing a lock).
  steps:
    - Their sweat smells of pears. A bucket of clean water has been left in their path.
    - A thumb leaves a dent in their flesh. The scorpinator, if it lives, squeezes one of them.
    - Nothing hurts now. Until they are cured, track their health in secret.
    - Nails slide and teeth shift. They have −2 Strength, and +2 on scares.
    - They are fond of it. To attack it, the uncured need Psychiatry 11+.
    - Ripe. They long to lie down, and have one hour left. Each room entered uses five minutes, and a rest or slow action ten.

endings:
  - name: Spoiled
    text:
      fork: cause
      major: If they get out cured, they never eat a pear again. The major’s family asks whether it was quick.
      doctor: If they get out cured, they never eat a pear again. A prize is named after {doctor.formal}, unless they object.
      corporal: If they get out cured, they never eat a pear again. The families of the three shot patients ask who fired, and why.
  - name: The greengrocer
    text: >-
      If {grocer.first} is cured, she does not thank them. Each year she sends a card with her son’s age on it. If she stayed behind, they dream of her waving.
  - fork: twist
    barb:
      name: Homing
      text: Anyone who keeps the barb leaves the hospital that night, barefoot and smiling, and is seen entering the tunnel.
    moult:
      name: A size larger
      text: If it lives, it hardens a little taller after every moult. In a month it can reach the top of the cordon wall.
    brood:
      name: Hand-reared
      text: If a young one is carried out, the army keeps it for serum. It will need somebody to sting.
  - name: Picked
    text: Anyone uncured an hour after step 6 lies down to be eaten. They have never been so happy. It takes most of a day.

advice:
  - name: No leaving
    text: >-
      The army has plugged the tunnel with concrete, leaving one crawl pipe with a hatch. The uncured will not touch the hatch, and
      their legs turn them back from street or roof. Dragged out, they crawl back in unless held all the way, and still ripen. No help will come.
  - name: Its care
    text: >-
      If another creature takes a survivor below 15 health, the scorpinator breaks in after two rounds and kills the attackers. It then
      stings everyone again, which does no damage but ticks the clock. It does this at most once in each section of the tower, and never in the tunnels, where it hangs back for the harvest.
      It also tidies, so papers may lie far from their writers, and some creatures on Monnohan’s discs have been weeded out.
  - name: The hard choice
    text: >-
      The greengrocer, {grocer.first}, once begged in writing to be cured by force, for her son’s sake. He is dead, and she now says no. Nobody can
      tell if that is the venom. A forced dose returns her grief, and kills her unless the giver rolls Healing 11+. Left uncured, she gives
      herself to the scorpinator at the hatch, which buys them four rounds to escape.
  - fork: twist
    barb:
      name: The barb
      text: >-
        A dose wears off in an hour, unless the barb has been cut from the wound by then. Cutting takes a turn and does {hurt.light}, or none with Healing 11+. Cutting alone cures nobody.
    moult:
      name: The moult
      text: >-
        While they are in {vault}, the scorpinator sheds its shell, unseen unless someone keeps watch. From then on any weapon can hurt it, but it has Stealth +6, and hides overhead.
    brood:
      name: The young
      text: >-
        Anyone beside the scorpinator can snatch one of its young, with a turn and Dexterity 11+. It then keeps the rest out of reach. It never attacks the holder, who is nipped
        for 1d4 a round in a fight. Fire, blast or the parent’s death spills one for each survivor, and these fight as jumpers.

finale:
  - name: The needle
    text: >-
      In {vault.ref} there is a dose for each living survivor, and one over. A dose takes a turn, and undoes the clock’s effects.
      After step 6, the uncured need Psychiatry 11+ to inject anyone, and
      each round of tries takes five minutes. The cured need no roll. Pain comes back all at once: tell them their health.
      At the first cure, wherever it is, the scraping stops, and the scorpinator goes to wait at {exit}.
  - name: The last dose
    text: >-
      {grocer.first} is now ready to be picked. If they left her or never met her, she has worked loose and followed them down. She sees the syringe and
      puts her arms behind her back. “Please don’t. I can think about my son, like this.” She offers to keep the scorpinator busy. Tell them that the
      needle may kill her, and let them argue. She is too soft to resist. Cured, she weeps, goes where she is led, and is attacked last.
  - name: The harvest
    text:
      fork: twist
      moult: >-
        At {exit.ref}, the empty shell stands before the hatch. The scorpinator hangs above, and has a free round unless someone looks up. If
        {grocer.first} is uncured, she calls it down, and it drinks for four rounds, ignoring them unless it is hurt.
      else: >-
        At {exit.ref}, the scorpinator breaks through the wall as they touch the hatch, tastes the air, and attacks. If {grocer.first} is
        uncured, she goes to meet it, and it drinks for four rounds, ignoring them unless it is hurt.
  - name: The hatch
    text: >-
      Two of the cured can heave at it each round. It opens on the third success at Strength 11+, or after four rounds at most. Then two a
      round can enter the pipe. The scorpinator attacks the cured, nearest first, and lifts the uncured gently out of the way.
  - name: The pipe
    text:
      fork: twist
      barb: >-
        The crawl is cramped, and takes two rounds. The tail comes in after them, for one attack a round on the hindmost. Beyond is an hour’s walk
        to the cordon. Anyone who still has a barb feels it ticking, and has this last chance to say so.
      else: >-
        The crawl is cramped, and takes two rounds. The tail comes in after them, for one attack a round on the hindmost. It is left
        stretched to its limit, feeling about on the ballast for some time. The cordon is an hour’s walk.
  - name: If it is already dead
    text: >-
      One straphanger for each survivor attacks at the hatch instead. Anyone left uncured sits down to wait for it all the same, and is dead by morning.

showdown: {rounds: 3}

timeline:
  - {name: "{day-9.short}", text: "The rift opens in {origin.ref}. The city is emptied by train, and the army plugs the tunnel. The scorpinator starts on those left behind, a few each night."}
  - {name: "{day-5.short}", text: "The medical team sets up its aid post, and is too busy to leave it. Next day Sergeant Monnohan lands on the roof, and is stung."}
  - {name: "{day-3.short}", text: "The survivors arrive, and are stung. So is {grocer.first} {grocer.last}."}
  - {name: "{day-2.short}", text: "Monnohan drags them to safety. The ripe keep wandering through doors, so the medics have {son.first} reset the keypad from his maintenance panel. He radios the code to them and Monnohan, and goes for serum. That night {son.first} and the team die."}
  - {name: "{day-1.short}", text: "{doctor.formal}, wounded, misses Monnohan on the stairs and dies. Monnohan reaches the serum, no longer wants it, and locks up. The scorpinator drinks him, and climbs home."}

cast:
  grocer:
    job: Greengrocer
    sex: female
    ages: 47-58
    about: Kept the fruit stall by the tower’s doors, and hid upstairs for six days. When the scorpinator came, she lay on top of her son, so that only she was stung.
    fate: Alive in {hideout.ref}, tied up at her own request. She is a little riper than the party, and already willing, but too firm to be picked before the last act.
  son:
    job: Her son
    kin: grocer
    sex: male
    ages: 19-22
    about: An apprentice in the tower’s maintenance office. They missed the last train because he went back for his tools.
    fate: He went for the serum, and lies in {at.son.ref}. Being unstung, he had nothing to guard him from the valets, a pack of blind hounds from the rift.
  major:
    job: Army surgeon
    title: Major
    ages: 42-56
    about: Led the medical team, ate last, and would not hear of going home with doses unused.
    fate:
      fork: cause
      major: Dead in {origin.ref}. Stung on arrival, {major.he} said nothing, so as to save a dose for someone else.
      else: Dead in {origin.ref}. {Major.he} locked the serum away, then went back for the others.
  doctor:
    job: Toxicologist
    title: Dr
    ages: 33-60
    about: Made the serum in three days, from venom scraped off an armoured car. Had never before had a patient.
    fate:
      fork: cause
      doctor: Dead in {at.tool.ref}. {Doctor.he} gave a stung private salt water, to chart the last stage, and was clawed while running from the result.
      else: Dead in {at.tool.ref}. Clawed at the aid post, {doctor.he} set off upstairs with {doctor.his} notes to find the stung.
  corporal:
    job: Army nurse
    title: Corporal
    ages: 23-34
    about: Sat up with the ones who refused the needle, and wrote their letters for them.
    fate:
      fork: cause
      corporal: Trampled in {origin.ref}. {Corporal.he} had watched it feed once, and would not let that happen again.
      else: Dead in {origin.ref}, between the scorpinator and the stretchers.

survivor:
  who: grocer
  in: [hide]
  see:
    pick:
      - A **woman in an apron** sits tied up in parcel tape, looking wonderfully well.
      - Somebody is humming, and it is a **rosy woman** with her ankles bound.
      - A **greengrocer**, trussed in her own apron strings, wishes you a lovely evening.
      - A **smiling woman** is tethered by a flex, with a two-way radio in her lap.
      - The smell of pears comes from a **bound woman**, who shifts up to make room.
  detail:
    pick:
      - "{grocer.first} {grocer.last} asked her son to do it. Her bonds have sunk half an inch into her, painlessly. She has 15 health, +0 on all rolls, and no wish to fight."
      - "{grocer.first} {grocer.last} (15 health, +0 on all rolls) was stung just before the party. The side that she has been lying on is flat. If freed, she strolls along behind them."
      - "Her son tied her up, and padded the knots with his socks. She is {grocer.first} {grocer.last}, with 15 health and +0 on everything. She presses a survivor’s arm, and says “Couple of hours.”"
      - "{grocer.first} {grocer.last} heard her son die over a two-way radio, and mentions it as she might the weather. Tears run down, unnoticed. She has 15 health, rolls at +0, and will not fight."
      - "This is {grocer.first} {grocer.last}, a few hours ahead of them. Whoever helps her up leaves fingermarks that stay. She never attacks, and has 15 health and +0 to every roll."
  wants: To be untied, to see where {son.first} fell, and then to be eaten. She will walk down with them.
  voice: Warm, unhurried, a stallholder’s. “It’s only doing what I do, my love. You don’t pick them hard.”
  knows: The scorpinator guards the stung and kills the cured. Her son is dead, for she heard it over the two-way radio that he left her. He left two papers that give the keypad’s code, which she has forgotten.
  hides: That she ever wanted curing. Shown her own postcard ({handout.postcard}), she says, “That poor woman. She had a son.”

threat:
  role: boss
  creatures: scorpinator
  name: The Gardener
  lair: [upper]
  see:
    pick:
      - A **scorpion** the size of a van draws in its legs to let you by.
      - What you took for wreckage is a **folded scorpion**, and it is watching you fondly.
      - A **jointed tail** arches overhead, and its owner lies quite still beneath it.
      - Ten feet of **black plate** rises, sniffs in your direction, and settles again.
      - An **enormous scorpion** is laying out empty clothes in a row, with great delicacy.
  detail:
    pick:
      - The scorpinator leaves a gap a yard wide, and anyone may walk through it or search here unharmed. A feeler brushes each neck. Passing is a fright.
      - It lets them come and go, and take what they like. As the last one leaves, the scorpinator closes a claw round their waist, presses, and lets go, which is a fright for that survivor.
      - They can pass beneath unharmed, though it is a fright. The scorpinator lowers its sting to each old wound, matches it, and lifts it away.
      - They are not ready, so the scorpinator hinders nothing that they do here. It nudges a dropped thing back towards its owner. Being so near it is a fright.
      - The scorpinator lets the party cross and rummage freely. Behind it are its earlier meals, skins and all, which is a fright. It has cleared a space for each survivor.
  about: >-
    The scorpinator tends its stung, and is in no hurry. Once it follows, let them hear it in every room: a scrape, a pause, plaster pattering down. To squeeze someone, it reaches through a wall, presses once and lets go, which is a fright. Only fire, shock, blast and blows to the eyes get past its shell.
  weakness:
    fork: weakness
    lamp: >-
      The banknote lamp in {at.tool.ref} makes its shell blaze. That takes a turn within {reach.far}, and no roll. For two rounds
      it is blinded (−5 Attack and Dodge), and its eyes can be hit without penalty. The battery lasts three uses.
    bitter: >-
      It tastes the ground. A bottle of bitter lotion for nail-biters, from {at.tool.ref}, thrown within {reach.far}, needs a turn and no roll. For two
      rounds it rears and scrubs itself, making no attacks, and any weapon can hurt its belly. There are three bottles.
    pads: >-
      Its feet are bare. Throwing the pads of the defibrillator from {at.tool.ref} under it and firing takes a turn within
      {reach.near}, and no roll. It takes 3d10 shock damage and loses two turns. There are three charges.
  procedure: >-
    It lets them pass in {lair.ref}. Once they leave the upper floors it follows, one room behind. It digs its own way past
    locks, by shafts that people cannot climb, and never enters {safe} or {vault}. If they hurt it, it digs away out of reach, and a TASER holds it for one turn only. Each
    time that it has lost another 40 health, it turns and fights for two rounds, but strikes nobody who has under 15 health.
    It attacks the cured on sight, to kill. Killing it cures nobody.
  signs:
    - pick:
        - {see: "A **marker pen** lies by your bedding, and there are rings drawn round your stings.", detail: "A soldier traced each swelling and wrote the time beside it. The flesh is now golden for a hand’s breadth beyond his line, and pleasantly warm.", tags: [body horror]}
        - {see: "A **water-cooler bottle** has been pushed in from outside, with its neck snipped off.", detail: "The cut is curved, and a yard of claw would fit it. Whatever stung them has noticed that people last better with something to drink."}
        - {see: "The **blankets** where you lay are stiff with something like syrup.", detail: "It is their sweat. A few ants have come up the whole height of the tower for it, and are now making for the survivors’ shoes.", tags: [insects]}
        - {see: "A **bright patch** has been worn in the paint of the door, on the outside.", detail: "Something came every few hours and leaned there, smelling the crack. The dents in the floor show that it could have opened the room whenever it liked."}
        - {see: "Your **shoes** stand in a row, each with its laces let right out.", detail: "The soldier who did it knew how their feet would swell. Pulling them on is painless, and the eyelets leave a pattern that does not fade.", tags: [body horror]}
    - pick:
        - {see: "A **business suit** lies here with its owner’s skin still inside it, perfectly flat.", detail: "There is one neat hole under the collar. He had taken off his glasses and folded them first, and the creases by his eyes are from smiling.", tags: [corpses, body horror]}
        - {see: "A **cushion** has been placed on the floor, at the head of a long stain.", detail: "Somebody made herself comfortable to wait. Deep, pointed footprints stand round the place, and her hair is still on the cushion, in its clip.", tags: [body horror]}
        - {see: "A **pair of gloves** on the floor turns out to have fingernails.", detail: "The rest was drunk, and has blown into a corner. The fingers are laced together, as they would be on a stomach after a good lunch.", tags: [corpses, body horror]}
        - {see: "A man’s **bare footprints** cross the floor, each wider and wetter than the last.", detail: "They meet a set of pits made by pointed feet, and end. He was running for the last few yards, and it was towards the thing."}
        - {see: "A knotted **luggage strap** hangs from the wall, beside a note saying DON’T UNTIE ME.", detail: "A stung secretary tied herself here. Underneath, in rounder writing, she has put “Sorry about all that fuss.” She pulled her hand through the loop, and left her ring in it.", tags: [body horror]}
    - pick:
        - {see: "A heap of **small monsters** has been swept to one side, each snipped in half.", detail: "They are jumpers that were drawn to the survivors’ smell. Something much larger has been going round ahead of time, weeding.", tags: [insects]}
        - {see: "A **broken pane** lies here with every sharp edge ground off.", detail: "It was done by a claw, in the last day or so. The scorpinator does not like its fruit to get cut."}
        - {see: "A **shop dummy** lies here, squeezed round the waist until it cracked.", detail: "It was tried daily for a week, a little higher each time, and stung twice. The gap between the pincer marks is exactly that of the bruises on the survivors’ ribs."}
        - {see: "Amber **drops** cross the floor in a line, a long stride apart.", detail: "They fell from a sting carried ten feet up. Anyone stung finds the smell delicious, and has a finger halfway to their mouth before noticing."}
        - {see: "A row of **scratches** has been made in the wall, higher than you can reach.", detail: "There is one for each person whom it has stung, and most are crossed through. The last few match the party’s number, with one over for the greengrocer."}

creatures:
  scorpinator: A scorpion ten feet tall, in plate that a rifle only polishes. It has no jaws, only a tube, and can pick up an egg without breaking it.
  valet: Blind, hairless and built like a greyhound with extra elbows. It comes to any jingle of keys. A pack of them killed the greengrocer’s son.
  window shopper: A moth as big as a coat, with a face on its back. It goes to lamps first, and sips at the stung as it would at fallen fruit.
  busker: A bellows on stilts, which plays back any voice that it has heard. Its favourites are the medical team’s and Monnohan’s.

revelations:
  ripe: The venom ends by making its victims want to be eaten. They must reach the serum before they stop caring.
  weakness:
    fork: weakness
    lamp: The doctor’s ultraviolet lamp makes the scorpinator’s shell glow, and blinds it.
    bitter: The doctor’s bitter nail lotion, spilt on the ground, makes the scorpinator rear and show its soft belly.
    pads: The doctor’s defibrillator floors the scorpinator, if it treads on the pads.
  twist:
    fork: twist
    barb: Each sting holds a living barb. Unless it is cut out, the serum wears off.
    moult: It moults tonight, leaves the shell as a decoy, and waits overhead without its armour.
    brood: It carries young on its back, and will not strike anyone who holds one.
  cause:
    fork: cause
    major: Major {major.last} hid a sting, ripened, and let it into the aid post.
    doctor: "{doctor.formal} withheld serum from a soldier to study him, and it killed the team to reach him."
    corporal: Corporal {corporal.last} shot three ripe patients out of mercy, and it killed the team for that.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, ledger: ledger, guesses: guesses, path: path, birthday: birthday}
  source:
    fork: puzzle
    ledger: the fruit stall’s stock sheet
    guesses: the keypad’s printout
    path: the tray chart
    birthday: the radio list
  things: [pears, melons, peaches, lemons, plums, mangoes, pineapples, figs]
  who: [grocer, son, major, doctor, corporal]
