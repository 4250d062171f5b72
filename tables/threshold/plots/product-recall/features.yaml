features:
  # The herbs
  - pick:
      - in: [vault]
        gives: {herbs: the bunch of herbs}
        reveals: [year]
        see: A japanned **specimen tin** has something white growing out under the lid.
        detail: "It holds two sprigs of white quitwort, and a green, a red and a blue herb. The label says: “Brings up the graft, and all you have lived since it went in. Memory goes at the next sleep.”"
      - in: [vault]
        gives: {herbs: the bunch of herbs}
        reveals: [year]
        see: Frost has spared one **window box**, and your stomach heaves at the smell of it.
        detail: "A green, a red and a blue herb grow beside two white stalks of quitwort. The pharmacist’s marker warns: “One night’s sleep after this, and you will remember nothing since your operation. I am sorry.”"
      - in: [vault]
        gives: {herbs: the bunch of herbs}
        reveals: [year]
        see: A **posy** in wet newspaper lies here, and your hands go behind your backs.
        detail: "Picking it up takes two tries. There are three herbs (green, red, blue) and a double helping of white quitwort. Pencilled on the paper: “Cures. Costs the whole year. You wake up without it.”"

  # The ornate lock
  - pick:
      - id: pelican
        in: [origin]
        see: A silver **pelican** as big as a font has its wings locked round its nest.
        detail: "This is the still. Every feather is a bolt, and all are drawn by one missing egg. Three chicks can be glimpsed inside. A plate on the stand gives their diet: “{recipe}”."
      - id: pelican
        in: [origin]
        see: Copper coils run into an enamelled **bird**, whose beak rests against its own breast.
        detail: "The Pelican has garnet eyes, and a spirit lamp that lights itself. Its wings are clamped over three chicks, and no tool will part them. The keyhole is an egg-shaped hollow. A plate reads “{recipe}”."
      - id: pelican
        in: [origin]
        see: An apothecary’s **still** has been made, at great expense, to look like a nesting pelican.
        detail: "Gilt reeds interlace across it, too fine to pick and too hard to break. The nest is one egg short. Screwed below the three chicks is a plate: “Feed my young {recipe}, and I will feed you.”"

  # The pharmacist, and the key
  - id: pharmacist
    in: [late+passage, late+source, late+prison, late+store, late+office, late+hide]
    gives: {egg: the silver egg}
    reveals: [twist]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A **woman** in a white coat lies curled round something, her back drenched pink.
        - A dead **pharmacist** sits in the middle of a wide pink splash, with one fist shut.
        - Half-moon spectacles hang from a small **body**, with somebody else’s arms still round it.
    detail:
      fork: twist
      plate: "{pharmacist.name} was hugged by a carrier. She is holding the Pelican’s silver egg, and a screwdriver. Up her wrist she has written “BLUE not red. He changed the plate. Red wakes it.”"
      twins: "A carrier burst on {pharmacist.name}. Her fingers give up the silver egg that unlocks the Pelican. She has paper cups for the survivors, two with each name, marked “first graft” and “second graft”."
      receipt: "This was {pharmacist.name}, until a carrier caught her. The Pelican’s silver egg is in her hand, wrapped in a note: “Catch what comes up. Post it in the returns box, or Benway will come for you.”"

  # The recall manager
  - id: rep
    in: [office, passage, store]
    reveals: [fault]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A **young man** in a Benway tie has been posted head first into a carton.
        - A **man in a suit** lies with his cheeks bulging, and the corner of a form between his lips.
        - Parcel tape covers a seated **corpse** from the shoes to the parting.
    detail:
      fork: fault
      unstable: "{rep.name} suffocated. His wallet holds a photograph of a launderette, with the ceiling dripping. On the back: “Unit 17, no signal sent. Lab says they will all go like this inside three years.”"
      sold: "{rep.name} ran the recall. In his breast pocket is a contract for every graft, “in perfect order, loose, in jars”. A clause lets the buyer collect any strays himself, wherever they may be living."
      letters: "{rep.name} died with his jacket full of intercepted letters, in thirty handwritings, all signed {parent.first} {parent.last}. His covering slip says: “She gets them out of bed to write these. Recall the lot.”"

  # The surgeon
  - pick:
      - id: surgeon
        in: [sickroom, office, hide]
        mark: body
        tags: [corpses, gore]
        see: A **surgeon** lies under a green sheet, with a square cut out over the ribs.
        detail: "{surgeon.formal} has had the operation that he gave twenty others, from people who had only felt it done. They went on looking for some time. Nobody has sewn him up."
      - id: surgeon
        in: [sickroom, office, hide]
        mark: body
        tags: [corpses, body horror]
        see: A **man** in theatre boots has had his hands sewn together, in blanket stitch.
        detail: "It is {surgeon.formal}, who did the survivors’ moles. His mask has been sewn on too, and then his nose. Any survivor who looks closely feels a small glow of pride in the needlework."
      - id: surgeon
        in: [sickroom, office, hide]
        mark: body
        tags: [corpses, gore]
        see: Twenty strips of **sticking plaster** run in a row down a dead doctor’s side.
        detail: "Under each is one deep cut, and on each is the name of a patient. {surgeon.formal} lasted until about the twelfth. The survivors find that they can recite the names without looking."

  # The weakness
  - fork: weakness
    prisms:
      id: tool
      in: [store, hide, early]
      reveals: [weakness]
      gives: {prisms: the prism spectacles}
      see:
        pick:
          - A pair of **spectacles** has thick glass wedges where the lenses should be.
          - Your eyes keep sliding off an optician’s **case**, as if someone were steering them.
      detail:
        pick:
          - "These prism spectacles turn everything upside down. When a survivor tries them, all the pipes lurch, and something far off is sick. A tag says “Put on any grafted patient, and the stock cannot aim.”"
          - "The prism spectacles show the floor overhead. Whoever looks through them says, “Take them off, I can’t tell where anything is!” in somebody else’s accent, and a pipe thrashes at nothing."
    gas:
      id: tool
      in: [store, hide, early]
      reveals: [weakness]
      gives: {gas: the cylinder of gas and air}
      see:
        pick:
          - A midwife’s **gas cylinder** lies in a shoulder bag, with a rubber mouthpiece.
          - A blue and white **cylinder** has been hidden, badly, under a dressing gown.
      detail:
        pick:
          - "It holds three pulls of gas and air. The luggage label reads: “To quieten the stock, give to any grafted patient. She gets it ten times over, and drops everything.”"
          - "Gas and air, with three good breaths left. At one sniff from the valve every pipe nearby goes slack, and a survivor slurs, “Not that, love, I go all to pieces.”"
      tags: [drugs]
    jam:
      id: tool
      in: [store, hide, early]
      reveals: [weakness]
      gives: {jam: the jar of damson jam}
      see:
        pick:
          - A nearly empty **jam jar** has a gingham lid, and a spoon tied to it.
          - Your mouths all water at once, at the sight of a small dark **jar**.
      detail:
        pick:
          - "Three spoonfuls of damson are left. “For {parent.first}, for when you come round.” A nurse has added: “Her husband’s. Feed it to a grafted patient, and she opens right up and won’t touch them.”"
          - "It is the last of the damson jam that {mrs}’s husband made: three spoonfuls. “Don’t,” says whoever sniffs it. “If you eat that my heart will come right out, and I couldn’t lift a finger to you.”"

  # The twist
  - fork: twist
    plate:
      in: [office, store, passage]
      reveals: [twist]
      see:
        pick:
          - The corner of a tarnished **silver plate** sticks out of a waste bag.
          - An engraver’s **parcel** has been opened, and used to wrap something older.
      detail:
        pick:
          - "The Pelican’s original plate says “white, green, blue”. With it is {rep.formal}’s order for a copy with the last word changed to red, “so that home remedies ripen the goods”."
          - "Here is the true recipe, unscrewed from the Pelican: white, green, blue. A bill shows that {rep.formal} had a new plate cut on {day-3.weekday}, and paid extra to have it look old."
    twins:
      in: [office, store, passage]
      reveals: [twist]
      see:
        pick:
          - An **X-ray** of somebody’s ribs has been ringed twice in wax pencil.
          - A moulded **packing tray** has a pair of hollows beside each of your names.
      detail:
        pick:
          - "It shows what went into each survivor: one graft under the scar, and a second behind it, holding on to the first. The surgeon’s caption is “Main and spare. One dose would shift only the main.”"
          - "Every patient was given two grafts. The supplier’s slip boasts that the smaller lies quite still while its sister is removed, “and has never been known to yield to a single purge”."
    receipt:
      in: [office, store, passage]
      reveals: [twist]
      see:
        pick:
          - A **street map** bristles with pins, and you know some of those streets.
          - A box of **door-to-door kits** has been made up, with a rubber apron in each.
      detail:
        pick:
          - "There is a home visit booked for each survivor. The instructions say to open the customer whatever they claim, “unless a graft has been posted in the returns box, and a receipt is shown”."
          - "The survivors’ addresses are clipped to it, with a rule for callers: “Customers often say that it came out by itself. No receipt from the returns box, no exceptions. Put down a sheet.”"

  # The way out
  - in: [exit]
    see:
      fork: twist
      receipt: A yellow **returns box** is bolted up beside the shutter’s hauling chain.
      else:
        pick:
          - The shutter’s **hauling chain** hangs free, with nothing at all to stop you.
          - A line of **scuff marks** runs across the floor, a yard short of the shutter.
          - Fresh air comes under the **shutter**, which is not even locked.
    detail:
      fork: twist
      receipt: It weighs whatever is posted, and prints a receipt for each graft, spoiled or not. The chain raises the shutter, but no hand with a graft behind it will close on the links.
      else:
        pick:
          - Nobody with a graft can take the last step. Their knees lock, and their own voice says, “Not without a coat.” The cured can simply haul on the chain.
          - Patients stood here for hours, leaning towards the chain that raises the shutter. A survivor who tries is turned round by their own feet, quite gently, until they are cured.
          - No patient got further than this. A chain raises the shutter, but until the graft is out, a hand that reaches for it gets slapped by the other one.

