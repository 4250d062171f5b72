features:
  # The winding key, and the order that it is kept with
  - in: [vault]
    gives: {winding_key: the winding key}
    reveals: [buyer]
    see:
      pick:
        - A brass **winding key**, as long as an arm, is tied up in ribbon.
        - A spotlight falls on a **crank** with a handle shaped like a cherub.
        - Under a banner saying STAR PRIZE lies an enormous **clock key**.
    detail:
      pick:
        - "It winds the Clock. Lifting it brings thin applause from the loudspeakers. It was lying on a banker’s draft from {bidder}, marked “Deposit, for use on {target}”."
        - "This is the winding key. A prompt card for the auctioneer hangs from it: “Never say the name aloud, but {bidder} wants something suitable for {target}.”"
        - "They have the winding key. Its box is to be reused for the first delivery, and is already labelled: “To the order of {bidder}. For use on {target}.”"

  # The way out
  - fork: twist
    queue:
      pick:
        - in: [exit]
          reveals: [twist]
          see: A **pallet of toasters** stands under a brass rod that bolts the way out.
          detail: "The boxes are empty, and say FREE TO THE FIRST 400, SIX SHARP. The rod comes from the Clock. A second one is tagged “Front doors, worked by tin Doorman. If he snaps off they stay shut.”"
        - in: [exit]
          reveals: [twist]
          see: A **monitor** beside the bolted way out shows people in sleeping bags.
          detail: "They are queueing at the front, with pushchairs. A diagram below shows the Clock drawing this bolt at six, while its tin Doorman lets them in. He is marked “fragile, essential”."
          tags: [children]
    drink:
      pick:
        - in: [exit]
          reveals: [twist]
          see: Empty **bottles** are crated by the shutter, under a brass bolt marked CLOCK.
          detail: "They held the welcome drink. Their back labels say “Carrier starter, three days. Staff: if swallowed, share one blue herb between all affected.”"
        - in: [exit]
          reveals: [twist]
          see: A rack of **going-home coats** waits by the way out, all enormously wide.
          detail: "There is one in each survivor’s name, with a ticket to a cup final. A note says “For when the drink takes. Keep off blue herb.” Only the Clock can draw the shutter’s bolt."
    five:
      pick:
        - in: [exit]
          reveals: [twist]
          see: Six brass **bolts** hold the way out, and five are bright with use.
          detail: "At six, each stroke of the Clock’s bell draws one, however the bell is struck. The sixth still has its wrapping on. A fitter has chalked “Clock only does five now, so no need to oil.”"
        - in: [exit]
          reveals: [twist]
          see: A **tally counter** on the way out is wired back towards the Clock.
          detail: "It opens the shutter at six strokes, and is set back to nought. The rehearsal only got it to five. Its label warns: “Counts ANY blow to the bell. Do not let shoppers hit it.”"

  # The means of sparing him
  - fork: weakness
    herb:
      id: tool
      in: [store, office, hide]
      reveals: [weakness]
      gives: {yellow_herbs: two yellow herbs}
      see:
        pick:
          - A **bin bag** marked FOR BURNING has yellow leaves poking out of it.
          - Two **yellow herbs** have been shut in a glass case, like something dangerous.
      detail:
        pick:
          - "Here are two doses of yellow herb. The label says “Never within reach of Lot 4’s hand. It regains control, and picks its own targets.”"
          - "There is enough yellow herb for two doses. A tag explains: “Confiscated from the Clock. After taking this it chose its own targets for two strokes, and spoilt the test.”"
    leads:
      id: tool
      in: [store, office, hide]
      reveals: [weakness]
      gives: {leads: two jump leads}
      see:
        pick:
          - Two **jump leads** hang on a hook, beside a pair of rubber gloves.
          - A **fitter’s bag** has fallen open, spilling red and black cable.
      detail:
        pick:
          - "Both leads are sound. A safety card is tied on: “Before working on the Clock, clip bell to feed pipe. Occupant then gets no current, and is harmless.”"
          - "These are two good jump leads, and the melted clip of a third. The tape round them says “Bell to pipe. Keeps him quiet for two strokes, poor sod.”"
    cream:
      id: tool
      in: [store, office, hide]
      reveals: [weakness]
      gives: {cream: the tin of hand cream}
      see:
        pick:
          - A flat **tin of hand cream** has been sealed in a specimen bag.
          - A smell of roses comes from a dented **tin** with a warning sticker.
      detail:
        pick:
          - "Three dabs are left. The label says “Cleaner’s property. Banned from the sales floor. Lot 4 will not strike anything that smells of it.”"
          - "It is {mother.first}’s hand cream, the same brand for thirty years, with three dabs in it. The sticker says “Wearer is spared by the Clock. Reason unknown.”"

  # The stock keeper
  - id: keeper
    in: [passage, store, origin]
    reveals: [weakness]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A **dead woman** in a rubber apron is still holding out her pass.
        - A **body** in the firm’s overalls lies beside an upset feed bucket.
        - A **keeper** sits against the wall, with her head facing into it.
    detail:
      fork: weakness
      herb: "{keeper.name} was killed yesterday by a steeplejack that she had bottle-fed. She had a plan, inked on her wrist: “Yellow herb, into his hand. Then he can steer. Mine is in {at.tool}.”"
      leads: "The stock that {keeper.name} reared caught her yesterday. Her notebook is open at a sketch of the Clock, with a wire from bell to pipe: “No shock, no lash. Jump leads in {at.tool}.”"
      cream: "{keeper.name} died yesterday, calling the lots by their pet names. She had rubbed herself with rose soap. Her notebook says “Not the same. He only spares the cleaner’s cream. Tin is in {at.tool}.”"

  # The clockmaker
  - id: maker
    in: [late]
    reveals: [twist]
    mark: body
    tags: [corpses]
    see:
      pick:
        - An **old man** lies dead among tiny screwdrivers, with a lens in one eye.
        - Two well-polished **shoes** hang at head height, with their owner above them.
        - A **corpse** in a brown work coat has been given a price ticket.
    detail:
      fork: twist
      queue: "A steeplejack broke {maker.formal}’s neck. He carries tin snips, and a drawing of his Clock with one figure ringed: “Cut off the Doorman, or he lets the whole queue in at six.”"
      drink: "{maker.formal}, who built the Clock, was wrung like a cloth. His pockets are full of slips that he meant to leave about: “Their drink makes you one of the swollen ones. Blue herb cures it.”"
      five: "This was {maker.formal}, the clockmaker. His fist holds a brass pin in a twist of paper: “They took out my sixth. No time to refit it. After five, hit the bell yourself.”"

  # The last shopper from the rehearsal
  - id: shopper
    in: [toy-shop, hide, passage, store]
    reveals: [buyer]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A **dead man** is curled round a boxed pair of roller skates.
        - A **man’s body** lies under a blanket made of carrier bags.
        - A **dead shopper** sits with his back turned squarely to the camera.
    detail:
      pick:
        - "{shopper.name} bled to death, hugging a present for Josie. The box is a dummy, and empty. On its lid he wrote what a live microphone let slip: “{bidder} is buying. For {target}.”"
        - "{shopper.name} lasted two days. Under him, where no lens could see, he scratched: “They left a microphone on. {bidder} wants these for {target}. Tell someone. Tell Josie I was working.”"
        - "A bus driver’s badge names {shopper.name}. He has a stolen earpiece, in which a clerk is confirming terms with {bidder}, for use on {target}. He has gone grey round it."

  # The herbs
  - id: herbs
    in: [concourse, fountain-court, passage, store]
    see:
      pick:
        - One **planter** holds real herbs, among all the plastic ferns.
        - A **barrow** of potted herbs has a sign saying PLEASE HELP YOURSELVES.
        - A **hanging basket** drips, and smells like a chemist’s shop.
    detail:
      pick:
        - "There are two green herbs, a red and a blue. A camera is trained on them. Bidders like to see whether a wound can be treated."
        - "Two green, one red and one blue are left. As they pick, {seller.formal} remarks that a mended shopper can be used for up to three lots."
        - "It yields a blue herb, a red and two green. The soil is full of finger marks, from people who got this far lying down."

  # His mother's things
  - in: [safe, hide, office]
    reveals: [son]
    see:
      pick:
        - A plastic **urn** is being used to hold dusters.
        - A **photograph** of a boy in swimming trunks is tucked into a mop bucket’s handle.
        - A knitted **mitten**, only one, lies finished on its needles.
    detail:
      pick:
        - "It is engraved {son.name}, with the firm’s sympathy. The cleaner has written across that: “Cat litter. My son is in the Clock and they put the electric through him to make him hit.”"
        - "He is showing off a ring. On the back: “My {son.first}, county champion. Same ring as in the Clock. It is the shocks that do it. He never hit anyone.”"
        - "It is man-sized, with a label in the cleaner’s writing: “For my {son.first}, in the Clock. Take it off before the bell, love, or the shocks will singe it. I know you can’t help it.”"

