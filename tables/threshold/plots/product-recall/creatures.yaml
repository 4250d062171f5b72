creatures:
  parent stock: "{mrs}, from whom every graft was cut. She has grown into the clinic’s plumbing, and keeps one ordinary hand, with her wedding ring on it."
  zombie: A patient whose graft was cut out, and whose leftover roots keep the body looking for it. Their bites have raised some of the staff.
  carrier: A patient whose graft woke when she borrowed too much of them. They are swollen tight, still conscious, and drawn to company.
  culture: A graft that has got out of its jar, and spread. It wants to be inside somebody again, and creeps towards breath.

scenes:
  - {foes: zombie, count: 1, tags: [corpses, gore], see: "A **woman** in a gown is packing the hole in her side with paper towels.", detail: "{Foes} is trying one thing after another, and will try a survivor’s hand. Give her anything plum-sized, and she sits down with it."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A grey **man** holds out a numbered ticket, with a clamp swinging from his ribs.", detail: "{Foes} is waiting to be sewn up, and lunges at anyone who goes ahead of him. Call his number, and he lies down."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A **porter** with finger marks round his neck is folding cartons.", detail: "{Foes} seizes anyone who stands still, and tries them for size. Keep moving, and he cannot make up his mind."}
  - {foes: zombie, count: 1-3, tags: [corpses], see: "Behind a **screen**, somebody is trying to hum, and has only the first note.", detail: "It hides {foes}, missing her. Hum the rest of the tune, and the party can pass. It must not stop until all are by."}
  - {foes: zombie, count: 2-6, tags: [corpses, gore], see: "{N} **patients** stand close together, each with a hand inside another’s wound.", detail: "{Foes} are searching each other. They turn on anyone whose scar comes within {reach.near}. The far edge is just far enough."}
  - {foes: zombie, count: 2-4, tags: [corpses], see: "{N} **people** in paper hats kneel with their ears against a pipe.", detail: "{Foes} can just hear her pulse in it. Any noise that drowns it brings them up in a rage. Stealth DC 6 gets by."}
  - {foes: zombie, count: 2-3, tags: [corpses], see: "{N} masked **theatre staff** turn round, holding their gloved hands up.", detail: "{Foes} have a list to finish, and go for the left side. Anyone who clutches a bloody cloth there is taken for done."}
  - {foes: zombie, count: 2-6, tags: [corpses, confinement], see: "{N} long **cartons** are inching across the floor, with feet sticking out.", detail: "{Foes} will tear free if touched. Stepping between them is slow, or takes Athletics DC 6."}
  - {foes: carrier, count: 1, tags: [body horror], see: "A **woman** has swollen until her watch strap has vanished. She knows your names.", detail: "{Foes} had the next bed last year, and wants a hug. Ask after her garden, and she stands and talks, crying, while the party edges by."}
  - {foes: carrier, count: 1, tags: [body horror], see: "A shining, drum-tight **man** has tied his own ankle to a pipe.", detail: "{Foes} begs them to keep back, while his fingers pick at the knot. It will hold for one minute more."}
  - {foes: carrier, count: 1, tags: [body horror, needles], see: "A bloated **patient** holds a safety pin, and is trying to find the courage.", detail: "{Foes} asks someone to come and hold his other hand, and follows if refused. Promise to come back, and he waits."}
  - {foes: carrier, count: 2-3, tags: [body horror], see: "{N} huge **patients** stand well apart, with their arms out, not daring to touch.", detail: "{Foes} cannot help walking towards any group. They can resist one person, so cross singly (slow)."}
  - {foes: carrier, count: 2-6, tags: [body horror], see: "{N} swollen **people** are queuing, and creak when they breathe.", detail: "{Foes} have heard that there is a cure, and crowd round anyone who mentions it. Tell them that it will be brought to the ambulance bay, and they shuffle off. Add one to those at the shutter."}
  - {foes: culture, count: 1, see: "A **jar** rolls towards you, with something pink walking round inside it.", detail: "{Foes} gets out when the jar hits a boot. Stop it softly (Athletics DC 6), or step aside and let it roll on."}
  - {foes: culture, count: 1-3, tags: [body horror], see: "A dropped **oxygen mask** has a pink lining, which puckers as you breathe.", detail: "In it and under it: {foes}, still hoping for a mouth. Anyone who holds their breath can walk past."}
  - {foes: culture, count: 2-6, tags: [body horror], see: "{N} pink **smears** are crossing the floor, each on five small points.", detail: "{Foes} remember their hosts’ year, and one is tracing a signature. They turn towards talk. Go by in silence, or pour a line of bleach."}
  - {foes: culture, count: 2-4, tags: [corpses, body horror], see: "{N} pink **things** are trying to climb into a dead nurse, who is too cold.", detail: "{Foes} will feel the party’s warmth in a few moments. Cross at once, or leave them a worn coat to settle in."}
  - {foes: culture, count: 2-6, tags: [body horror], see: "{N} **kidney dishes** lie overturned, and each is tapping.", detail: "{Foes} were trapped under them by somebody in a hurry. A heavy tread jolts them free. Tiptoe, or put a weight on each (slow)."}
  - {foes: culture, count: 2-5, tags: [body horror], see: "{N} wet **rosettes** cling at the height of your mouth, opening and closing.", detail: "{Foes} have learned where people breathe, and drop on whoever walks by upright. Go on hands and knees."}
  - {foes: culture, count: 1-4, see: "A **dressing gown** lies on the floor, and one sleeve is slowly filling.", detail: "It holds {foes}, making do with the smell of the owner. Tie the sleeves, or give it a wide berth."}
  - {foes: carrier, count: 2-4, tags: [body horror], see: "{N} **patients** lie like beached things, whispering to each other to keep still.", detail: "{Foes} are all right until they see a face, and then their legs get them up. Put out the lights, or go by with heads covered."}
  - {foes: carrier, count: 2-5, tags: [body horror], see: "{N} **figures** with split seams are trying to sign one get-well card.", detail: "{Foes} cannot bend their fingers, and come pressing round for help. Write their goodbyes for them (slow), and they turn to the wall."}

