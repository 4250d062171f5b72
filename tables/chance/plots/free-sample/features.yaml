features:
  # The researcher, and the key
  - pick:
      - id: key
        in: [vault]
        gives: {override_key: the override key}
        mark: body
        tags: [corpses]
        see: A **body** in a Benway blazer sits facing the door, with bulging cheeks.
        detail: "{researcher.formal} has been given thirty samples, with the packaging on. The override key hangs from a lanyard. A spectacle case holds two doses of vaccine, marked STAFF, either of which cures an infection."
      - id: key
        in: [vault]
        gives: {override_key: the override key}
        mark: body
        tags: [corpses]
        see: A dead **researcher** lies curled up small, a tally counter in each fist.
        detail: "{researcher.formal} hid here, and watched the roots feel their way in. The counter marked IN says 304, and OUT says 0. In the blazer are the override key and two syringes of vaccine, each a cure."
      - id: key
        in: [vault]
        gives: {override_key: the override key}
        mark: body
        tags: [corpses]
        see: Someone has been folded into a **carton** stamped BENWAY, and the flaps tucked in.
        detail: "It is {researcher.formal}, with air holes poked in the lid, as there were in {demo.first}’s crate. Underneath the body are the override key and a pouch with two doses of vaccine, which cure infection."

  # The guard, and the handset
  - pick:
      - id: guard
        in: [late]
        gives: {handset: the shutter handset}
        mark: body
        tags: [corpses]
        see: A **security guard** lies face down on top of something yellow.
        detail: "{guard.first} {guard.last} is still warm, and has splinters all round the neck. {Guard.he} fell so as to protect the shutter handset, a box with one button and a plug for the socket in {exit}."
      - id: guard
        in: [late]
        gives: {handset: the shutter handset}
        mark: body
        tags: [corpses]
        see: A dead **guard** has been stood against the wall, with one arm out.
        detail: "{guard.first} {guard.last} has been posed like the Ladies, and the joints broken to stay so. On the flat palm, as if on a tray, lies the handset for the shutter in {exit}."
      - id: guard
        in: [late]
        gives: {handset: the shutter handset}
        mark: body
        tags: [corpses]
        see: A curly **cable** leads under a fallen banner, to a hand.
        detail: "The guard, {guard.first} {guard.last}, hid under here, and might have been missed but for using the radio. The cable belongs to the shutter handset. Inked on the wrist: “Plug in, turn key, HOLD button.”"

  # The cleaner, and the water
  - fork: weakness
    tester:
      id: water
      gives: {bottle: the giant display bottle}
      in: [store, passage, origin]
      reveals: [weakness]
      mark: body
      tags: [corpses]
      see: A dead **cleaner** cradles a Perennial display bottle as big as a milk churn.
      detail: "{cleaner.formal} filled it from the tap. Its label is altered in laundry pen: “Hand it her, say SHOW ME. She tips it over herself and goes soft.” She got as far as “Hello, love.”"
    sprinkler:
      id: water
      gives: {pole: the spiked pole}
      in: [store, passage, origin]
      reveals: [weakness]
      mark: body
      tags: [corpses]
      see: A woman in an overall lies dead beside a long, spiked **pole**.
      detail: "{cleaner.formal} borrowed it from the sprinkler fitters. Taped to the grip: “Pop the one over her head. She stops to drink and goes soft. Tank does three.” The sprinkler above is whole. She could not do it."
    extinguisher:
      id: water
      gives: {extinguisher: the red extinguisher}
      in: [store, passage, origin]
      reveals: [weakness]
      mark: body
      tags: [corpses]
      see: A red **extinguisher** stands between the feet of a dead cleaner.
      detail: "It is the mall’s only water one, with three jets left. {cleaner.formal} has chalked on it, “Swells her joints, softens her skin. Sorry, love.” The pin is out, but she never squeezed."

  # The manager, and what the product is
  - fork: product
    cream:
      id: manager
      in: [office]
      reveals: [product]
      mark: body
      tags: [corpses]
      see: A **body** in a good suit wears three pairs of washing-up gloves.
      detail: "{manager.first} {manager.last}, the manager, has been creamed to the eyebrows and throttled. A Benway slip in one glove says, “The cream is Somnus, and we expect it to cross the skin. Shake no hands on the night.”"
    tonic:
      id: manager
      in: [office]
      reveals: [product]
      mark: body
      tags: [corpses]
      see: A **body** lies with its head tipped back, among dozens of tiny cups.
      detail: "The manager, {manager.first} {manager.last}, choked when the Lady poured them all down {manager.his} throat. A contract in one pocket pays a bonus “for each customer who requests a second measure of the tonic (Somnus)”. It has been totted up in pencil."
    scent:
      id: manager
      in: [office]
      reveals: [product]
      mark: body
      tags: [corpses]
      see: A **body** in a suit has a gas mask pushed up on its forehead.
      detail: "This is {manager.first} {manager.last}, the manager. The Lady lifted the mask, and then broke {manager.his} neck. A Benway tag on the strap reads, “Perfume contains Somnus. Range unknown, hence trial. Wear until ten, when it will have settled.”"

  # What she left
  - pick:
      - in: [origin, store, hide]
        reveals: [wife]
        see: A brown **handbag** has been sealed in a Benway specimen sack.
        detail: "The tag says, “{demo.formal}, now Display Figure 13.” Inside are her door key and five drafts of a postcard, trying different names for the other man. On the last: “{husband.first} must never know.”"
      - in: [origin, store, hide]
        reveals: [wife]
        see: A strip of instant **photographs** is pinned up, one for every week.
        detail: "A woman badged {demo.first} {demo.last} greys, dries, and becomes a Perennial Lady. In the first she holds up a card: “DON’T TELL MY HUSBAND. I’VE SAID I LEFT HIM.” In the last she is being painted."
      - in: [origin, store, hide]
        reveals: [wife]
        see: A plasterer’s **mould** of a woman lies open in two halves.
        detail: "Bark and grey hairs are caught in it. The docket reads, “Twelve copies from the live original, {demo.formal}. At her earlier request, husband to go on thinking she left him.”"

  # The twist
  - fork: twist
    voucher:
      id: twist
      in: [early, office]
      reveals: [twist]
      see: A **voucher** like yours has been peeled in two, showing a copper coil.
      detail: "It lies on a carton marked “Tagged, for unsampled customers only. Audible to Figure 13 through two walls.” Held against a tooth, any survivor’s voucher buzzes very slightly."
    survey:
      id: twist
      gives: {comment_cards: the comment cards}
      in: [office, store, late]
      reveals: [twist]
      see: A box of **comment cards** has every answer already ticked.
      detail: "All say Very Satisfied, and there are plenty. The lid instructs Benway staff: “Hand one to our interviewers outside the dock. Persons without a card who voice any concern will be removed.”"
    front:
      id: twist
      in: [office, passage]
      reveals: [twist]
      see: A grey **selector** on the wall points to ALL DOORS.
      detail: "Its other setting is DOCK ONLY, and it turns easily. The plate explains that it chooses which shutters the override lifts. A little screen above shows the pavement outside the main doors, crowded with waiting relatives."

  # The way out
  - pick:
      - in: [exit]
        see: A yellow **socket** and a keyhole are set in the wall by the shutter.
        detail: They take the guard’s handset and the override key. Using both starts the last act. Rain is drumming on the other side of the steel.
      - in: [exit]
        see: The shutter’s **control box** has an empty keyhole, and nothing plugged into it.
        detail: A diagram shows a key, a handset and a thumb holding down its button. People have tried hairgrips. With the real things, begin the last act.
      - in: [exit]
        see: Bloody fingermarks surround a small **panel** marked EMERGENCY OVERRIDE.
        detail: It is dead without both key and handset, and with them the last act begins. A thread of rainwater runs in underneath the shutter.