traces:
  - {in: [entrance], see: "A **seating plan** of the doorway gives each of you a spot to stand on.", detail: "The spots are taped on the floor, and the survivors are on them. The firm has done this often enough to know where people stop."}
  - {in: [entrance], see: "Twenty **coats** hang on a rail, with cloakroom tickets pinned to them.", detail: "They are from the rehearsal. One pocket holds a bus timetable with the first service home underlined. Fresh hangers have been added."}
  - {in: [entrance, concourse], see: "A ceremonial **ribbon** has been cut and sewn together several times.", detail: "The firm reuses it for photographs. The big scissors are chained up, since a shopper got hold of them."}
  - {in: [concourse, side-mall, balcony], see: "Every **shop front** along one side is a photograph.", detail: "One door has been clawed through to the concrete by somebody who would not believe it. The picture has been patched, as far as stocks allowed."}
  - {in: [concourse, side-mall, food-court], see: "The floor slopes a little towards a long, clean **gutter**.", detail: "No real mall has one. A wedding ring and some fillings have collected in the trap."}
  - {in: [concourse, balcony, fountain-court], see: "A **bench** has a brass plate, and a camera in each arm.", detail: "The plate says REST A WHILE. The slats have been scrubbed white, except underneath, where somebody held on."}
  - {in: [service-corridor], see: "A low **hatch** has a lot number on it, and no handle.", detail: "Something leans on the other side. When the survivors stop talking, it shifts to hear better."}
  - {in: [service-corridor, staff-corridor], see: "A **notice** reminds staff not to learn the shoppers’ names.", detail: "The survivors’ names are pencilled underneath, with odds. The favourite is whoever looks slowest, because the bet is on who goes first."}
  - {in: [service-corridor, loading-dock], see: "A **hose** has been left running over a heap of shoes.", detail: "They are being washed for the shop windows. A few are still double-knotted."}
  - {in: [service-corridor, staff-corridor], see: "A line of **mop strokes** goes carefully round one small patch.", detail: "A dying woman wrote a telephone number there. {mother.first} has not rung it, and cannot make herself wash it off."}
  - {in: [fountain-court], see: "The **coins** in the water are all glued down, except one.", detail: "{shopper.first} threw that one on his second night. The loudspeaker asked what he had wished for, and he told it."}
  - {in: [food-court], see: "Wax **dinners** are laid out, and one has been half eaten.", detail: "The tooth marks are human, and go on for much longer than it would take to realise."}
  - {in: [department-store], see: "A **show bedroom** has been slept in, underneath the bed.", detail: "Two strangers spent an hour there holding hands. The mattress above has a hole in it the width of a long arm."}
  - {in: [department-store, boutique, sports-shop], see: "The **dummies** have coloured zones painted under their clothes.", detail: "Throat and belly score highest. The zones have been gnawed by something young, that was rewarded each time."}
  - {in: [supermarket], see: "The **tins** on one shelf have all been opened, and are spotless inside.", detail: "They never held anything. Somebody tried sixty with a door key, and stacked them neatly afterwards, in case that was held against him."}
  - {in: [cinema], see: "A **showreel** is running without sound, on a small screen by the door.", detail: "A woman hides behind a pillar, and an arrow points her out. She has just begun to look relieved when the price comes up."}
  - {in: [pharmacy], see: "The **bandage boxes** have been torn open, and hold blocks of foam.", detail: "Someone tried to use the foam. It is tied round nothing now, with a dressing gown cord."}
  - {in: [sports-shop], see: "A **cricket bat** lies in two pieces, showing that it is balsa.", detail: "A camera is aimed at the place where its owner found out. The firm considers this its funniest clip."}
  - {in: [jeweller, cash-office], see: "A tray of **watches** is the only stock here that looks worn.", detail: "There are nineteen. Several have alarms set for six, and will go off together."}
  - {in: [jeweller, cash-office], see: "Brown **wage packets** are filed in a shoebox, with your names on.", detail: "They are empty, and the names are in pencil, over other names."}
  - {in: [boutique, toilets], see: "One **mirror** has a small red light behind it.", detail: "A shopper said goodbye to her sister in it, for eleven minutes. A sticker notes that the sound was off."}
  - {in: [toy-shop], see: "A toy **telephone** has been lifted from its box, and its dial is bloody.", detail: "Every real-looking telephone had been tried by then. It says “Hello, I love you” when the string is pulled. The string is worn through."}
  - {in: [pet-shop], see: "The largest **cage** holds a blanket and a baby’s bottle with a steel teat.", detail: "{keeper.first} reared the steeplejacks here. Their heights are marked up the wall, and carry on across the ceiling.", tags: [animals]}
  - {in: [record-shop, amusements], see: "A **tape machine** supplies the noise of a happy Saturday crowd.", detail: "It was recorded at the start of the rehearsal. A man asks, every forty seconds, whether anyone knows when they get paid."}
  - {in: [salon, toilets], see: "A **make-up box** holds nothing but shades of healthy pink.", detail: "Polaroids show carriers before and after. One has been asked to smile, and is doing her best."}
  - {in: [security], see: "A **duster** has been tied over the only camera in here.", detail: "{mother.first} did it weeks ago. There is no hatch either. The firm allows one such room, as rested shoppers run better."}
  - {in: [security, office], see: "A **calendar** has every Friday marked with a tiny pair of scissors.", detail: "Those are the days when {mother.first} cuts her son’s nails. She has marked them to the end of the year."}
  - {in: [office], see: "A **model of the mall** has twenty pins in it, and a saucer of spares.", detail: "Most pins are close to doors. One spare has been painted to match each survivor’s clothes."}
  - {in: [office], see: "A pile of **sympathy cards** has been signed in advance.", detail: "They regret a coach crash on {day+1.date}. The envelopes are addressed to the people whom the survivors put down for emergencies."}
  - {in: [plant-room, loading-dock], see: "Sacks of **invalid food** are stacked beside a cement mixer.", detail: "This is what the Clock is fed. Somebody has been adding golden syrup, a spoonful to a batch, out of her own wages."}
  - {in: [loading-dock, walled-shop], see: "Drums of **petrol** are chained up under a sign saying UNSOLD STOCK.", detail: "The fire brigade’s report is clipped to them, with the date left blank. The drums are welded shut until wanted.", tags: [fire]}
  - fork: buyer
    ministry: {in: [passage, supermarket], see: "Trestle tables and a **soup urn** have been set out, under a union banner.", detail: "The bidder asked for this corner to be dressed specially. The banner is a real one, taken by the police."}
    colonel: {in: [passage, supermarket], see: "A foreign **market stall** has been built here, correct to the last onion.", detail: "The bidder supplied photographs of Velm. He grew up there, and corrected the colour of the awning."}
    landlord: {in: [passage, supermarket], see: "A council **front door** stands in a frame, with its chain on.", detail: "It came from Tanyard Flats, so that the bidder could see it tried. The letterbox has been stretched to the size of a head."}
  - fork: twist
    queue: {in: [entrance, passage], see: "A net of **balloons** hangs overhead, on a timer set for six.", detail: "Half of them say MY FIRST VISIT. They are there to make people look up."}
    drink: {in: [entrance, passage], see: "A **tray of glasses** has been bagged, and each one labelled.", detail: "The labels give the survivors’ names, and how much each left. Nobody left enough."}
    five: {in: [entrance, passage], see: "Five **strokes** are scratched on the wall, and the start of another.", detail: "Someone lay here at the rehearsal, counting the bell, and kept the nail ready for a long time."}
