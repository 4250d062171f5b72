# Set pieces at a hospital, for any year. The format is in docs/plots.md.
situations:
  - title: Count backwards
    sites: [hospital]
    foes: night nurse
    count: 1
    noticed: The red lamp is on over the theatre. Inside, a surgeon is saying, quite calmly, “Who keeps closing this?”
    text: The patient got out of the children’s ward thirty years ago, and is now under gas with a burst appendix. The night nurse is sewing up things that he needs. The surgeon wants five more rounds. Somebody must go under and keep her busy.
    ground: The spare mask works in one round. The dream ward is 80 ft long, with twelve cots to hide beneath (Sneak against her Notice). Gas makes the Willpower check to wake difficult.
    way_round: Have him brought round, and finished under local anaesthetic (Pharmacology). Two people must hold him, and he cannot walk for a week.
    leaves: The surgeon draws out a yard of scorched thread, with a laundry mark on its tag. The ward that it names is still upstairs.
    tags: [needles, gore]

  - title: Perfect match
    sites: [hospital]
    foes: imitation
    count: 1
    noticed: Two brothers lie on neighbouring couches, a tube between their arms. In the tube, the blood is going along in small, separate hops.
    text: The donor is the imitation. A nurse has the clamp half open and wants to draw the curtain and get on with her rounds. The other brother will die by morning without blood. The donor’s shaving cut, she remarks, was there last month.
    ground: The couches are 5 ft apart, and the blood arrives in three rounds. It shows itself if the tube is cut. A spirit lamp and ether, 10 ft away, make a petrol bomb.
    way_round: Declare the match wrong (Medicine, or Forgery on the chart). A survivor must give blood instead, losing 1d4 hit points, while it watches.
    leaves: The donor’s card has been stamped six times this month. The recipients are all listed, and all doing remarkably well.
    cramped: true
    tags: [body horror, needles]

  - title: By tube
    sites: [hospital]
    foes: hatchling
    count: 2-4
    noticed: Something rattles along the message tube over your heads, stops, and rattles back. At the nurses’ station, the little brass door is ticking.
    text: The laboratory sent its samples upstairs, and {foes} have hatched in the pneumatic pipes. They are nearly too big to turn round. The pharmacist, locked in below, is sending up the drugs that this ward needs, and each arrival sounds the same.
    ground: The hatch is 4 inches wide, and an even roll on a d6 means drugs. Three canisters are needed. Slamming it in time takes a Dexterity check. Six beds stand within 20 ft.
    way_round: Reverse the blower (Repair) and fetch the drugs by the stairs. Everything in the pipes goes to the pharmacist, unless she is warned.
    leaves: "The last canister has the laboratory’s note: “Do not keep warm.” It lists nine more samples, sent to the boiler house for burning."
    tags: [insects, body horror]

  - title: Walking wounded
    sites: [hospital]
    foes: caller
    count: 1
    noticed: An old friend waves from a cubicle in casualty, one trouser leg cut away. “Fell off a ladder,” they say. “What luck, seeing you.”
    text: Behind the next curtain lies the babysitter who put a knitting needle in the caller’s thigh tonight. She is sedated, and saw under the mask. The friend is the caller, at 8 hit points, and asks if everyone would mind fetching some tea.
    ground: The beds are 6 ft apart, and the tea machine is 90 ft away. A Medicine check knows a puncture from a fall. The knife is in the raincoat, on the chair.
    way_round: Wheel her off to X-ray with a straight face (Acting against its Notice). The friend is gone when you return, with your address book.
    leaves: She wakes at dawn, and can say why it chose her. Somebody has pushed {loot} under her bed.
    cramped: true

  - title: Next of kin
    sites: [hospital]
    foes: cousin
    count: 3-4
    noticed: The waiting room smells of woodsmoke. A family in their best hats has the only sofa, and has chained the doors.
    text: Grandmother is choking on a signet ring, and {foes} have brought her in. They have hung the duty doctor on the coat hooks for being slow. Whoever saves her may name a favour. If she dies, they will not waste the trip.
    ground: She has four rounds, and needs a Medicine check or a difficult Strength check. The room is 25 ft square, with bolted chairs. The reception hatch admits one person a round.
    way_round: Send them running to a specialist on the sixth floor (Acting), and unhook the doctor. They are back in ten minutes, bereaved, and tracking.
    leaves: The ring belongs to a missing hiker, and is still warm from the pan. Grandmother would like it back.
    tags: [gore]

  - title: Soiled linen
    sites: [hospital]
    foes: rat swarm
    count: 2-3
    noticed: An orderly drops a pillow down the laundry chute, and listens. Some seconds later, a few feathers come back up.
    text: He has three patients to get off this floor, and the lifts are dead. There are {foes} below, moving between the foot of the chute and the foot of the stairs. They go wherever the last thing landed.
    ground: The chute drops 30 ft into a hamper, 15 ft from the exit. The stairs take four rounds with a patient. A meal trolley has six dinners, each worth a round’s distraction.
    way_round: Lower everyone from a window on knotted sheets (Climb, one check for each patient). A failure does 1d6, and it takes most of an hour.
    leaves: The rats have left one hamper alone, because of what the sheets were bleached with. Inside it is {loot}.
    dark: true
    tags: [animals]

  - title: Dead on arrival
    sites: [hospital]
    foes: masked killer
    count: 1
    noticed: A porter is wheeling a very long shape towards the mortuary, whistling. A hand slides out from under the sheet, and puts itself back.
    text: The police shot the masked killer eleven times, and he is getting over it. In six rounds he sits up, with half his hit points. The mortuary is left and the incinerator right. The porter will not turn right without a signed form (Forgery).
    ground: The incinerator is 120 ft off. The trolley makes 30 ft a round, or 60 with a Strength check, and tips over on a failure. The furnace door takes two rounds.
    way_round: Help to slide him into a drawer, and jam the latch (Repair). It holds for an hour, and the pathologist starts work in half that.
    leaves: The tag on his toe has a name, and a date of death twenty years old. The porter’s cubbyhole holds {loot}.
    tags: [corpses, fire]

  - title: Sprinklers
    sites: [hospital]
    foes: drowned
    count: 2-4
    noticed: Smoke is leaking from the linen room. At the other end of the ward, some people in wet hats are standing on the mopped part.
    text: Where the damp floor ends, {n} of the drowned have stopped, facing a bedridden man who left the valley in time. The fire will set off the sprinklers in four rounds. Then the whole ward will be theirs to walk in.
    ground: His bed is 20 ft from them and 50 ft from the stairs. Smothering the fire takes two Dexterity checks, with 1d4 for each failure. Every extinguisher here holds water.
    way_round: Shut off the sprinkler valve (Repair) and wheel out all eight patients, two a round. The ward burns, and the fire brigade will bring hoses.
    leaves: He was meant to go back with the cart for them, and he went to the pictures. They will still climb aboard any cart that stops.
    tags: [drowning, corpses, fire]
