hazards:
  - rooms: [terrace]
    see: A length of the glass **balustrade** has gone, and the paving tilts towards the gap.
    detail: Anyone who runs or fights near it must pass a test of {skill.athletics} or slide into the posts for {hurt.heavy}. Crawling is safe.
  - rooms: [server-room]
    see: A **gas nozzle** in the ceiling ticks, under a sign saying LEAVE AT ONCE.
    detail: Any flame or shot floods the room. All must get out ({skill.athletics}) or take {hurt.heavy}. A red handle by the sign turns it off.
  - rooms: [open-plan, boardroom, corner-office, sky-bar]
    see: The **floor** sags in the middle, and pens have rolled into the dip.
    detail: It gives under anyone who crosses the middle. They jump clear ({skill.athletics}) or drop to the armpits for {hurt.heavy}. The edges are sound.
    mark: debris
  - rooms: [platform, ticket-hall]
    see: A **puddle** reaches from your feet to a split power cable, and it is steaming.
    detail: Anyone who steps in it takes {hurt.heavy}. It can be jumped ({skill.athletics}), or bridged with dry cardboard, which is slow.
    mark: water
  - rooms: [atrium, concourse, cafe]
    see: A great **pane** hangs overhead by one corner, turning a little.
    detail: Anything loud brings it down. Those beneath dive clear ({skill.athletics}) or take {hurt.heavy}. A thrown shoe drops it early, with a loud crash.
  - see: A **light fitting** swings on its flex at face height, spitting.
    detail: Anyone who hurries past must duck ({skill.athletics}) or take {hurt.light}. It can be hooked aside with anything dry, or made safe ({skill.electrical}).
  - see: The **ceiling** bulges like a hammock, and drips brown.
    detail: A slammed door or a shot bursts it. Anyone below takes {hurt.light} unless quick ({skill.athletics}). Pricking it at the edge drains it, which is slow.
    mark: water
  - see: A **fire extinguisher** is lashed at knee height, with a wire on its trigger.
    detail: The wire crosses the floor. Whoever misses it ({skill.search}) gets a loud, freezing blast for {hurt.light}. Once pointed out, it is easy to step over.
  - see: A patch of **air** shimmers, and the dust beneath it lies in rings.
    detail: Whatever enters is wrung like a cloth. A person pulls free ({skill.labouring}) or takes {hurt.heavy}. Thrown paper shows its edges, and there is room to pass.
  - see: Torn **ducting** hangs to the floor in bright, curling strips.
    detail: Pushing through at speed needs a test of {skill.athletics}, or it slices for {hurt.light} and clangs. Holding it aside with a coat is slow and safe.
    mark: debris
  - rooms: [sky-lobby, boardroom, corner-office, sky-bar, gym]
    see: One **window** has gone, and loose paper is streaming out through the gap.
    detail: Opening a door doubles the draught. Anyone upright holds on ({skill.labouring}) or is thrown against the frame for {hurt.heavy}. With the doors shut it is only cold.
  - rooms: [sky-lobby, lift-lobby]
    see: The **carpet** is stretched drum-tight in one place, with no footprints on it.
    detail: The floor under it has fallen. The first to cross notices ({skill.search}) or drops on to the ducts for {hurt.heavy}. Prodding shows the edges, and there is a ledge along the wall.
  - rooms: [sky-bar, boardroom]
    see: A **drinks trolley** loaded with marble tiles rolls the length of the room, and back.
    detail: It was a battering ram, and now keeps time with the tower. Anyone crossing dodges it ({skill.athletics}) or takes {hurt.light}. A coat under the wheels stops it.
  - rooms: [terrace]
    see: A snapped **guy wire** lashes across the paving with every gust.
    detail: Anyone who crosses upright must time it ({skill.athletics}) or take {hurt.heavy}. It never comes lower than the knee, and a thrown coat tangles it for good.
  - rooms: [gym]
    see: A loaded **barbell** hangs over the doorway on a skipping rope.
    detail: The rope is tied to a mat just inside. Whoever steps there jumps back ({skill.athletics}) or takes {hurt.heavy}, and either way it is loud. Two people can lower it and keep the rope.
  - rooms: [open-plan, copy-room]
    see: A tall **cabinet** leans out from the wall, with all its top drawers open.
    detail: One telephone cord holds it. Anyone who brushes past catches the weight ({skill.labouring}) or takes {hurt.heavy}. Closing the drawers, lowest first, stands it up again.
  - rooms: [open-plan, lift-lobby, tea-room]
    see: Bent **quills** stand up out of the floor, as thick as stubble.
    detail: They go through a shoe. Anyone who hurries picks a way ({skill.athletics}) or takes {hurt.light}. A few box files make stepping stones, which is slow.
    tags: [needles]
  - rooms: [copy-room, server-room]
    see: A black **haze** of toner hangs in the air, from a heap of burst cartridges.
    detail: A flame or a shot sets it off. Everyone here drops flat ({skill.athletics}) or takes {hurt.heavy}. Any water flicked about lays it in a minute.
    tags: [fire, explosion]
  - rooms: [tea-room, cafe]
    see: The **water boiler** is knocking on the wall, and its sides have gone round.
    detail: It bursts a minute after the party enters, scalding anyone within {reach.near} for {hurt.heavy}. There is time to leave, or to free its valve ({skill.repair}).
  - rooms: [washroom, chemist]
    see: Two **drums of cleaner** have run together, and the puddle is smoking yellow.
    detail: Anyone who stays more than a minute takes {hurt.light} and coughs loudly. Whoever knows the smell ({skill.chemistry}) can warn the rest. A wet cloth over the face buys time to search.
    mark: water
  - rooms: [concourse, chemist, security]
    see: A steel **shutter** rises to head height, trembles, and slams down again.
    detail: It cuts off the back half of the room. Each person who goes under times it ({skill.athletics}) or takes {hurt.heavy}. Its fuse can be pulled at the top of the stroke ({skill.electrical}), or a bin stood beneath.
  - rooms: [atrium, concourse, ticket-hall]
    see: A short **escalator** is running very fast, with several of its steps missing.
    detail: Anyone who rides it leaps the gap ({skill.athletics}) or takes {hurt.heavy}. The stop button is under a dropped coat, and the sudden quiet can be heard all over the floor.
  - rooms: [car-park]
    see: A **van** stands on the slope with one brick under its wheel, and the brick is cracking.
    detail: Anything loud finishes the brick. Those downhill get clear ({skill.athletics}) or take {hurt.heavy}. The door is unlocked, and the handbrake works.
  - rooms: [pump-room, signal-room]
    see: A **broom** stands by a steam pipe, with its handle cut off clean at chest height.
    detail: The leak is too fine to see. Anyone who walks past upright hears it in time ({skill.eavesdrop}) or takes {hurt.heavy}. Waving the broom ahead finds it, and it is easy to duck.
  - rooms: [excavation]
    see: Spanners and **loose stones** lie on the roof overhead, in a neat round patch.
    detail: Down is up there. Whoever walks beneath grabs a cable ({skill.climb}) or falls to the roof and off the edge of the patch, for {hurt.heavy} in all. Thrown grit shows the way round.
  - rooms: [platform, terminus, tunnel-mouth, ticket-hall]
    see: A **sheet of water** lies across the way, with a manhole cover beside it.
    detail: It is an inch deep, except over the manhole. The leader feels the edge ({skill.search}) or goes under and is hauled out, taking {hurt.light}. Any stick finds the hole.
    mark: water
    tags: [drowning]
  - see: A **bright line** hangs across the room at waist height, fixed to nothing.
    detail: It is a crack left by the rift, and half a chair lies under it. Anyone who runs or fights here avoids it ({skill.athletics}) or takes {hurt.heavy}. At a walk, you just duck.
  - see: A round patch of **frost** covers the floor, with a pigeon standing in it, quite still.
    detail: The cold of somewhere else leaks through here. Anyone who steps in tears free ({skill.labouring}) or takes {hurt.light} and leaves a shoe. The rim is plain to see by any light.
    tags: [animals]
  - see: Grey **puffballs** have come up along the foot of the wall, as tight as drums.
    detail: A heavy tread bursts them. Each person goes softly ({skill.stealth}) or breathes the grit for {hurt.light}. A wet coat laid over them makes a safe path.
  - see: Clear **syrup** drips from overhead, and has drilled a row of holes in the floor.
    detail: Something died up there and is still digesting. Anyone who crosses dodges the drips ({skill.athletics}) or takes {hurt.light}. A tray or a thick book, held overhead, lasts for one trip.

