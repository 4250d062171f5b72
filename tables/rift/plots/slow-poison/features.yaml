features:
  # The serum
  - id: serum
    in: [vault]
    gives: {serum: the serum}
    reveals: [twist]
    tags: [needles]
    see:
      pick:
        - An olive **cold box** hums to itself, with a red cross on the lid.
        - An army **medical chest** has been set down squarely, with a sergeant’s cap on top.
        - Frost has formed on a **steel case**, round the print of a swollen hand.
        - A **padded carrier** stands open a crack, breathing out cold.
        - Somebody has tied a bandage round an **insulated box**, in a bow.
    detail:
      pick:
        - "Inside is a syringe of serum for each player, and one over. One has been uncapped, and then put back. Taped to the lid: {lid}"
        - "The serum is grey, and looks the last thing that anyone would want. There is one syringe a player, plus a spare. The label warns: {lid}"
        - "Most of its slots are empty, but it has a dose for every player and one more. The doctor has scrawled across the instructions: {lid}"
        - "They count the loaded syringes twice: one each, one extra. Holding one makes the stung feel ungrateful. A tag on the handle reads: {lid}"
        - "Monnohan left it tidy, with serum enough for the players and one other. A card lies on the needles: {lid}"

  # The doctor, and the weakness
  - id: tool
    in: [lower, middle]
    gives:
      fork: weakness
      lamp: {tool: the ultraviolet lamp}
      bitter: {tool: three bottles of nail lotion}
      pads: {tool: the defibrillator}
    reveals: [weakness]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A **dead civilian** in an army helmet sits curled round a satchel.
        - A trail of dressings ends at a **body** in a borrowed flak jacket.
        - A **doctor** lies face down, one arm pushing a bag ahead.
        - A **corpse** with spectacles has used its own belt as a tourniquet.
        - Someone in a **laboratory coat** has died here, halfway through labelling something.
    detail:
      fork: weakness
      lamp:
        pick:
          - "{doctor.formal} bled to death, bringing up a banknote lamp. Its label says “Shine on shell. Blinds it. Three goes left.”"
          - "This was {doctor.formal}, the team’s toxicologist. A pocket ultraviolet lamp is wrapped in a note: “It dazzles itself. Then go for the eyes.”"
          - "{doctor.formal} got this far with a claw wound, and a violet lamp for checking money. Inked on one cuff: “Makes it glow, can’t see.”"
      bitter:
        pick:
          - "{doctor.formal} bled to death, bringing up three bottles of nail-biting lotion. Their label says “Smash at its feet. Rears. Belly soft.”"
          - "This was {doctor.formal}, the team’s toxicologist. Three bottles of bitter nail paint are wrapped in a note: “It tastes the floor. Spill, then strike underneath.”"
          - "{doctor.formal} got this far with a claw wound, and three bottles of lotion for nail-biters. Inked on one cuff: “Throw down, it stands up, no armour below.”"
      pads:
        pick:
          - "{doctor.formal} bled to death, bringing up a defibrillator (Heavy). Its label says “Pads under its feet. Knocks it flat. Three charges.”"
          - "This was {doctor.formal}, the team’s toxicologist. A Heavy yellow defibrillator has a note in its handle: “Its soles are bare. Let it tread, then press.”"
          - "{doctor.formal} got this far with a claw wound, and a defibrillator (Heavy). Inked on one cuff: “Shock it through the feet, it drops.”"

  # The son
  - id: son
    in: [lower]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A **young man** in overalls lies under a sergeant’s jacket.
        - A **young man’s trainers**, very clean, stick out from under a tarpaulin.
        - A great ring of keys lies beside a **mauled body**.
        - A **dead apprentice** still has his thumb on the button of a radio.
        - An orange has rolled a little way from a **young man’s hand**.
    detail:
      pick:
        - "Valets killed {son.first} {son.last}, who has no sting on him anywhere. On his wrist he has written “Mum, 1 dose, say please.”"
        - "{son.first} {son.last} was the greengrocer’s son. The scorpinator’s tracks pass within a yard of where the valets had him, without breaking step. He was not one of its own."
        - "The jingling brought the valets to {son.first} {son.last}. He had packed his mother’s cardigan, for the walk out. If she is here, she puts it over him, smiling, and her hands shake."
        - "{son.first} {son.last} was telling his mother that he was nearly there when the valets came. He kept transmitting, so as to go on saying that he was fine."
        - "His pass says {son.first} {son.last}, Maintenance. Valets killed him on his way to the serum. He had an orange for his supper, and his mother had started the peel, as she has since he was four."

  # The aid post
  - id: post
    in: [origin]
    reveals: [cause]
    mark: body
    tags: [corpses, gore]
    see:
      pick:
        - An army **aid post** has been trodden flat, with its people in it.
        - A **hospital tent** hangs in ribbons over a row of stretchers.
        - Dead **medics** lie among their drip stands, most of them in two pieces.
        - A **red cross flag** has been dragged across what is left of a field hospital.
        - A kettle still stands on its stove, amid a **wrecked dressing station**.
    detail:
      fork: cause
      major:
        pick:
          - "Corporal {corporal.last} died fighting. Major {major.last} is an empty skin with an old sting, hidden under sticking plaster. The barricade was unstacked from inside, and the major’s gloves lie on it."
          - "Major {major.last} is an empty skin, with a sting three days old. One flat hand still holds the tent flap open in welcome. Corporal {corporal.last} died hauling on {major.his} belt."
      doctor:
        pick:
          - "Major {major.last} and Corporal {corporal.last} fell guarding a private, now an empty skin. His tag, initialled by {doctor.formal}, reads “Control. Saline only. Do not tell him.”"
          - "One soldier was drained in his cot, beside a graph of his last three days. {doctor.formal} has headed it “Serum withheld”. The scorpinator’s path to him goes through Major {major.last} and Corporal {corporal.last}."
      corporal:
        pick:
          - "Three ripe patients lie tucked in, each shot once. Corporal {corporal.last} has the pistol, and has been stamped on many times. Major {major.last} and the rest were killed in passing."
          - "Corporal {corporal.last} has signed three tags “Shot by me, before it could.” The scorpinator tried to drink those patients, failed, and then tore up the corporal, Major {major.last} and everyone else."

  # Monnohan, and the way out
  - id: sergeant
    in: [exit]
    reveals: [ripe]
    mark: body
    tags: [corpses, body horror]
    see:
      pick:
        - A **sergeant’s uniform** lies flat beside a pair of neatly placed boots.
        - A **soldier’s skin** sits against the wall, folded over at the waist.
        - Identity discs hang from a nail, over **something thin** in army trousers.
        - A **rifle** has been unloaded and laid down, next to an empty skin in uniform.
        - The draught lifts one hand of an **emptied man**, and lets it fall.
    detail:
      pick:
        - Monnohan had reached the serum, and came here to be eaten instead. He is smiling. Just up the tunnel is the army’s concrete plug, with a steel hatch over a crawl pipe.
        - This is Monnohan, who rolled down his own collar to be drunk. He chalked “No hard feelings” and an arrow, which points to a hatch and pipe through the army’s plug in the tunnel.
        - Monnohan weighs about as much as a raincoat. He made a pillow of his pack, and waited gladly. Behind him the tunnel is plugged with concrete, but for one hatch and a pipe.
        - Ripe, Monnohan wanted nothing that might hurt the scorpinator, and threw away his rifle’s bolt. He lies in sight of the way out, a hatch on a pipe through thirty feet of army concrete.
        - On Monnohan’s palm, HURRY has been crossed out and “here is nice” put instead. The army has filled the tunnel beyond with concrete, leaving a pipe with a stiff hatch.