traces:
  - {in: [reception], see: "A **poster** offers free mole removal, and shows a family laughing on a beach.", detail: "It is the one that brought the survivors in. Small print along the sand says that all materials remain the property of Benway."}
  - {in: [reception, waiting-room], see: "Forty **coat hooks** have been put up in a hurry, and most are in use.", detail: "There are bus tickets in the pockets, all returns. One patient brought a box of chocolates for the nurses."}
  - {in: [waiting-room, corridor], see: "Every **magazine** here lies open at the same page.", detail: "It has a photograph of a hillside in the sun. When she first took hold of the patients, she had all nineteen look at it for a while."}
  - {in: [corridor, ward-corridor], see: "Bare **footprints** go by, nineteen pairs, all exactly in step.", detail: "They have the same slight limp. {mrs} had a bad left leg, when she had legs.", mark: trail}
  - {in: [corridor, lower-corridor], see: "Two **arrows** are taped to the floor, marked GOODS and PACKAGING.", detail: "The first has been walked along carefully. The second has been dragged along, and is much the dirtier."}
  - {in: [lower-corridor, tunnel], see: "Someone has knitted a **cover** for one bend of a pipe.", detail: "Nurse {nurse.last} noticed that it had goose pimples. It leans into any hand that is laid on it."}
  - {in: [lower-corridor, tunnel, plant-room], see: "A **stopcock** has grown a fingernail.", detail: "It needs cutting. A survivor who looks at it for long starts to bite their own.", tags: [body horror]}
  - {in: [ward], see: "A **locker top** holds reading glasses, and a library book with ten pages to go.", detail: "Its owner was told that she would be back by lunch. A survivor knows, without opening it, the sentence at which she stopped."}
  - {in: [ward, ward-corridor], see: "A **menu card** has been ticked for supper, and stamped NOT REQUIRED.", detail: "So have nineteen more beneath it. The kitchen was told the numbers a week ahead."}
  - {in: [ward, cells], see: "A **pillow** has been written on, by someone lying face down.", detail: "“Please give me my arms back.” Underneath, by the same pen in a rounder hand: “In a minute, love.”"}
  - {in: [pharmacy], see: "A **feed chart** covers six years, in gallons.", detail: "Last month {pharmacist.first} {pharmacist.last} began adding a pint of sweet tea, and changed the heading from “Stock” to “{parent.first}”."}
  - {in: [pharmacy, office], see: "A brown **photograph** shows a whiskered man with his arm round a silver bird.", detail: "The founder built the Pelican to brew a cure for tapeworm, and the lock to keep his partners from the recipe."}
  - {in: [pharmacy, grow-room], see: "Rows of **eggcups** hold failed mixtures, each with a dead scrap of pink.", detail: "The pharmacist tried sixty recipes in glass before she thought of her grandfather’s still. Nothing else gets the heat right."}
  - {in: [office, records], see: "A **wreath** has been kept in its box, with the florist’s bill.", detail: "The clinic sent one like it to {mrs}’s funeral, and got a second at half price. Her husband was given the ashes of a mattress."}
  - {in: [office, consulting], see: "A **jar of moles** stands in the light, like currants in syrup.", detail: "The survivors’ are in there. The label says that every one was harmless."}
  - {in: [security], see: "Copper **mesh** shows at the edge of the wallpaper, and your head goes quiet.", detail: "She cannot reach in here. It is the first time in a year that the survivors have been alone, and it feels like a house after a death."}
  - {in: [security], see: "The **gate book** has the same visitor every Sunday for four years.", detail: "Mr {parent.last} never believed in the ashes. The guards gave him tea and turned him away. The last entry says “Did not come. Rang neighbour.”"}
  - {in: [ambulance-bay], see: "Long **cartons** are stacked for the tip, and the lowest have gone soft.", detail: "They are stencilled EMPTIES. Most have been opened from inside. One still holds a hearing aid, whistling."}
  - {in: [ambulance-bay, linen], see: "A sack of **shoes** has been tied up for a charity shop.", detail: "There are twenty pairs. Most had been polished for the appointment."}
  - {in: [staff-room], see: "An **engagement card** is pinned up, signed by all the staff.", detail: "It is for Nurse {nurse.last}. She has stuck a note on it: “Somebody has put my name on this by mistake.”"}
  - {in: [staff-room, kitchen], see: "A **sweepstake** on the wall has the patients’ names, and a time against each.", detail: "It was on how long they would last after the graft was out. The porter won twice. The survivors have already been drawn."}
  - {in: [linen], see: "The **gowns** here all have a hemmed window over the left ribs.", detail: "The laundry has sent back a note. As they are now worn only once, could it have them before the wearer gets up again?"}
  - {in: [xray, consulting], see: "A series of **films** shows something under a rib, uncurling month by month.", detail: "By the sixth it has knuckles. By the twelfth, one thread has gone all the way up the neck, and spread out behind the eyes.", tags: [body horror]}
  - {in: [laboratory, grow-room], see: "A pair of **secateurs** stands in disinfectant, beside a ball of twine.", detail: "At the sight of them, every survivor backs against the wall and makes the same small noise."}
  - {in: [cold-store, morgue], see: "Empty **jars** stand ready, with your names on the lids.", detail: "Each has room for a plum. Twenty more have been unscrewed from the inside."}
  - {in: [cells], see: "One cell holds a **handbag** and a good coat, under six years of dust.", detail: "{mrs} spent her first months here. Her height is marked on the wall, week by week, and then her width."}
  - {in: [cells, observation], see: "A crowd of **shop dummies** has been splashed pink, from the middle outwards.", detail: "Benway burst a host here, to impress buyers. A chalk circle shows how far it went, and a card gives the price per head."}
  - {in: [grow-room, garden], see: "One **bed of earth** has been stripped, leaving a few white threads.", detail: "The quitwort grew here, until {rep.formal} had it locked in {vault}. It spoils the grafts for sale. Nothing else growing here will serve."}
  - {in: [theatre], see: "The **needle tray** is still sealed, though everything else has been used.", detail: "A memo taped to the lid points out that closing takes eleven minutes a unit, and adds no value."}
  - {in: [morgue, theatre], see: "A **tally** on the tiles has reached twenty, and the next stroke skids away.", detail: "The twenty-first patient sat up under full anaesthetic, with her eyes shut, and said, “That’s enough of that.”"}
  - {in: [kennels, plant-room], see: "A **drain cover** has been weighted with bricks, and is lifting slightly.", detail: "Spoiled grafts were rinsed away here. They have been trying to get back to her ever since."}
  - {in: [kitchen], see: "Nineteen **aprons** lie in a heap, by a tray of perfect scones.", detail: "When the killing was over, she had the patients bake. She had an hour of it before their grafts began to swell."}
  - {in: [garden], see: "A **bench** has been dragged round to face the sunset.", detail: "The grass is trodden flat behind it, where a crowd stood very still. She had the patients watch it for her. There are pink patches where some of them burst."}
  - {in: [observation, records], see: "A shelf of **notebooks** is labelled with your surnames.", detail: "A clerk sat by her hand with a pencil, hoping for secrets. All year she has written only “Doing nicely” and “None of your business”."}
  - {in: [false-bedroom], see: "A **wedding photograph** has been screwed to the wall.", detail: "They built this room to keep {mrs} calm, while she still fitted it. The groom’s face has been stroked down to the paper."}
  - fork: fault
    unstable: {in: [corridor, lower-corridor, office], see: "A **bin bag** holds somebody’s washing, dyed pink in the drum.", detail: "It came from the launderette where the first graft went off. There are clothes from five different households."}
    sold: {in: [corridor, lower-corridor, office], see: "A crate of **champagne** has been opened, and one bottle drunk.", detail: "It came from the buyer. His card hopes that the unpacking will not be too tiresome."}
    letters: {in: [corridor, lower-corridor, office], see: "A **mailbag** has spilled envelopes, and one is in your handwriting.", detail: "It is addressed to Mr {parent.last}, and marked “Deceased, return to sender”. The survivor remembers waking with a taste of gum."}
