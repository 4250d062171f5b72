features:
  # The flood kit
  - fork: twist
    dawn:
      pick:
        - in: [vault]
          gives: {boards: the flood boards, flares: three distress flares}
          reveals: [twist]
          see: A stack of tarred **flood boards** sits on a barrow, with three flares on top.
          detail: They fit the gates of {exit}. The inspector has dropped a hire docket among them, for eight floodlights and a milk float, “to look like sunrise, only earlier”. He has added, “Gulls unobtainable.”
        - in: [vault]
          gives: {boards: the flood boards, flares: three distress flares}
          reveals: [twist]
          see: Numbered **planks** stand strapped to a sack truck, beside a tin of flares.
          detail: These are the boards for {exit}, and the tin holds three. With them is an empty cassette case in the inspector’s writing. “Dawn chorus, to fetch them out early. No gulls on it, but who will notice?”
    cup:
      pick:
        - in: [vault]
          gives: {boards: the flood boards, flares: three distress flares, mustard: the mustard}
          reveals: [twist]
          see: A barrow of **flood boards** and flares has a tin of mustard on top.
          detail: The boards fit the gates of {exit}, and there are three flares. The inspector confiscated the mustard. Its label says “For prisoner, in warm water. Must bring up what they gave her before high tide.”
        - in: [vault]
          gives: {boards: the flood boards, flares: three distress flares, mustard: the mustard}
          reveals: [twist]
          see: On a trolley of **flood boards**, a two-handled silver cup is filling by itself.
          detail: Three flares and a jar of mustard lie beside it. An exhibit tag says “Prisoner drank from this. It is doing the same in her. Make her sick.” The boards are for {exit}.
    promise:
      pick:
        - in: [vault]
          gives: {boards: the flood boards, flares: three distress flares}
          reveals: [twist]
          see: A barrow of **flood boards** and flares has a pair of handcuffs hung on it.
          detail: The boards fit the gates of {exit}, and there are three flares. The inspector took the cuffs from the sergeant, whose label says “For her, at high water. She will open to the boy, unless she has had it out with him.”
        - in: [vault]
          gives: {boards: the flood boards, flares: three distress flares}
          reveals: [twist]
          see: Oak **flood boards** lie roped on a trolley, with a message chalked along the top.
          detail: The inspector wrote it. “Much good may they do you. She swore to open when her boy knocks, and has never told him otherwise.” They fit the gates of {exit}. Three flares are tucked under the rope.

  # The three jobs
  - pick:
      - id: doors
        in: [start]
        reveals: [bargain]
        see: A **petition** has been pushed under the street doors, which have no bar.
        detail: "Sixty people ask that {prisoner.first} {prisoner.last} “take her turn at the diver’s pump, so that our drowned may still come home”. Scaffold poles lie ready. Barring the doors (slow) will keep most of the Society out at high water."
      - id: doors
        in: [start]
        reveals: [bargain]
        see: The **letter flap** in the street doors lifts, and a pleasant voice says good evening.
        detail: "{chair.formal} explains that the diver brings their drowned home yearly, and needs {prisoner.first} below to pump his air. She has a key, for later. Barring the doors (slow), with the planks left here, will keep most of the Society out at high water."
      - id: doors
        in: [start]
        reveals: [bargain]
        see: Photographs of young men are sliding under the half-chained **street doors**, one after another.
        detail: Every picture is inscribed alike. “He comes home once a year. If she will not pump for the diver, he stays down there awake.” Barring the doors with the rest of the chain (slow) will keep most of the Society out at high water.
  - pick:
      - id: drain
        in: [early+prison, early+passage, early+office, exit]
        mark: water
        see: An iron **drain cover** is lifting and settling, with fingertips showing round the rim.
        detail: Every gutter in {exit} runs into this drain. Sandbags are heaped nearby. Piling them on (slow) stops the drowned coming up that way at high water. The fingers do not withdraw.
      - id: drain
        in: [early+prison, early+passage, early+office, exit]
        mark: water
        see: A rusty **sluice wheel** stands over a grating, through which long hair is rising.
        detail: A plate says CLOSE AT SPRING TIDES OR YARD WILL FLOOD. Winding it shut is slow, and keeps the drowned out of the drain. The last few turns meet something soft.
      - id: drain
        in: [early+prison, early+passage, early+office, exit]
        mark: water
        see: Faces are packed in an open **manhole**, looking up, like eggs in a box.
        detail: These drowned are waiting for the tide to lift them out of every gutter in {exit}. The lid and its bolts lie here. Screwing it down (slow) stops them. One says, “Please don’t.”
  - pick:
      - id: heater
        in: [store, hide, late]
        gives: {heater: the paraffin heater}
        see: A **paraffin heater** on iron wheels stands in the only dry patch here.
        detail: It was for drying out flooded houses, and has fuel for ten minutes. Hauling it to {exit} is slow. Lit there, it will burn off a circle of fog that the drowned cannot enter.
      - id: heater
        in: [store, hide, late]
        gives: {heater: the paraffin heater}
        see: The fog keeps well back from the pilot flame of a big **blower heater**.
        detail: Wet footprints go round it in a ring, since the drowned walk only in fog or water. Dragged to {exit} (slow), it has paraffin enough for the last act, and no more.
      - id: heater
        in: [store, hide, late]
        gives: {heater: the paraffin heater}
        see: Somebody has half dragged out a **greenhouse heater**, tagged as stolen property.
        detail: The sergeant has chalked on it, “No fog, no drowned. One filling only. Save for high water.” It weighs as much as a man, and getting it to {exit} is slow.

  # The weakness's tool
  - fork: weakness
    telephone:
      pick:
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {telephone: the diver’s telephone}
          see: A teak **telephone box** with two brass clips is breathing through its earpiece.
          detail: The sergeant borrowed it from the town museum. Inside the lid it says “Clip to line. On the words STAND BY, DIVER, he will keep still.” The battery shows three calls.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {telephone: the diver’s telephone}
          see: An old **headset** hangs from a wooden case, stencilled {diver}.
          detail: This is the diver’s telephone, with charge for three calls. A museum card says that it clipped to his rope, and that in thirty years he never once moved after hearing “Stand by, diver.”
    spanner:
      pick:
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {spanner: the diver’s spanner}
          see: A two-pronged **brass spanner** lies on a velvet cushion from the town museum.
          detail: Its card says “For removing the front glass of the helmet. The diver could do nothing until it was replaced.” A crack in the shank will stand three good turns.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {spanner: the diver’s spanner}
          see: A green **spanner**, shaped like a crab’s claw, sticks out of an evidence bag.
          detail: The sergeant has filled in the label. “Property of {diver}. Takes his front glass off, and lets the sea out. Badly corroded. Three goes at most.”
    corks:
      pick:
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {corks: three valve corks}
          see: Three **corks**, whittled to a taper and greased, stand on a page from a manual.
          detail: The page shows a diver blown up like a balloon, arms stuck out, over the words “Result of a blocked outlet valve.” The sergeant has ringed the valve, behind the right ear.
        - id: tool
          in: [early]
          reveals: [weakness]
          gives: {corks: three valve corks}
          see: A **tobacco tin** has a helmet drawn on its lid, with an arrow.
          detail: It holds three corks cut from a fishing net. The arrow points to the diver’s outlet valve, and the sergeant has written, “Bung this and he swells up helpless. Don’t puncture him.”

  # The sergeant
  - fork: weakness
    telephone:
      pick:
        - id: sergeant_body
          in: [office, early]
          reveals: [weakness]
          mark: body
          tags: [corpses, drowning]
          see: A **sergeant** sits drowned in a dry uniform, with his notebook on his knee.
          detail: "{sergeant.formal} wrote to the last. “Shouted stand by, diver. He can’t hear through the helmet. Has to be on his own telephone. Heard {sister} in the hose. She knew me.”"
        - id: sergeant_body
          in: [office, early]
          reveals: [weakness]
          mark: body
          tags: [corpses]
          see: A **dead policeman** lies with one palm still raised, as if stopping traffic.
          detail: The palm is {sergeant.formal}’s, and he had inked a reminder on it. “His phone. Clip on rope. STAND BY, DIVER.” In his breast pocket is his sister’s bus pass, renewed every year.
    spanner:
      pick:
        - id: sergeant_body
          in: [office, early]
          reveals: [weakness]
          mark: body
          tags: [corpses]
          see: A **sergeant** lies in a fan of sea water, with his fingernails broken.
          detail: "{sergeant.formal} got the diver’s front glass a quarter turn round by hand. His notebook says “It stopped him. Needs the proper spanner. Tell {sister} I tried this time.”"
        - id: sergeant_body
          in: [office, early]
          reveals: [weakness]
          mark: body
          tags: [corpses, drowning]
          see: A grey-haired **policeman** kneels here, dead, with water running steadily from his mouth.
          detail: "{sergeant.formal} holds a bent pair of pliers. On his cuff is a sketch of the helmet’s front glass, and “Unscrews. His own spanner only.” He had put on his medals."
    corks:
      pick:
        - id: sergeant_body
          in: [office, early]
          reveals: [weakness]
          mark: body
          tags: [corpses]
          see: A **dead sergeant** sits holding up one thumb, which is black to the root.
          detail: "{sergeant.formal} held it in the diver’s outlet valve while {prisoner.first} hid. His notebook says “Blew up like a lilo. Couldn’t move. Use the corks. Sorry, {sister}, it made you pump harder.”"
        - id: sergeant_body
          in: [office, early]
          reveals: [weakness]
          mark: body
          tags: [corpses, drowning]
          see: The **body** of a policeman has been laid straight, with pebbles on its eyes.
          detail: The diver is always decent to the drowned. {sergeant.formal}’s fist holds a chewed handkerchief and a note. “Block valve behind his ear and he can’t bend. Cloth blows out. Must be cork.”

  # The draw
  - fork: culprit
    chair:
      pick:
        - in: [office, store, late]
          reveals: [culprit]
          see: A **sea boot** lies on its side, spilling bright brass tallies.
          detail: The Society drew from this. All sixty are stamped {prisoner.last}. Stuffed into the toe is the engraver’s bill, made out to {chair.formal}.
        - in: [office, store, late]
          reveals: [culprit]
          see: A tapestry **knitting bag**, tagged as an exhibit, is far too heavy for wool.
          detail: It is {chair.formal}’s, and holds the Society’s real name tallies, which never went into the draw. With them is a spoilt copy of {prisoner.first}’s, and a set of letter punches.
    doctor:
      pick:
        - in: [office, store, late]
          reveals: [culprit]
          see: A **pill bottle**, tagged as an exhibit, rattles with something made of brass.
          detail: It is the tally that was really drawn, marked with the Society’s wax. The name is {doctor.last}. The bottle came from the doctor’s dustbin, and he had been at the letters with a file.
        - in: [office, store, late]
          reveals: [culprit]
          see: A **photograph** of a hand has been enlarged until it fills a tea tray.
          detail: The local paper took it at the Society’s draw. {doctor.formal} is holding up a tally, and saying {prisoner.first}’s name. The letters between his fingers spell his own.
    inspector:
      pick:
        - in: [office, store, late]
          reveals: [culprit]
          see: A steamed-open **envelope** lies in an evidence bag, grey with fingerprint powder.
          detail: It held the Society’s drawn tally overnight. The prints inside are marked as {inspector.formal}’s. The wet brass left a green stain, in which his own name can be read backwards.
        - in: [office, store, late]
          reveals: [culprit]
          see: An inspector’s **cap** has had its lining slit, and brass shows through.
          detail: It is a name tally, still waxed from the Society’s draw, and it says {inspector.last}. He could not bring himself to throw it in the sea. The spare for {prisoner.last} is missing from a ring beside it.

  # The son
  - pick:
      - id: boy
        in: [passage, office]
        reveals: [bargain]
        tags: [children, corpses]
        see: A small, wet **boy** in one sandal stands politely where the fog is thickest.
        detail: "{son.first} {son.last} is drowned, harmless, and will not leave this spot. He says that Mum is coming to work the diver’s pump, so that everyone can keep going home. He asks if it hurts the lady who does it now."
      - id: boy
        in: [passage, office]
        reveals: [bargain]
        tags: [children, corpses]
        see: A **child** crouches with his back to you, reading a comic that drips.
        detail: This is {prisoner.first}’s drowned son, {son.first}, who waits here and hurts nobody. The diver brings him home once a year, he says, if somebody pumps. Asked what he does in between, he says, “I keep my eyes shut.”
      - id: boy
        in: [passage, office]
        reveals: [bargain]
        tags: [children, corpses]
        see: A **schoolboy** with sand in his ears is warming his hands at a bicycle lamp.
        detail: "{son.first} has been dead for twenty years, and was told to wait here. Without his mother at the pump, he explains, the diver cannot fetch anyone home. “And we don’t go to sleep, you know. People think we do.”"