traces:
  - {in: [entrance], see: "**Fingertips** show under the edge of the shutter, all in a row.", detail: "Five people nearly got out at nine. The fingers on this side belong to someone who was trying to get in, to his wife.", tags: [gore]}
  - {in: [entrance], see: "A **turnstile counter** has been clamped beside the doors, with Benway’s name on it.", detail: "It has a dial for people coming in. The place for the other dial has never been drilled."}
  - {in: [entrance, passage], see: "A handmade **poster** asks if anyone has seen {demo.first}.", detail: "It gives a telephone number, and says that she is not in any trouble. It has been stroked until the photograph wore through."}
  - {in: [passage], see: "Shoppers’ **coats** lie spread in rows, each with a rolled scarf for a pillow.", detail: "When people first felt faint, strangers made them comfortable and sat holding their hands. The blood is all where the strangers sat."}
  - {in: [passage], see: "Empty **sample packs** have drifted along the wall, ankle deep.", detail: "Each has been torn open and licked clean. The tongue marks on the top layer are grey."}
  - {in: [passage], see: "A **pensioner** sits dead on a folding stool, with a man’s cap in her lap.", detail: "She had no sample, and was not bitten. He told her to wait there while he found out what was going on.", tags: [corpses]}
  - {in: [passage, store], see: "A **ceiling tile** has come down, with a name sticker on the upper side.", detail: "It says HELLO, I’M PAM. The consumer panel spent a fortnight up there, and Pam scratched off the first four days."}
  - {in: [service-corridor, staff-corridor], see: "A **kitchen chair** stands by the wall, with a magazine open on the seat.", detail: "{cleaner.formal} carried it to {demo.first}’s crate each night, and read out the serial. There is one instalment to go."}
  - {in: [service-corridor, loading-dock], see: "Twelve tall **cartons** are stacked flat, each stencilled FRAGILE, PLASTER.", detail: "The delivery note is for twelve figures and thirteen sashes. Someone rang to query it, and was told that it was correct."}
  - {in: [service-corridor], see: "Two deep **grooves** run along the wall at shoulder height.", detail: "She was walked up and down here after closing, for exercise, on the end of a pole. The grooves get deeper as they go."}
  - {in: [loading-dock], see: "A shrink-wrapped **pallet** of Perennial is addressed to forty other malls.", detail: "The labels are dated next month. One pack would be enough to show a chemist, and nobody has counted them."}
  - {in: [loading-dock], see: "Rolls of long black **bags** wait beside a box of luggage labels.", detail: "There are three hundred and fifty. They were delivered on {day-3.weekday}, in the same load as the balloons."}
  - {in: [security], see: "A fire brigade **exam book** lies open, with a sandwich marking the place.", detail: "{guard.first} had reached the chapter on getting people out. The interview letter is for next week, and someone has ironed a shirt."}
  - {in: [security], see: "A **mug** on its own hook is labelled “Mr {husband.last}”.", detail: "The guards are meant to move him on at closing time. They have been bringing him in here instead, and letting him watch the screens."}
  - {in: [office], see: "A **wall planner** has tonight ringed in gold, and nothing after it.", detail: "The manager has cancelled the milk, the window cleaner and Father Christmas. All three calls were made a week ago."}
  - {in: [office], see: "The **answering machine** shows nineteen messages, all from before the line was cut.", detail: "They are people asking when the mall shuts, because someone is not home yet. One has put a dinner in the oven to keep."}
  - {in: [jeweller, cash-office], see: "Fine white **rootlets** hang round the door, on the inside.", detail: "She left them when she felt for the lock. The tips turn slowly towards whoever is speaking."}
  - {in: [jeweller], see: "A repair **envelope** marked {demo.last} is empty, and stamped NOT DONE.", detail: "She came six weeks ago to have her ring cut off, because the finger was thickening. At the last moment she would not let them."}
  - {in: [department-store, boutique], see: "Every shop **dummy** has been pushed over, and had its head stamped on.", detail: "Somebody was making sure. He worked along the row from the left, and his bag lies where the last one should be."}
  - {in: [department-store, salon], see: "A **makeover chair** faces a mirror, under a sign saying AFTER.", detail: "The customer’s face has slipped off, and lies in the cape, beautifully done. She has gone to look round the shops.", tags: [body horror]}
  - {in: [cinema], see: "A **slide** on the screen says THANK YOU FOR TAKING PART.", detail: "Forty people were brought in for a short film, and the doors held. The seats are all still down, and the armrests have been chewed."}
  - {in: [fountain-court], see: "A ring of **shoes** surrounds the fountain, toes pointing in.", detail: "Eight people stood in the water, where she would not follow. She waited at the edge. The customers do not mind getting wet."}
  - {in: [food-court], see: "One **table** is laid for a birthday, with six paper hats.", detail: "Five of them tried the sample. The sixth, who was seventy today, went on telling them that it was quite all right."}
  - {in: [supermarket], see: "The **meat counter** has been emptied, and the trays stacked neatly.", detail: "The first to turn still had some manners. They took numbered tickets, and the last ticket is in the assistant’s hair.", tags: [gore]}
  - {in: [pharmacy], see: "A **blood pressure cuff** hangs over a list of names and falling numbers.", detail: "The pharmacist saw twenty people in half an hour. The last line is her own, and has three readings after the zero."}
  - {in: [sports-shop], see: "A cricket **bat** has snapped off at the handle, with pink paint on the blade.", detail: "Its owner put on pads, gloves and a helmet first. They have been taken off him and returned to their shelves, still wet."}
  - {in: [toilets, salon], see: "A **nailbrush** lies in a basin, worn down to the wood.", detail: "Somebody guessed early, and tried to scrub it out. On the mirror, in soap: “Ring Mum. Say it was quick.”"}
  - {in: [record-shop, amusements], see: "A **cassette recorder** has run to the end of its tape.", detail: "Four people took turns to say goodbye on it. Behind the last voice, getting slowly louder, is a sound like a rocking chair."}
  - {in: [toy-shop, pet-shop], see: "A **notice** says that tonight is adults only, by request of Benway.", detail: "The shopkeeper complained about the loss of trade. The reply, pinned beneath, explains that the doses were worked out by weight."}
  - {in: [plant-room, service-corridor], see: "Green **drums** have been plumbed into the air ducts, through a sealed timer.", detail: "They are Perennial, for anyone who was missed. This is one set of nine, and the rest are in the roof. It empties at clock step 6."}
  - {in: [walled-shop], see: "A woman’s **cardigan** is folded in the corner, with reading glasses on top.", detail: "{demo.first} hid here to write to her husband. She counted the week’s housekeeping money into piles first, with a note on what each was for."}
  - {fork: product, cream: {in: [passage, store], see: "Greasy **handprints** cover the wall, and some still have the skin in them.", detail: "The cream loosens it like a glove. One has a watch on.", tags: [body horror]}, tonic: {in: [passage, store], see: "A patch of **floor** has been licked clean, in a wide circle.", detail: "One bottle of the tonic was dropped here. People went on after the glass had opened their tongues.", tags: [gore]}, scent: {in: [passage, store], see: "Chalk **rings** spread across the floor, each marked with a distance.", detail: "The perfume was sprayed at the centre. The researcher noted who stood where. Every name in the inner rings is ticked."}}