spotlights:
  - skill: lockpicking
    rooms: [corner-office, boardroom]
    text: "{pc.first} sees that one panel has a keyhole, and has it open in a breath. The brandy behind it steadies one person, who may reroll their next failed scare."
    tags: [drugs]
  - skill: climb
    rooms: [sky-lobby, lift-lobby]
    text: "{pc.first} goes up the wall by its light fittings and along above the ceiling tiles, and comes back filthy. Say what is in one neighbouring room, creatures included."
  - skill: medic
    rooms: [chemist, gym, tea-room]
    text: "{pc.first} makes a proper dressing out of cling film and sports tape, explaining each step until the patient stops shaking. One survivor heals {hurt.light}."
  - skill: psychology
    rooms: [open-plan, cafe, tea-room]
    text: "{pc.first} sits a companion down and asks what they would be doing on an ordinary day at this hour. The next attempt to calm that companion needs no roll."
  - skill: labouring
    rooms: [atrium, concourse, car-park]
    text: "{pc.first} walks a fallen slab of granite across the floor, corner by corner, and leans it ready by a door. One push shuts that door against anything for three rounds."
  - skill: electrical
    rooms: [server-room, security, signal-room]
    text: "{pc.first} reads the labels on the breakers and finds the emergency circuit. One dark room of the players’ choice, on this floor, is lit for the rest of the night."
  - skill: eavesdrop
    rooms: [platform, terminus, ticket-hall]
    text: "{pc.first} sets one end of an umbrella on the ground and the other behind an ear. Say where the nearest creatures in the tunnels are, and how many."
  - skill: stealth
    rooms: [copy-room, open-plan, washroom]
    text: "{pc.first} has everyone jump on the spot, and tapes down whatever rattles. The party may reroll its next failed test of {skill.stealth}."
  - skill: weapon
    rooms: [gym, sky-bar, sky-lobby]
    text: "{pc.first} studies the cuts and dents in the walls, and shows the others where the things come from and how high. Each survivor has +2 on their next {skill.weapon}."
  - skill: biology
    rooms: [terrace, car-park, pump-room, excavation]
    text: "{pc.first} turns over a scrap of shed hide with a pen, and sees how its owner is put together. Tell the players one weakness or habit of the next creature that they meet."