traces:
  - in: [front-hall]
    see: A **tide table** has been pinned up, with tonight ringed until the pen went through.
    detail: High water is just before sunrise. The sergeant has added, “Fog turns to water under any ceiling, upstairs too. Yard only.”
  - in: [front-hall]
    see: Half a **brick** sits on a sheet of blotting paper, neatly labelled.
    detail: "{prisoner.first} brought it from her own rockery, wrapped in a tea towel. She had to throw it twice."
  - in: [front-hall, corridor, gallery]
    see: A **collecting box** shaped like a diver’s helmet is chained up here.
    detail: It says THE VISITING SOCIETY THANKS YOU. A coin dropped in falls for eleven seconds, and splashes.
  - in: [corridor, gallery]
    see: A framed **photograph** shows a carnival procession going down a slipway at night.
    detail: It is nineteen years old. The girl in front is being held by both elbows. The face of the woman with the lamp has been rubbed away by somebody’s thumb.
  - in: [corridor, gallery, cell-passage]
    see: "**Newspaper** has been laid along the floor, the way one does for wet guests."
    detail: The cleaner is a member. She has left a towel too, and a pair of man’s slippers, forty years old and hardly worn.
  - in: [corridor, lower-passage, cell-passage]
    see: A row of **limpets** has fastened to the wall, well above your head.
    detail: They came in tonight, and have climbed to where the water will be. They are never wrong by more than an inch.
  - in: [gallery, squad-room]
    see: Through a pane you can see lit **kitchens**, all the way down the hill.
    detail: In each, somebody sits facing an open door, with a meal going cold. None of the drowned may go in until the prisoner is fetched.
  - in: [cell-passage, lower-passage]
    see: Wet **handprints** run along the wall in single file, at many heights.
    detail: The drowned cannot see much, and feel their way. The lowest prints are two feet from the floor, and have a larger one laid over each.
    tags: [children]
  - in: [lower-passage, firing-range]
    see: The **mortar** is weeping, and thin white worms lean out of it.
    detail: They are lugworms. All of them point the same way, at {prisoner.first}, and turn slowly as she moves.
  - in: [yard]
    see: Deep **slots** run down both gateposts, newly scraped clean.
    detail: The flood boards drop in here. The sergeant greased the slots yesterday, then went for the boards and found them locked up.
  - in: [yard]
    see: Along the top of the wall, **hats** are going by at a slow walk.
    detail: There are sou’westers, a bonnet and a sailor’s cap. The wall is ten feet high. The fog is deep enough now to swim in.
  - in: [yard, garage]
    see: A **bicycle** stands packed for a journey, with two flasks in its basket.
    detail: The sergeant meant to ride {prisoner.first} inland on the crossbar. The Society parked a hearse across the causeway, and kept it there until the tide came.
  - in: [squad-room]
    see: Five **sick notes** are fanned out under a paperweight, all in one handwriting.
    detail: "{doctor.formal} signed off every officer who has somebody in the sea. Those who came to work tonight were all born inland."
  - in: [squad-room, radio-room]
    see: A **telephone** lies off its hook, with water trickling from the earpiece.
    detail: A man is on the line, asking to be put through to a number with three figures. He says that he is sorry to be so late, and will she keep it warm.
  - in: [squad-room, records]
    see: Three **missing person files** are tied together with tarred string.
    detail: They are nineteen years apart, and each is closed with “Gone to work away.” The sergeant has signed out his sister’s every month.
  - in: [cells, holding-tank]
    see: A **supper tray** holds a whole roast dinner, with a card from well-wishers.
    detail: "{prisoner.first} has not touched it. Beside the plate is a gift-wrapped tub of hand cream, the largest size."
  - in: [cells, holding-tank]
    see: A tin **mug** of water has a tide in it, creeping up one side.
    detail: Anyone who looks closely sees a thread of black rope going down through the bottom, and specks climbing it.
  - in: [cells]
    see: Someone has scratched **sums** on the paint with a hairgrip.
    detail: "{prisoner.first} was working out nineteen years in turns of a handle. Below, much smaller, she has added up her hours with {son.first}. They come to less than five days."
  - in: [holding-tank, firing-range]
    see: A **conger eel** lies coiled in an inch of water, wearing a wristwatch.
    detail: It swam through a sleeve on the way here. The watch is engraved to a trawler’s mate, and has been wound every year.
    tags: [animals]
  - in: [firing-range, armoury]
    see: A dozen flattened **bullets** lie in a heap, each with a barnacle on it.
    detail: The night shift fired them into the drowned, who have picked them out and brought them back.
  - in: [charge-room, interview]
    see: A **release form** has been filled in, torn up, and filled in again.
    detail: There are seven copies, all signed by the inspector. Across each the sergeant has found a different thing wrong with it.
  - in: [interview, observation]
    see: A **tape recorder** is playing a woman’s voice, very level.
    detail: "{prisoner.first} is describing last year’s visit. “He doesn’t eat it, but he likes to have it cut up. Then at five he starts looking at the door, and being brave.”"
  - in: [evidence, armoury, lost-property]
    see: A shelf’s worth of **parcels** lies here, each marked “Washed up” and dated.
    detail: All have been opened tonight, from boots to false teeth. In each wrapper the owner has left a wet thumbprint, by way of receipt.
  - in: [lost-property, locker-room]
    see: A child’s **sandal** has been polished and stuffed with tissue paper.
    detail: It is all that was found of {son.first}. His mother had it in her handbag when she was arrested. She tries it on him every year.
    tags: [children]
  - in: [locker-room]
    see: A yellow **oilskin** with a black armband hangs behind a constable’s tunic.
    detail: It is the Society’s dress. In the fog it will fool any cultist, until the wearer is asked, “And who have you got coming?”
  - in: [radio-room]
    see: A pad holds tonight’s **shipping forecast**, taken down in pencil.
    detail: After the sea areas it goes on to list boats, with the year that each was lost, and “expected shortly”.
  - in: [safe]
    see: Every crack here has been sealed with **sticking plaster** and candle wax.
    detail: The sergeant spent his day off on it. No fog gets in, and so nothing that walks in fog. It will not stand up to high water.
  - in: [surgeons-room, laboratory]
    see: An **X-ray** shows two forearms, thick as thighs, worn to stumps at the wrist.
    detail: The man who pumped before {sister} was washed up when she relieved him. The doctor’s note says that he lived until the afternoon, and would not stop making circles.
    tags: [body horror]
  - in: [chiefs-office]
    see: A small **table** has been laid for two, with a towel over one seat.
    detail: The inspector’s daughter comes here, since her mother cannot bear it. Eleven birthday presents are stacked underneath, each suitable for fifteen.
  - in: [canteen, briefing-room]
    see: Two hundred **paper cups** of soup have been set out on trays.
    detail: The Society provides for those whose families have died out. They hold the cups until dawn, for the warmth.
  - in: [briefing-room, records]
    see: A **street plan** is stuck with black pins, one to nearly every house.
    detail: Each is an address that expects somebody tonight. The survivors’ homes are ringed, and marked “Nobody. Ring these.”
  - in: [kennels, garage]
    see: A **dog lead** hangs from a hook, stretched tight towards the harbour.
    detail: The collar on the end is empty and dripping. The station’s old Alsatian went off the pier in 1974, and gets his night like anyone else.
    tags: [animals]
  - in: [safe]
    see: A **camp bed** has been made up here, with a hot-water bottle in it.
    detail: The sergeant meant it for {prisoner.first}, once he had caulked the room against the fog. He has not lain down himself since {day-2.weekday}.
  - in: [safe]
    see: A **jam jar** of fog stands here, with its lid taped down.
    detail: The sergeant caught it to test his draught-proofing. Every minute or so, a fingertip presses against the inside of the glass.
  - in: [safe]
    see: A girl’s **dancing shoes** sit in their box, beside a packet of sandwiches.
    detail: They are {sister}’s. Her brother brought them in this morning, in case tonight went so well that she needed something to walk home in.
