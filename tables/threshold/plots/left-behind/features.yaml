features:
  # The friend, and the bed
  - pick:
      - in: [vault]
        gives: {bed: the Founder’s Bed}
        mark: person
        see: "{friend.first} lies in an enormous **brass bed**, thin, bright-eyed and alive."
        detail: "“You took your time. Did you bring grapes?” Then, much lower: “Don’t frighten her. She’s been very good to me.” The foot rail is notched like a key, and one post has lost its knob."
      - in: [vault]
        gives: {bed: the Founder’s Bed}
        mark: person
        see: From a **bed** like a fairground organ, somebody croaks each of your names.
        detail: "{friend.first} has lived on drip bags, and can barely lift {friend.his} head. {Friend.he} starts a joke and cries instead. “I heard the coaches go.” Three bedposts end in silver poppies, and the fourth in a bare screw."
      - in: [vault]
        gives: {bed: the Founder’s Bed}
        mark: person
        see: In a brass bed with a gilt canopy, **{friend.first}** is reading a magazine aloud, hoarsely.
        detail: "{Friend.he} is on the ninth time through. Without changing tone, {friend.he} reads, “I can’t feel my arm, please get me out, she doesn’t know about the fire.” This is the Founder’s Bed, short of one silver poppy."

  # The ornate lock
  - pick:
      - id: gate
        in: [exit]
        reveals: [gate]
        see: A bronze **gate** bars the ambulance’s way out, with a keyhole as wide as a bed.
        detail: "Three bronze hags hold the bolts, and {lady} holds a cup. The inscription runs, “None leaves my house on foot who may be wheeled. Bring my Bed, with all four poppies. A herb for me, and I shall hurry.”"
      - id: gate
        in: [exit]
        reveals: [gate]
        see: Between the ambulance and the street stands a **monument** of cogs, cherubs and allegorical diseases.
        detail: "This is the Gate. An enamel diagram shows a bed, with four poppies on its posts, being turned in it like a key. A statue of {lady} holds out a cup, marked “One herb, for prompt attention”."
      - id: gate
        in: [exit]
        reveals: [gate]
        see: Brass rails lead past the ambulance, over a turntable and into a **lock** twelve feet high.
        detail: "Bullets have barely marked the Gate. Sister’s notice is tied to a statue: “Opens with the Founder’s Bed and the poppy in my pocket. Quicker with a herb in her ladyship’s cup. Fetch my patient, gentlemen.”"

  # Sister, and the poppy
  - id: sister
    in: [late]
    gives: {poppy: the silver poppy}
    reveals: [twist]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A **ward sister** lies curled round something, with her back eaten away.
        - A dead **nurse** sits upright, with one fist pushed deep into her apron.
        - A **woman** in navy blue has died beside a tray of toast, without spilling it.
    detail:
      fork: twist
      listed:
        pick:
          - "Sister {sister.last} has the silver poppy, and her scissors ready. Inked on her glove: “Cut off {friend.first}’s wristband. Down as dead. They shoot those at the cordon.”"
          - "The silver poppy is in Sister {sister.last}’s hand, wrapped in a list of jobs. The last is “Lose {friend.first}’s name band, or the soldiers will take {friend.him} for a corpse and fire.”"
      thread:
        pick:
          - "Sister {sister.last} has the silver poppy, and her scissors ready. Inked on her glove: “One more tube, under {friend.first}, into the heart. Cut it OUTSIDE the room.”"
          - "The silver poppy is in Sister {sister.last}’s hand, wrapped in a list of jobs. The last is “Once bed is out, snip the hair in {friend.first}’s back, or it will pull the heart out.”"
      fit:
        pick:
          - "Sister {sister.last} has the silver poppy, and a bandaged thumb. Inked on her glove: “When {friend.first} goes grey, WAIT. It is only a fit. Keep the Major away.”"
          - "The silver poppy is in Sister {sister.last}’s hand, wrapped in a list of jobs. The last is “Warn driver that {friend.first} will seem to turn. Passes in moments. Nobody is to shoot.”"

  - id: doctor
    in: [office, origin, passage]
    reveals: [culprit]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A **man** in an expensive protective suit has been eaten through the visor.
        - A **briefcase** is chained to a wrist, and the rest lies a little way off.
        - A dead **doctor** still holds a pocket recorder to what was his mouth.
    detail:
      fork: culprit
      doctor:
        pick:
          - "{doctor.formal} carried a sales brochure for Dodder, headed NO KNOWN RECOVERY. On it he has written {friend.first}’s name, and “Off list. Brochure stands.”"
          - "This was {doctor.formal}. His pager still shows the firm’s reply: THANK YOU FOR LOSING THE RECOVERED PATIENT. COMMISSION CONFIRMED."
      major:
        pick:
          - "{doctor.formal}’s notebook is open. “Told the Major that one had recovered. He was sick in a bin. Asked if any at the stadium might have. Then went and took the name off.”"
          - "This was {doctor.formal}. In his pocket is a photograph of four hundred blankets on a football pitch. On the back: “The Major’s incurables. Why he struck off {friend.first}.”"
      porter:
        pick:
          - "{doctor.formal}’s notebook is open. “It was the daughter who altered the list. She asked me if health could be catching. I was busy, and said that anything was possible.”"
          - "This was {doctor.formal}. He has bagged a porter’s pass as evidence. The label says, “{porter.first} {porter.last}. Left in the terminal when she deleted our only recovery.”"

  - id: major
    in: [passage, sickroom, store]
    reveals: [twist]
    mark: body
    tags: [corpses]
    see:
      pick:
        - An **officer** lies in a ring of spent cartridges, under a clipboard.
        - A dead **major** has been put in a wheelchair, with a rug over his knees.
        - A peaked cap covers the face of a **soldier** who has been opened like luggage.
    detail:
      fork: twist
      listed:
        pick:
          - "Major {major.last} has the cordon’s list of the dead, headed SHOOT IF MOVING. IDENTIFY BY WRISTBAND ONLY. {friend.first} is on page nine."
          - "Major {major.last}’s radio still mutters. The cordon is reading out wristbands to be shot on sight, as known dead. {friend.first}’s name comes round every four minutes."
      thread:
        pick:
          - "Major {major.last} has an X-ray marked with {friend.first}’s name. A white hair loops the heart and runs off the edge. Someone has pencilled, “Cut before driving off.”"
          - "Major {major.last} had drafted an excuse. “Patient is tethered by the heart, through the mattress. Tube rejoins if cut in that room. Would not survive the drive with it in.”"
      fit:
        pick:
          - "Major {major.last}’s pocket book says, “Saw the recovered patient turn. No pulse, teeth going. Had my pistol cocked when it sneezed and begged my pardon. Apparently this happens daily.”"
          - "Major {major.last} carried three signed orders to destroy {friend.first}, who had “turned”. Each is cancelled a minute later: “Fit only. Patient well again.”"

  # The weakness
  - fork: weakness
    screen:
      pick:
        - {id: tool, in: [early], reveals: [weakness], gives: {screen: the folding screen}, see: "A folding **screen** with roses on it stands in the only clean patch.", detail: "Tubes have smeared everything up to its feet, and gone no further. A label says, “For {mrs}. She won’t come behind it.” It folds, takes no slot, and has three uses left in its hinges."}
        - {id: tool, in: [early], reveals: [weakness], gives: {screen: the folding screen}, see: "A tube is waiting outside a **ward screen**, and gives a little cough.", detail: "Nobody is behind it, but {mrs} will not reach past one to find out. Folded up, it can be carried without a slot. The rivets will stand three more openings."}
        - {id: tool, in: [early], reveals: [weakness], gives: {screen: the folding screen}, see: "A cloth **screen** has PRIVATE painted across it in iodine.", detail: "Smaller, below: “Open this and all her tubes look the other way.” A nurse slept behind it for two nights, untouched. It is light (no slot) and rickety, and will open three times."}
    gas:
      pick:
        - {id: tool, in: [early], reveals: [weakness], gives: {gas: the gas and air}, see: "A blue and white **cylinder** lies hissing among tubes as limp as spaghetti.", detail: "It is gas and air, and they stir as soon as it is turned off. It has a mask and a shoulder strap, and takes no slot. The gauge shows three doses."}
        - {id: tool, in: [early], reveals: [weakness], gives: {gas: the gas and air}, see: "A midwife’s **satchel** has been relabelled “{mrs}, as required”.", detail: "It holds three doses of gas and air, and takes no slot. The card says, “Mask over any tube. The whole of her nods off, briefly.”"}
        - {id: tool, in: [early], reveals: [weakness], gives: {gas: the gas and air}, see: "A rubber **mask** is taped over a drain, and the drain is giggling.", detail: "The hose runs to a small bottle of gas and air, with three doses left (no slot). A mere leak has left the nearest tubes slack. A full dose, given to any one, does that to them all."}
    thermometer:
      pick:
        - {id: tool, in: [early], reveals: [weakness], gives: {thermometers: three thermometers}, see: "Three **thermometers** stand in a jar of pink mouthwash.", detail: "They take no slot. The jar is labelled, “{mrs}. Pop one in any tube and she keeps still all over. Be quick, she bites.”"}
        - {id: tool, in: [early], reveals: [weakness], gives: {thermometers: three thermometers}, see: "A tube stands rigid and patient, with a broken **thermometer** in its end.", detail: "It has been waiting for someone to read it, and stirs again when it is taken out. A tin nearby has three whole ones, which take no slot and would hold all of her still."}
        - {id: tool, in: [early], reveals: [weakness], gives: {thermometers: three thermometers}, see: "A nurse’s **cardigan** hangs here, with three glass stems in the pocket.", detail: "They are thermometers (no slot), rolled in a note. “If the tubes get rough, give one of them this and say, under the tongue. They all stop.”"}

  # The herbs
  - pick:
      - {in: [early], reveals: [gate], see: "A **glass case** shaped like a cathedral is steamed up with living herbs.", detail: "Two green herbs and a red can be picked. The plaque says that {lady} made her fortune from them, that her Bed and its four poppies unlock her Gate, and that a sprig in her cup hastens it."}
      - {in: [early], reveals: [gate], see: "Herbs are growing out of the hat of a marble **bust**.", detail: "Two green herbs and a red can be picked. The plinth reads, “{lady}. Turn my Bed in my Gate, with its poppies on, and go home well. Put a herb in my cup there, and go sooner.”"}
      - {in: [early], reveals: [gate], see: "A **collecting box** has a clockwork model on top, and herbs sprouting round it.", detail: "For a coin, a tiny bed with four silver knobs turns in a tiny Gate and opens it. A leaf dropped in the statue’s cup makes it quicker. Two green herbs and a red are real."}

