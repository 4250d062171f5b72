# Quick encounters in a shopping mall. The format is in docs/plots.md.
situations:
  - title: Stand on the right
    sites: [mall]
    foes: zombie
    count: 2-3
    noticed: Some shoppers are climbing the down escalator, at exactly its speed. Their shoes have worn through. The lights dip, and they gain a step.
    text: For two days {foes} have been walking towards the family camped at the top. The shutter that the party needs is on the same failing circuit. Raising it will stall the escalator for three turns.
    ground: The escalator is 8 spaces by 1, and they are halfway up, in a line. A drinks machine tipped from the top (3 AP, Athletics DC 8) deals 2d10 to each.
    way_round: Shed load at the security desk (Computer Science DC 8), so that both keep running. That means the lights on this floor, for good.
    leaves: The children have named them, and have a chart of everything else that passes below. Something marked “Tall Man” comes by at ten past every hour.
    tags: [children, corpses]

  - title: Please pay here
    sites: [mall]
    foes: zombie
    count: 2
    noticed: The outdoor shop has not been looted at all. Just outside its doors lie several people, each holding one brand new thing.
    text: Everything inside wears a security tag. When the gates beep, two zombies in guards’ blazers come out of the booths on either side. There are leather jackets here for everyone, and a rucksack that adds 2 slots.
    ground: The entrance is 2 spaces wide, and both booths adjoin it. The tills are 8 spaces in. A tagged thing thrown through the gates sends the guards after it for one turn.
    way_round: Take the tags off at the till (2 AP and Lockpicking DC 8 each). A failure bursts the dye in the thief’s face, leaving them Stressed, and rings the bell.
    leaves: The guards drag offenders’ belongings to a back office, and still label them. Today’s shelf holds {loot}.
    tags: [corpses]

  - title: Shark cage
    sites: [mall]
    foes: hound
    count: 3-5
    noticed: A wire stock cage is inching across the car park by itself. There are slippers under it. Dogs stroll alongside.
    text: A pensioner does her shopping inside the cage, escorted by {foes}. Today a castor has jammed in a drain. They have begun working their noses under the rim. She has room for two more, if they bring nothing bulky.
    ground: She is 9 spaces from either door. They tip the cage in four turns. Freeing the castor costs 2 AP from outside. Nothing that takes 2 slots fits through its hatch.
    way_round: Nudge the cage home with the trolley tractor (Drive DC 8). Its cab has no doors, so the driver faces one Bite on the way.
    leaves: She knows which shops are safe on which days. She got {loot} by mistake, and has no use for it.
    tags: [animals]

  - title: As seen on television
    sites: [mall]
    foes: relapse
    count: 1
    noticed: Forty televisions show the backs of your heads. On every screen, something low is creeping up behind you. Behind you there is nothing.
    text: The shop’s demonstration camcorder plays through a ten-second delay, and the relapse has already gone past. It is now crouched behind the wall of screens, ahead of the party. It springs at whoever turns their back to look.
    ground: The shop is 8 spaces by 6. The screen wall is 4 spaces wide and blocks lines. Pushed over (2 AP), it deals 2d8 in a cone and puts out the only light.
    way_round: Spot the delay (Alertness DC 8), then walk past the camera and hide. It attacks the picture ten seconds later, wrecking the only working video player.
    leaves: The tape goes back to Saturday, and shows who unlocked the service doors. She waved at the camera.
    tags: [corpses]

  - title: Ball pit
    sites: [mall]
    foes: culture
    count: 3-5
    noticed: The balls in the play area are red, blue and yellow. A few are pink. Here and there they settle, with a small click.
    text: The manager’s keys have been dropped in the pit, and {foes} are spread through the bottom of it. They come up under anyone who breathes there. A boy on top of the slide saw where the keys went, and wants rescuing before he says.
    ground: The pit is 5 spaces square and halves movement. Groping for the keys costs 1 AP (Search DC 10, or 6 with his help). Fire makes smoke that leaves everyone Poisoned.
    way_round: Tip in the pretzel stand’s salt to make a lane (Field Crafting DC 6). The sack takes 3 slots, and is on the floor below.
    leaves: The boy has been everywhere in the air ducts, and draws a good map in crayon. The birthday room hides {loot}.
    tags: [children]

  - title: Free hugs
    sites: [mall]
    foes: carrier
    count: 1
    noticed: The mall’s mascot, a giant beaver, is waddling towards the food court. It is the first cheerful thing that you have seen. Its stitching creaks.
    text: The costume has no padding. Twenty survivors are lifting their barricade to let the beaver in, because they think that it is their friend Colin. It is Colin. The head muffles what he is trying to tell them.
    ground: He is 9 spaces from the barricade, and the party is 6 behind him. The costume smothers his Burst unless the last hit is Major or Severe. The defenders shoot back (Dodge DC 8, or 1d8).
    way_round: Tackle him by the tail and steer him into the photo booth (Melee Combat DC 10). Failure means an Embrace. Either way, the food court wants an explanation.
    leaves: Colin was given a free sample at a stall on the upper level. The stall had five hundred, and its diary shows where it goes next.
    tags: [body horror]

  - title: The grotto
    sites: [mall]
    foes: steeplejack
    count: 1
    noticed: Clockwork elves nod along the roof of the Christmas grotto. A man in a tie calls out that it is quite safe this way.
    text: The shoe shop’s manager sends strangers through the grotto, because the steeplejack among the elves then leaves his staff alone for a day. He is wearing a neck brace made of shoehorns. He collects whatever the strangers drop.
    ground: The path winds for 12 spaces under a cotton wool sky. Any flame leaves everything up there Burning, and it falls a turn later (Dodge DC 8, or 1d8).
    way_round: Notice that he never looks up (HUMINT DC 8). The toy train’s tunnel is roofed, but crawling it means leaving behind anything bigger than 1 slot.
    leaves: His staff believe that he has been directing people to the exit. His stockroom has eleven pairs of used shoes, and {loot}.
    tags: [fire]

  - title: Working animal
    sites: [mall]
    foes: pipette
    count: 1
    noticed: Every shutter in this arcade has a smoking hole where its lock was. A girl in six watches is leading something with a fishing rod.
    text: She steers a pipette from lock to lock with a dangled key, keeping a lampshade over its head between jobs. She will open any door for two slots of goods. The lampshade is nearly eaten through, and gives way during the party’s job.
    ground: The arcade is 14 spaces by 3. Display cases stop one Spit each. She gets in the way of any cone, because the animal is her living.
    way_round: See that it is only hungry, and feed it a herb (Biology DC 8). It then stands still until she has found another shade.
    leaves: She has opened one shop that had a lift in it, going down. Her pram holds jewellery and {loot}.
    tags: [insects]

  - title: All breakages
    sites: [mall]
    foes: bailiff
    count: 1
    noticed: The china department is chiming softly, all of it, about once every four seconds. The chiming keeps time with a snore.
    text: A bailiff is asleep on its feet, with its back to the party. One volley might finish it. Beyond it, facing the tusks, a sales assistant has been holding up a toppled shelf of tureens for longer than she can bear.
    ground: It stands 5 spaces down an aisle 1 space wide, and needs a whole turn to face about. She lasts three turns. Dodging into the shelves means Dodge DC 6, or 1d6 and Bleeding.
    way_round: Squeeze past and unload her shelf, piece by piece (Stealth DC 12). Each empty slot adds 1 to the roll, up to 3.
    leaves: She watched two men in suits start it with a clicker, and saw where they dropped it. The wedding list counter hides {loot}.
    cramped: true

  - title: Laps
    sites: [mall]
    foes: auditor
    count: 1
    noticed: A man in a lanyard limps past along the balcony and asks the time. Half a minute later, overshoes follow.
    text: A payroll clerk has kept ahead of the auditor for two days by walking round the upper level. His badge opens the company’s loading bay, so he will not discard it. He offers it to anyone who will wear it through his hour’s sleep.
    ground: The circuit is 60 spaces. Jumping down to the fountain takes Athletics DC 8, or deals 2d8. A fire shutter will close across the balcony in ten minutes, leaving a dead end.
    way_round: Take his place (Athletics DC 8, or lose 1 HP) while somebody jams the shutter. Sending the badge up and down in the glass lift buys five minutes.
    leaves: He typed the list himself, and remembers who comes next. Behind a planter on his route he has stowed {loot}.