wandering:
  - text: Every telephone within earshot rings once, starting far off and ending with the nearest.
  - text: The lift cables sing in their shaft. Something is coming down them, hand under hand, and it goes on past.
  - text: The public address system clicks on. Somebody breathes into it, tries the word “attention” a few ways, and clicks off.
  - text: The whole building leans, with a long groan. A can rolls across the floor, stops, and does not roll back.
  - text: For a moment everyone has two shadows. The second set points at the ceiling and is slower to fade.
  - text: A drift of office paper blows by, scorched at the edges. The top sheet is dated next week.
  - text: Your ears pop, all together. Every loose sheet of paper lifts an inch, and lies down again.
  - text: A loudspeaker, a long way off, thanks the city for its cooperation and says that the last bus has now left.
  - text: Something walks across the floor above. There is time to count its feet, and to count them again.
  - text: It rains for three seconds, indoors. The drops are warm, and each has a tiny seed in it.
  - text: Every watch in the party gains eleven minutes, and you are all slightly hungrier.
  - text: A pigeon comes by on foot, keeping close to the wall. It looks both ways at the corner.
  - text: Five shots sound somewhere below, evenly spaced. After a while the same five come again, at the same spacing, from something’s throat.
  - text: A coin-sized hole opens in the air, with yellow daylight in it. Something blocks the light, and the hole closes.
  - text: The lamps sink to a red thread. All through the walls, small things stop moving until they come up again.
  - text: A smell of hot sand and aniseed blows through. You have all smelt it once before, in the moment when the rift took you.
  - text: The pipes knock three times, and then in a rush, as something the size of a cat goes through the bend.
  - text: A jet passes low over the city, and every door rattles. You wait for the bang, but it was only taking pictures.
  - text: Your lights all bend a little to the left, like reeds in a stream, and slowly straighten.
  - text: A steel blade as long as a finger drops from overhead and sticks in the floor. There is a bit of elbow on the end.
    tags: [insects]
  - text: An office chair falls down a stairwell somewhere, flight after flight. On each landing, something helps it on.
  - text: For one step, everybody weighs half as much. The building groans as the load comes back.
  - text: A pager buzzes in a dropped coat. The message is from a dentist, who is sorry to have missed you today.
  - text: Dust jumps from the floor in a ring, then in another, a few yards nearer. The third is beyond you, and going away.
  - text: A dead fish slaps down out of the empty air. It has feet, and it is frozen solid.
    tags: [animals]
  - text: Behind the wall, something the length of a bus lets out a breath and turns over. A crack runs along the paint to keep up.
