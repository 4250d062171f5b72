features:
  # The ratchet
  - pick:
      - in: [vault]
        gives:
          ratchet: the ratchet
        see: A steel **ratchet** as long as a leg lies in the very middle of the floor.
        detail: It works the rift’s clamp (H). Monnohan measured from the doorway, and left it just beyond the doorman’s reach.
      - in: [vault]
        gives:
          ratchet: the ratchet
        see: An army bootlace ties a luggage label to a big **ratchet**.
        detail: The label says “Fits clamp. Five notches. Won’t budge while he’s holding on, I tried. J. A. M.” It is Heavy.
      - in: [vault]
        gives:
          ratchet: the ratchet
        see: A yellow **tool case** is stencilled “Aperture, manual closing of”.
        detail: Inside is the ratchet (H). Its leaflet allows five notches and two minutes, and asks the user to check first for obstructions.
      - in: [vault]
        gives:
          ratchet: the ratchet
        see: A long **ratchet** has been wrapped in a combat jacket, like something asleep.
        detail: This shuts the rift, and is Heavy. The grip is slightly bent, where Monnohan pulled against the doorman for a quarter of an hour.
      - in: [vault]
        gives:
          ratchet: the ratchet
        see: A chalk arrow, marked THIS ONE, points at a **lever** with a toothed head.
        detail: It is the ratchet for the clamp (H). Somebody with a broken finger has oiled it, and padded the grip for the next person.

  # The list
  - pick:
      - in: [vault]
        gives: {list: the guest list}
        reveals: [names]
        see: A maroon **book** lies under a brick, with a pencil on a cord.
        detail: Four pages are ticked. The fifth is the party. One name, {child.first} {concierge.last}, is struck out, and Monnohan has noted “Safe. Own father doesn’t know her. Stay on and he fetches you some day. Choose before you shut it.”
      - in: [vault]
        gives: {list: the guest list}
        reveals: [names]
        see: Five typed **pages** have been bound in something like a trouser leg.
        detail: The guest list ends with the survivors. A slip round its pencil reads “Cross out and be forgotten, or stay on and be fetched some day. No changes once the rift shuts.”
      - in: [vault]
        gives: {list: the guest list}
        reveals: [names]
        see: A **guest list** lies open, its silver pencil rolling towards you.
        detail: "Their names come last. Printed at the foot: “Persons struck off will not be called for, nor recalled by anybody. Others will be collected in due course. List closes with the door.”"
      - in: [vault]
        gives: {list: the guest list}
        reveals: [names]
        see: A tasselled **register** has been shot, burned and soaked, and is as good as new.
        detail: "They are all on page five. Monnohan’s note: “Its pencil works, until the rift’s shut. Cross out, and your people forget you. Stay on, and one day he comes for you. I stayed.”"
      - in: [vault]
        gives: {list: the guest list}
        reveals: [names]
        see: A slim **ledger** breathes on the floor, with a pencil for a bookmark.
        detail: It is the doorman’s list, and ends with the party. Whoever holds the pencil over their own name feels their family begin to forget them, and knows the terms. Strike it out before the rift shuts, or be fetched one day.

  # The rift, and the physicist
  - pick:
      - in: [origin]
        reveals: [twist]
        mark: body
        tags: [corpses]
        see: The **rift** stands in a great screw clamp, with white fingers curled round its edge.
        detail: The fingers cannot be hurt or prised off. The clamp lacks its ratchet. {rift_clue}
      - in: [origin]
        reveals: [twist]
        mark: body
        tags: [corpses]
        see: A gloved hand comes out of the wall, holding open a **slit in the air**.
        detail: No weapon marks the hand. Steel jaws stand ready to close the slit, given a ratchet. {rift_clue}
      - in: [origin]
        reveals: [twist]
        mark: body
        tags: [corpses]
        see: Between two iron jaws hangs a **gap**, and beyond it a long, long avenue.
        detail: This is the rift, in its clamp. The glove that holds it is proof against everything. {rift_clue}
      - in: [origin]
        reveals: [twist]
        mark: body
        tags: [corpses]
        see: Cold air pours from the **rift**, pushed ahead of something that is walking.
        detail: The doorman’s left hand grips the rim, and nothing can wound it. The clamp has an empty socket. {rift_clue}
      - in: [origin]
        reveals: [twist]
        mark: body
        tags: [corpses]
        see: A doormat has been laid before a **tear in the world**, two storeys high.
        detail: One thin arm, which nothing will cut, keeps the clamp from closing. {rift_clue}

  # The guard, and what works
  - pick:
      - id: tool
        in: [middle]
        gives: {tool: "{tool_name}"}
        reveals: [weakness]
        mark: body
        tags: [corpses]
        see: A dead **security guard** is pinned to the wall, hugging a parcel.
        detail: A stapler’s quills caught {guard.first} {guard.last} on the way up to help. The parcel holds {tool_is}.
      - id: tool
        in: [middle]
        gives: {tool: "{tool_name}"}
        reveals: [weakness]
        mark: body
        tags: [corpses]
        see: A **body in uniform** lies under a tablecloth, garnished with shredded paper.
        detail: The temps found {guard.first} {guard.last} full of quills, and did their best. Underneath is {tool_is}.
      - id: tool
        in: [middle]
        gives: {tool: "{tool_name}"}
        reveals: [weakness]
        mark: body
        tags: [corpses]
        see: A **guard** sits dead against the wall, thumb still on the radio’s button.
        detail: "{guard.first} {guard.last} talked until the stapler’s poison finished. Set out where it would be seen is {tool_is}."
      - id: tool
        in: [middle]
        gives: {tool: "{tool_name}"}
        reveals: [weakness]
        mark: body
        tags: [corpses]
        see: A trail of bent quills ends at a **corpse** with a carrier bag.
        detail: This was {guard.first} {guard.last}, of security, who was not on the list and could have left. The bag has {tool_is}.
      - id: tool
        in: [middle]
        gives: {tool: "{tool_name}"}
        reveals: [weakness]
        mark: body
        tags: [corpses]
        see: A **dead guard** lies curled round a lost property box.
        detail: Every quill is in {guard.first} {guard.last}’s back, and none in the box. It contains {tool_is}.

  # The owner
  - pick:
      - id: landlord
        in: [upper, lower]
        reveals: [cause]
        mark: body
        tags: [corpses, body horror]
        see: A **figure in evening dress** leans against the wall, an inch thick.
        detail: The doorman shut on {owner.first} {owner.last}, who owned the tower. {owner_clue}
      - id: landlord
        in: [upper, lower]
        reveals: [cause]
        mark: body
        tags: [corpses, body horror]
        see: What seems a life-size **portrait** lies on the floor, with real hair.
        detail: It is the landlord, {owner.first} {owner.last}, after one slam. {owner_clue}
      - id: landlord
        in: [upper, lower]
        reveals: [cause]
        mark: body
        tags: [corpses, body horror]
        see: A flattened **body** has been put on a coat hanger, in a dry cleaner’s bag.
        detail: The ticket says “{owner.last}, proprietor. Too tough.” {owner_clue}
      - id: landlord
        in: [upper, lower]
        reveals: [cause]
        mark: body
        tags: [corpses, body horror]
        see: Somebody expensive has been **rolled up** and tied with ribbon.
        detail: Unrolled, {owner.first} {owner.last} still looks like the owner of the place. {owner_clue}
      - id: landlord
        in: [upper, lower]
        reveals: [cause]
        mark: body
        tags: [corpses, body horror]
        see: A **corpse** has been folded into a fan, like a napkin.
        detail: The signet ring is that of {owner.first} {owner.last}, whose tower this was. {owner_clue}

  # Monnohan
  - pick:
      - in: [tunnels]
        mark: body
        tags: [corpses]
        see: A **soldier** lies just past a doorway, as flat as his own shadow.
        detail: Sergeant Monnohan died yesterday, still on the list. On his hand he has written his wife’s name, and “remembers me”.
      - in: [tunnels]
        mark: body
        tags: [corpses]
        see: A **sergeant’s body** has been laid out with its boots together and freshly blacked.
        detail: The doorman admired Monnohan, and has kept him back for the Guest’s own plate. His recorder is empty.
      - in: [tunnels]
        mark: body
        tags: [corpses]
        see: A pair of **identity tags** is embedded in a door frame, above a covered shape.
        detail: They say MONNOHAN J A. He knew that it was there, and had run out of other doors. His wedding ring is oval now.
      - in: [tunnels]
        mark: body
        tags: [corpses]
        see: A **dead soldier** holds a photograph of two boys in a paddling pool.
        detail: This is Monnohan, crushed from the chest down. He lived long enough to get the picture out. Both boys still know who he was.
      - in: [tunnels]
        mark: body
        tags: [corpses]
        see: An army **helmet**, pressed to a dish, covers the face of a corpse.
        detail: Sergeant Monnohan’s fingers are grey with pencil lead. He held the list’s pencil for an hour, put it back, and later trusted a doorway.

  # The way out
  - fork: twist
    porch:
      pick:
        - in: [exit]
          see: A smart little **door frame** stands across the way out, beside a cable trough.
          detail: It is the junior doorman (30 health, slam 2d8), trying not to breathe. The trough is cramped, and safe.
        - in: [exit]
          see: The outbound tunnel has a maroon **porch**, slightly too big for itself.
          detail: A young doorman, with 30 health, slams all comers for 2d8. A cramped cable trough runs underneath it.
        - in: [exit]
          see: A welcoming **doorway** has been fitted to the tunnel, and one side is trembling.
          detail: This is the junior’s first post (30 health, 2d8 a slam). Crawling along the cable trough avoids it.
    else:
      pick:
        - in: [exit]
          see: Many **footprints** go into the outbound tunnel, and the same ones come out.
          detail: Until the rift shuts, the listed walk fifty paces and arrive here again. Only two tracks never return, and one is very small.
        - in: [exit]
          see: A **string** leads off down the tunnel, and its other end comes back beside it.
          detail: Monnohan was testing the way out. It returns anyone on the list, for as long as the rift is open.
        - in: [exit]
          see: Far down the outbound tunnel, some **people** stand with their backs to you.
          detail: They are the survivors themselves. The way out bends round to here until the rift is shut.