wandering:
  - {foes: zombie, count: 1, tags: [corpses], text: "{Foes} walks up with its gown open, and points from its own wound to a survivor’s scar."}
  - {foes: zombie, count: 1, tags: [corpses, gore], text: "{Foes} arrives towing an instrument trolley, to which it is still attached by a retractor."}
  - {foes: zombie, count: 2-3, tags: [corpses], text: "“Oh, don’t look, they were mine,” says a survivor, whose eyes shut as {foes} come in."}
  - {foes: zombie, count: 2-4, tags: [corpses], text: "{Foes} shuffle up in a drift of packing chips, with REJECT stickers on their foreheads."}
  - {foes: carrier, count: 1, tags: [body horror], text: "{Foes} squeezes in sideways, asking whether anyone could ring her husband, who is waiting in the car."}
  - {foes: carrier, count: 2-3, tags: [body horror], text: "A sound of rubbed balloons announces {foes}, calling, “Run, please, we can’t stop.”"}
  - {foes: culture, count: 1, text: "Something tickles a survivor’s scar. It is {foes}, under the shirt, knocking."}
  - {foes: culture, count: 2-4, text: "A drain coughs up {foes}, which fan out towards the sound of breathing."}
  - text: One survivor’s hand has been holding another’s for some time. Neither can let go until they say, “Thank you, that’s enough.”
  - text: Everyone tastes tinned peaches. Then a survivor says, “That was my birthday, the year before I came in,” and the taste is taken away.
  - text: Far off there is a wet bang. All the survivors cry out the same stranger’s name, and are left sobbing, with no idea whose it was.
  - text: A survivor notices that they have not been doing their own breathing. It is handed back, a little too late.
  - text: A telephone rings. Benway’s recorded voice thanks them for their patience, and asks them not to eat, as it makes a mess of the van.
  - text: The last survivor in line finds their bootlaces tied together, in a double bow. Their own fingers are still sore from it.