traces:
  - {in: [safe], see: "A **temperature chart** for each of you has been pencilled on the wall.", detail: "Monnohan kept them for one morning. He has put a line for himself as well, a day ahead, and it is the only one that slopes down to normal."}
  - {in: [safe], see: "A **spoon** stands in a mug of cold soup.", detail: "Monnohan fed each of them before he left. They remember it now: a voice calling them useless lumps, and a hand holding up their heads."}
  - {in: [sky-lobby], see: "**Drag marks** cross the carpet, one pair of heels for each of you.", detail: "Monnohan made the trips on the morning after the stinging. The scorpinator’s tracks go alongside every one, there and back, keeping him company."}
  - {in: [sky-lobby], see: "A patch of **carpet** is burnt in a ring, with your own belongings round it.", detail: "The rift put them down here. There is a spot of dried blood where each one lay, evenly spaced, like seedlings."}
  - {in: [sky-lobby, lift-lobby], see: "The **lift doors** have been peeled outwards, and the edges rolled smooth.", detail: "The scorpinator climbs the shaft, and has made its own doorway safe for anyone soft who might brush against it."}
  - {in: [boardroom], see: "Eight **jackets** hang on eight chairs, and the minutes have been kept.", detail: "The stung directors voted on whether to go and be eaten. The motion failed on the first day and the second. On the third it was unanimous."}
  - {in: [boardroom, corner-office], see: "A **leather chair** holds the exact shape of someone, down to the ribs.", detail: "It is a crust of dried sugar, sweated out over three days. It rings when tapped.", tags: [body horror]}
  - {in: [corner-office], see: "A **dictating machine** has been left on the floor, wound back.", detail: "A man threatens to sue the army, the city and the landlord. After a click the same man, slower, withdraws it all, and asks someone to mind the step."}
  - {in: [sky-bar], see: "Every bottle of **bitters** has been drunk, and the lemons eaten whole.", detail: "The barman hoped to make himself taste bad. His tally on the mirror runs to the third day, and ends in a drawing of a heart."}
  - {in: [sky-bar, cafe], see: "A jar of **drinking straws** has been thrown as far away as possible.", detail: "Somebody who had just watched the scorpinator feed could not bear to have them in sight."}
  - {in: [terrace], see: "Several **sunbathers** have been laid out on the south side, quite flat.", detail: "The scorpinator carried its slower ones up here to bring them on. They have been turned regularly, and are evenly coloured.", tags: [corpses, body horror]}
  - {in: [terrace], see: "A **rope of tablecloths** hangs over the parapet, and has never taken weight.", detail: "The stung who made it found that they could not put a leg over. Their footprints go up to the edge and curve away, dozens of times."}
  - {in: [gym], see: "A **weighing machine** has a column of figures chalked beside it.", detail: "One woman’s weight never changed in three days. Her height did, by four inches, and her waist made up the difference.", tags: [body horror]}
  - {in: [gym, washroom], see: "A **scrubbing brush** lies in a puddle, with its bristles clogged.", detail: "Someone tried to wash off the smell, and did not feel how far down he had got.", tags: [body horror]}
  - {in: [upper], see: "A stack of empty **fruit crates** has been made into two beds.", detail: "The greengrocer and her son slept here. His has all the padding. Hers is nearer the way in."}
  - {in: [upper, middle], see: "An army **leaflet** is headed STUNG? COME DOWN TO US.", detail: "It lists the stages: fever, sweetness, softness, no pain, good cheer. The last line advises bringing somebody who annoys you."}
  - {in: [open-plan], see: "One **workstation** has been tidied, and its plant left with a neighbour.", detail: "The note on the screen says that she is away from her desk, being eaten, and thanks everyone for a super six years."}
  - {in: [open-plan], see: "A **path** has been cleared through the furniture, with all the corners padded.", detail: "The scorpinator has jammed seat cushions on to anything that might bruise. The path leads the way that the party was about to go."}
  - {in: [open-plan], see: "A **keyboard** has a fingertip’s worth of something on every home key.", detail: "A stung clerk was writing to his wife. The letter begins in terror, and by the second page is recommending that she come and bring her sister.", tags: [body horror]}
  - {in: [open-plan, lift-lobby], see: "A **whiteboard** is headed REASONS TO LIVE, in several hands.", detail: "There were forty. The same people have come back and wiped off their own, one at a time. “Dog” lasted longest."}
  - {in: [open-plan, server-room], see: "A **hole** in the ceiling has a wet, polished rim.", detail: "This is where the scorpinator put its head through to look at the night staff. Anyone who stands beneath feels a slow, warm breath."}
  - {in: [copy-room], see: "A sheaf of **photocopies** shows the same hand, once an hour.", detail: "The lines of the palm grow shallower from sheet to sheet. In the last the hand has spread to the edges of the glass, and is making a thumbs-up.", tags: [body horror]}
  - {in: [copy-room, tea-room], see: "A plate of **apple slices** has gone brown, under a note saying EAT, MUM.", detail: "{son.first} cut them into boats, with paper sails, the way that she used to."}
  - {in: [tea-room], see: "The **fridge shelves** have been thrown out, and a coat left in their place.", detail: "A clerk reasoned that cold slows ripening, and gained a day. The scorpinator sat outside and waited, and he opened the door himself."}
  - {in: [server-room], see: "A **sleeping bag** lies in the coldest corner, zipped up and nearly flat.", detail: "The scorpinator drank through the face hole, so as not to disturb the sleeper.", tags: [corpses]}
  - {in: [washroom], see: "A row of **teeth** stands along the edge of a basin, in order.", detail: "They came out with the brushing. Their owner rinsed each one, and has written “Didn’t hurt a bit!” on the mirror.", tags: [teeth, body horror]}
  - {in: [lift-lobby], see: "A sergeant’s **chalk mark** says THIS WAY, IDIOTS.", detail: "Monnohan left them all down the tower. Lower down they say “this way, folks”, and then “this way, my dears”."}
  - {in: [middle], see: "An empty bottle of **painkillers** has been stamped on.", detail: "A note with it reads “Haven’t needed one since noon. First time in eleven years. God help me. J.A.M.”"}
  - {in: [middle, lower], see: "A **mousetrap** is tied to a bootlace, with skin on the bar.", detail: "Monnohan snapped it on his thumb every few minutes, to stay angry. He left it here when it began to tickle.", tags: [body horror]}
  - {in: [atrium], see: "A **fruit stall** has been left to rot, and you cannot smell it.", detail: "The sign says {grocer.last} & Son, with the last two words newer. The survivors cannot smell it because they smell the same."}
  - {in: [atrium], see: "A worn **circle** has been trodden in the dust, just inside the street doors.", detail: "The stung came down, walked at the daylight, and found themselves facing in again. Some kept it up for two days."}
  - {in: [atrium, concourse], see: "A **queue** of shoes stands between two velvet ropes.", detail: "Five ripened on one evening, and the scorpinator can only drink one at a time. They waited their turn, and let an old man go first."}
  - {in: [security], see: "One **monitor** shows the room that you have just left.", detail: "The scorpinator is there, if it lives, going over each place where a survivor leaned. It stops, and turns to face the camera."}
  - {in: [security, car-park], see: "A pair of **handcuffs** hangs from a pipe, still locked and very sticky.", detail: "A guard secured himself on his second day and threw away the key. On the third, he no longer needed one.", tags: [body horror]}
  - {in: [chemist], see: "Every kind of **sting cream** has been opened, and lined up with a verdict.", detail: "The slips say “no”, “no”, “no”, “worse” and “no”. The last, in the same hand, says “why was I so worried?”"}
  - {in: [cafe], see: "A **table for two** has one chair, and a wide space opposite.", detail: "A ripe waiter laid it for his guest, with a napkin. He was the rest of the arrangements.", tags: [corpses]}
  - {in: [car-park, concourse], see: "A **valet** has been nailed to the concrete by a single blow.", detail: "It had a scrap of Monnohan’s trouser leg in its mouth. The scorpinator left it up as a warning, as a gamekeeper would.", tags: [animals]}
  - {in: [lower], see: "A **wedding ring** has been left on a ledge, with an address.", detail: "“Please send this to Maureen. Tell her that I fought it for as long as I could remember why.”"}
  - {in: [platform, terminus, ticket-hall], see: "A painted **arrow** says AID POST, and under it WE HAVE SOMETHING THAT WORKS.", detail: "The team kept a score alongside: five came down, two were cured and smuggled out by the pipe, and three said no, thank you."}
  - {in: [platform, pump-room, tunnel-mouth], see: "A bundle of **letters** is addressed in one neat hand, to different people.", detail: "Corporal {corporal.last} took them down for the ripe. They are all so cheerful that the corporal has pencilled on top “Do not send.”"}
  - {in: [pump-room, ticket-hall, platform], see: "A **stretcher** has leather straps, and the straps have been chewed.", detail: "The serum brings back three days of pain at once. The patient lived, and has scratched on the frame “Worth it”, with a question mark."}
  - {in: [signal-room], see: "A **camp stool** faces the door, with a syrupy stain on the seat.", detail: "Monnohan sat here for two hours with his sleeve rolled up. He has doodled a scorpion on the wall, with eyelashes."}
  - in: [middle, lower]
    see: {fork: twist, barb: "A bloody **saucer** holds something like a rose thorn, which is flexing.", moult: "A **claw** as long as a sofa lies here, and weighs nothing.", brood: "A **white scorpion** the size of a kitten lies dead, under a folded towel."}
    detail:
      fork: twist
      barb: Somebody dug it out of a sting. It squeezes out a golden bead every few seconds. Each survivor can feel the same beat, an inch under the skin.
      moult: It is hollow, and split up the back like a glove. The scorpinator has both of its own, and they are a little larger than this.
      brood: It fell off its parent’s back. The towel was laid by something without fingers, which has come back many times to lift the corner.
    tags: [insects]