traces:
  - {in: [safe], see: "Dozens of **blankets** lie about, in four separate heaps.", detail: "Each night’s arrivals made a fresh camp, not liking to use the last lot’s. One heap has a book in it, with the place kept."}
  - {in: [safe], see: "A **toothbrush** with paste on it has been set down on a tin.", detail: "Somebody on the first page was fetched on the way to the camp’s washroom, and meant to come back for it."}
  - {in: [upper], see: "A **dressing gown** has been torn into a rope and then abandoned.", detail: "Its owner climbed out of the tower, and found herself climbing in. The knots get looser towards the end."}
  - {in: [upper], see: "Numbered **straws** lie scattered, one of them short.", detail: "The fourth page drew lots at each doorway for who should go first. The short one has been chewed by several people."}
  - {in: [upper], see: "A **baby’s bottle** stands upright on the floor.", detail: "The mother was on the list, and the baby was not. She was fetched between the kettle and the cot.", tags: [children]}
  - {in: [sky-lobby], see: "A **welcome board** has had its white letters rearranged.", detail: "There was no way to spell the Guest’s name, so the letters have been pushed in edgeways, in a spiral. Reading it makes the nose run."}
  - {in: [sky-lobby], see: "Footprints in the **carpet** bunch together before each doorway.", detail: "People stood here for a long time. Then one set goes through, at a run, and the others follow slowly."}
  - {in: [sky-lobby, lift-lobby], see: "The **lift doors** have been polished as high as the ceiling.", detail: "The doorman does every door in the building nightly. In the shine, all the survivors look very thin."}
  - {in: [boardroom], see: "A **seating plan** covers the wall, showing a single chair.", detail: "The chair is drawn over a map, and takes in three counties. The tower is marked with a small spoon."}
  - {in: [boardroom], see: "A **flip chart** is headed “Is a window a door?”", detail: "The third page listed arches, hatches and a hole in a partition. Each has a name beside it, and then “Yes”."}
  - {in: [corner-office], see: "A **shoe** has been left out for cleaning, and has been cleaned.", detail: "The owner put it out on the first night, as a test. The foot of an assistant was returned with it, also cleaned.", tags: [gore]}
  - fork: cause
    owner:
      in: [corner-office, boardroom, sky-bar]
      see: A **speech** has been rehearsed here, from cards.
      detail: It begins “As one proprietor to another”. {owner.last} has marked a pause for laughter.
    scientist:
      in: [corner-office, boardroom, sky-bar]
      see: A **sketch pad** has been filled with attempts at one shape.
      detail: "{scientist.formal} drew the Guest after paying to see it. Each try starts smaller, and each runs off the paper."
    concierge:
      in: [corner-office, boardroom, sky-bar]
      see: A **waste bin** is full of offers, in a concierge’s neat hand.
      detail: He tried his savings, his flat and himself. Each has been returned with a printed slip of regret.
  - {in: [sky-bar], see: "Hundreds of **glasses** have been filled and stacked in a pyramid.", detail: "The temps came up to do it. They had no champagne, and used what could be pressed from the first page.", tags: [gore]}
  - {in: [sky-bar], see: "A **bar bill** has been signed by eleven different people.", detail: "They decided to stay here and use no more doors. They lasted until somebody needed the lavatory."}
  - {in: [terrace], see: "All the **clouds** are leaning away from the tower.", detail: "Air has been pouring from the rift for days, pushed ahead of the Guest. It comes in slow gusts, left and right."}
  - {in: [terrace], see: "The **lights of the camp** show on the horizon.", detail: "With patience, a survivor can find their own row of tents. Someone is going up and down it with a torch."}
  - {in: [gym], see: "The **scales** have been dragged out, and a queue marked on the floor.", detail: "The doorman likes to confirm its figures. Anyone who steps on hears a small, approving cough from the wall."}
  - {in: [middle], see: "A **den** has been made from two chairs and a curtain.", detail: "{child.first} slept here after her father stopped knowing her. It is placed so that she could see him go by.", tags: [children]}
  - {in: [middle], see: "A **lost child notice** is taped up, in beautiful handwriting.", detail: "“Found, girl, in a yellow coat. Answers to {child.first}. Will the parent please apply to the concierge.” He put up forty.", tags: [children]}
  - {in: [lift-lobby], see: "A **floor indicator** counts steadily down from an enormous number.", detail: "It shows how many steps the Guest has left to take. The lift has been dead for days."}
  - {in: [open-plan], see: "A long **tablecloth** has been made by stapling shirts together.", detail: "They come from four nights of guests. Several still have camp meal tickets in the pocket."}
  - {in: [open-plan], see: "Every **telephone** has its message light on.", detail: "The concierge rings ahead of each party, extension by extension, to say which doorways he has heard it in. The early messages are more hopeful."}
  - {in: [open-plan], see: "A **hole** has been kicked through a partition, and neatly edged in maroon.", detail: "Somebody made it to avoid a door. As soon as it was big enough to walk through, it was one."}
  - {in: [copy-room], see: "A stack of **menus** is still warm.", detail: "There are five courses, each a column of surnames. Below them it says “Followed by the rest”."}
  - {in: [copy-room], see: "Photocopies of a small **face**, squashed and grinning, cover the floor.", detail: "{child.first} and her father made them on the first night, to pass the time. He is in the last one, and has since looked at it for hours.", tags: [children]}
  - {in: [server-room], see: "A **screen** lists every door in the tower as “held”.", detail: "The access system logs the doorman as one employee, arriving continuously for six days."}
  - {in: [tea-room], see: "A **lunch box** with a pony on it has been labelled “Lost property”.", detail: "The concierge packed it himself. The note inside says “Eat the apple too. Love, Dad.”", tags: [children]}
  - {in: [tea-room], see: "A row of **cocktail sticks** has been whittled from broom handles.", detail: "The temps have been told roughly what size the canapés are. They have made one for each survivor."}
  - {in: [washroom], see: "One **cubicle** is bolted, and its frame is bowed outward.", detail: "A man hid here for a day and a night. The doorman waited round him, and now and then passed in paper."}
  - {in: [washroom, gym], see: "All over the **mirror** is written “{child.first} is your daughter”.", detail: "The cleaner did it, going by the child’s word and the likeness. The concierge read it every time, and thanked her.", tags: [children]}
  - {in: [lower], see: "A **luggage trolley** is stacked with what look like folded overcoats.", detail: "They are last night’s guests, waiting to go down. The top one’s eye follows the light, but it is only settling.", tags: [corpses, body horror]}
  - {in: [lower], see: "A **mop** stands in a bucket of pink water, its handle twelve feet long.", detail: "The doorman does the floor as far as it can reach from each doorway. The middles of the rooms are filthy, and safe."}
  - {in: [atrium], see: "The **visitors’ book** has been signed on the Guest’s behalf.", detail: "The signature has sunk through every page and into the floor. Under “Time out” is a dash."}
  - {in: [atrium, concourse], see: "A **banner** of stitched blinds hangs overhead, bearing one enormous mark.", detail: "It means “welcome”. Everybody knows this at once, and has to swallow a rush of saliva."}
  - {in: [concourse], see: "The **shop dummies** have been lined up and bent at the waist.", detail: "They are a receiving line. The doorman ran short, and the last three are not dummies.", tags: [corpses]}
  - {in: [security], see: "A **floor plan** bristles with pins, each flagged with a time.", detail: "The guard tracked the doorman for three days. It needs three rounds to get from one doorway to the next, and no pin is in open floor."}
  - {in: [security], see: "One **monitor** replays a man kneeling to button a child’s coat.", detail: "He kisses her, walks off with a pencil, and comes back. She lifts her arms. He steps politely round her.", tags: [children]}
  - {in: [cafe], see: "A **cup of cocoa** has been paid for, with coins from a child’s purse.", detail: "{child.first} bought it for her father, in case it helped. He left a tip.", tags: [children]}
  - {in: [cafe, chemist], see: "A **chalkboard** lists people to be told, if anybody gets out.", detail: "There are sixty messages. Most are about where things are kept, and who is to have the dog."}
  - {in: [chemist], see: "All the **memory tonics** have been opened and lined up, empty.", detail: "The concierge took the lot, on the cleaner’s advice. He has left the right money."}
  - {in: [car-park], see: "A single **parking bay** has been painted, taking in the whole floor.", detail: "The lines go up the walls and carry on outside. It is marked “Reserved: left foot”."}
  - {in: [platform, terminus], see: "A **luggage label** lies by the platform edge, with a safety pin through it.", detail: "The cleaner’s first try reads “{child.first}. Belongs to someone. Please keep asking her.”", tags: [children]}
  - {in: [platform, terminus, ticket-hall], see: "The **arrivals board** shows one line, and no place of origin.", detail: "It has said “On time” for six days. As they watch, it changes to “Approaching”."}
  - {in: [tunnels], see: "A smooth **groove** runs along the wall, at the height of a tall ceiling.", detail: "The doorman’s arm has worn it, paying in and out. The brick is hot."}
  - {in: [signal-room], see: "A **chalk arc** on the floor is marked “his reach”.", detail: "Monnohan slept just outside it. Just inside it, somebody has left him a mint on a folded towel."}
  - {in: [pump-room], see: "The **water** in the sump stands at a slant.", detail: "It is leaning towards the Guest, as the sea does to the moon. Tide marks show how fast the angle has grown."}
  - {in: [excavation], see: "A **paper trace** is pinned up, with three spikes circled, over and over.", detail: "It is two years old. {scientist.formal} has written beside it “Almost like knocking!”"}
  - {in: [tunnel-mouth], see: "A small **hair slide** has been left on a ledge, pointing outward.", detail: "{child.first} put it there so that her father would know which way she went, when he remembered.", tags: [children]}