traces:
  - {in: [entrance-hall], see: "A heap of **suitcases** stands under a sign that says NO LUGGAGE.", detail: "One is {friend.first}’s. It was packed and brought down on the morning of the coaches by someone who thought that {friend.he} would follow."}
  - {in: [entrance-hall], see: "**Photographs** of the missing cover a board, three deep.", detail: "The party’s own notice is there, which they posted from outside. It has been stamped NO SUCH PATIENT."}
  - {in: [entrance-hall], see: "A **portrait** shows a stout woman trampling a skeleton, in a hat.", detail: "{lady} sold herbal tonic, and paid for the hospital on condition that she designed the way out."}
  - {in: [spine, upper-corridor], see: "Dozens of **wheel tracks** run one way through spilt plaster.", detail: "Every bed went to the coaches. One pair of nurse’s shoes has come back against them."}
  - {in: [spine, tunnel], see: "The **handrail** is warm, and slightly damp.", detail: "A tube has grown along the underside. It presses up into the palm, and keeps pace."}
  - {in: [spine, lobby, covered-way], see: "Coloured **luggage labels** lie about in drifts.", detail: "Green meant walking, yellow meant stretcher and black meant stay. Many of the black ones have been gone over with yellow crayon, badly, by the people who wore them."}
  - {in: [spine, upper-corridor], see: "A **payphone** hangs off its hook, with a tube in the earpiece.", detail: "{mrs} has been dialling her own house, to hear it ring in the hall."}
  - {in: [tunnel, boiler-house], see: "The **lagging** has burst, and there are toenails in it.", detail: "They are spaced about a yard apart. Two still have coral varnish on, which {porter.first} applied."}
  - {in: [ambulance-bay], see: "A chalk **tally** of departures covers a shutter.", detail: "It comes to 611. Beside it, in Sister’s writing, is 612, gone over until the chalk broke."}
  - {in: [ambulance-bay], see: "Two **overnight bags** wait side by side, one pigskin and one khaki.", detail: "The doctor and the major were ready to go. Between them lie a bent crowbar and the pin of a grenade, which did not help."}
  - {in: [casualty], see: "A **bucket** is full of pink clippings, all pointing at you.", detail: "On the first day the staff tried pruning. The clippings turn to follow the warmest person."}
  - {in: [casualty, lobby], see: "A **whiteboard** gives the waiting time as 4 HRS, then 2 DAYS.", detail: "Under that someone has put GO HOME AND BE WITH THEM, and someone else has tried to rub it off."}
  - {in: [mens-ward], see: "A game of **draughts** has been left on a locker, with a note.", detail: "“Your move, Len. Gone on coach.” Len had a black label. The pieces are sticky, and he has moved several times since he died."}
  - {in: [mens-ward, womens-ward], see: "One **mattress** has a human shape on it, in hundreds of small holes.", detail: "The tubes went down through it, looking for water. The patient had to be lifted off with a cheese wire."}
  - {in: [womens-ward, sickroom], see: "A paper **banner** says WELL DONE {friend.first}, in felt pen.", detail: "The other patients made it, on the day that the fever broke. Each has signed, and several have added “me next”."}
  - {in: [womens-ward, day-room], see: "Some **knitting** is growing, slowly, with nobody near it.", detail: "Two threads from the radiator are working the needles. It is a college scarf for {porter.first}. The wool ran out a yard ago, and it has gone on in tube."}
  - {in: [childrens-ward], tags: [children], see: "Every **small bed** has been stripped, and the toys lined up to wave.", detail: "This ward left first, and all of it got out. A tube goes round at intervals and feels each pillow, to be sure."}
  - {in: [isolation-ward], see: "Two clean **oblongs** on the lino show where beds stood, an arm’s length apart.", detail: "One has been dragged closer to the other, an inch at a time. The scratches are numbered by night."}
  - {in: [isolation-ward, origin], see: "A bag of works **overalls** has put out roots.", detail: "{mrs} brought them in with her, as she had not finished them. The name tapes say {firm}."}
  - {in: [theatre, sterilising], see: "A **tray** holds forty feet of tube, coiled, and a pair of garden shears.", detail: "The surgeon kept pulling, and it kept coming. The patient was lighter by half when he gave up."}
  - {in: [mortuary], tags: [corpses], see: "The **drawers** have been tied shut with bandage, and are knocking in turn.", detail: "The knocks keep time with a pulse in the tap. They will hold."}
  - {in: [xray, records], see: "Seven **X-rays** of one chest are clipped up in a row.", detail: "In the first it is packed with something like string. By the last it is clear, or as good as. They are {friend.first}’s, and someone has drawn a star."}
  - {in: [pharmacy, blood-bank, store], see: "Empty **drip bags** have been pegged out in order of size.", detail: "{mrs} has been fetching them for {friend.first}, one every six hours. She has taken nothing for herself."}
  - {in: [chapel, hide], see: "A **book of prayers** lies open, with a ballpoint on a string.", detail: "“Let her not know,” says one entry. The next day, in the same writing: “Let her not know it was me that brought her.” Both are signed {porter.first}."}
  - {in: [sisters-office], see: "The **sink** has been plugged with candle wax, and the taps bound with plaster.", detail: "Sister wanted one room where she could cry without being asked what was the matter. No tube has got in."}
  - {in: [sisters-office, office], see: "A **seat ticket** for the first coach is being used as a bookmark.", detail: "It is in Sister’s name. With it is a note from her husband, saying that he will keep her the window."}
  - {in: [records, office], see: "A **terminal** shows the transfer list, with its cursor blinking in a gap.", detail: "The numbers go from 340 to 342. It asks for a password, and the line to the army is dead."}
  - {in: [linen, sluice], see: "The **pillowcases** have been ironed, and are still warm.", detail: "There is no iron. She does it by passing them between two lengths of herself, and has scorched the tubes on a steam pipe to get them hot enough."}
  - {in: [kitchen, day-room], see: "A **menu card** is filled in for tomorrow’s lunch.", detail: "The ticks are wet and pink. She would like the fish, a small portion, if it is no trouble."}
  - {in: [garden, covered-way], see: "**Leaflets** from an aircraft are caught in a rose bush.", detail: "They say that this area will be treated at dawn on {day}, and that anyone who can read this should not be here."}
  - {in: [radium-store, boiler-house, tunnel], see: "Army **fuel drums** are wired together, and stencilled TO ASSIST BURNING.", detail: "They are there to make sure that the hospital burns to the footings. They are set off by heat, and too heavy to shift."}
  - {fork: culprit, doctor: {in: [office, passage], see: "A rack of **blood samples** has been emptied into a bucket of bleach.", detail: "All twelve were {friend.first}’s. A glove from {firm} floats on top."}, major: {in: [office, passage], see: "A **basin** holds a nailbrush, worn down to the wood.", detail: "It has an army number on it. The major scrubbed his hands hourly after the stadium."}, porter: {in: [office, passage], see: "A library **book** on blood transfusion has been read to pieces.", detail: "It is forty years out of date. The bookmark is a porter’s timesheet."}}
