# Quick encounters at a polar research station. The format is in docs/plots.md.
situations:
  - title: The hand line
    sites: [polar-station]
    foes: zombie
    count: 2-3
    noticed: You cannot see your own boots for snow. The rope between the huts jerks in your mitten, slowly, like a line with a fish on.
    text: Coming the other way are {foes}, properly clipped on. They cannot leave the rope. Cutting it would swing them off downwind, and would strand the radio operator, who is due to cross in an hour.
    ground: The rope runs 20 spaces, and sight ends at 1. They come in single file, perfect for a Piercing shot. Mittens add 1 AP to every reload.
    way_round: Unclip, walk a half circle and find the rope behind them (Survival DC 8). Each failure is ten minutes lost and 1d6 from the cold.
    leaves: The last of them is towing a sledge, still neatly lashed. It carries {loot}.
    tags: [corpses]
    dark: true

  - title: Weight limit
    sites: [polar-station]
    foes: zombie
    count: 2
    noticed: A ladder lies across a blue crack in the ice. Two figures on the far side are trying to get on to it.
    text: The ladder is cracked, and bears one person carrying five slots or fewer. The zombies will manage to mount it in three turns, together, and take it down with them. It is the only crossing for a mile.
    ground: The crevasse is 3 spaces wide, and each costs 1 AP. Crossing overloaded is Dodge DC 10, or 2d8 on a ledge below. Throwing an item over takes 1 AP and Athletics DC 6.
    way_round: Pull the ladder back and stand invitingly at the edge (Persuade DC 6) until both walk in. It takes twenty cold minutes, and they survive underneath.
    leaves: A cable runs along the bottom of the crevasse, to a building that is on no plan. Somebody has dropped {loot} on the ledge.
    tags: [corpses]

  - title: Station time
    sites: [polar-station]
    foes: hound
    count: 3-4
    noticed: The sun has not set for a month. Three clocks hang in the porch, all different. Outside, a path is trodden round the fuel dump.
    text: On the hour, {foes} come out from under the garage and patrol the dump for ten minutes. The generator needs a drum now. The unlabelled clocks show local, supply ship and head office time. The last says five to.
    ground: The dump is 12 spaces off. A drum rolls 2 spaces per AP. Lines and cones set one off, and everyone within 2 spaces must Dodge DC 8, or take 2d8 and start Burning.
    way_round: The dogs keep head office time, as the age of their tracks shows (Forensics DC 8). Waiting them out leaves the station dark for twenty minutes.
    leaves: The fence that they patrol was never delivered. Its empty crate now holds {loot}.
    tags: [animals, fire]

  - title: Two tugs
    sites: [polar-station]
    foes: relapse
    count: 1
    noticed: In the dive hut, two ropes go down one black hole. Both are being tugged twice, which the wall chart says means “bring me up”.
    text: On one rope is a diver with four turns of air. On the other is her partner, buried at sea last week, who has been mending. The ropes are twisted together and there is one winch.
    ground: The hut is 4 spaces square, with the hole in the middle. Raising a rope takes two turns, at 3 AP each. Anyone lunged into the water needs Swim DC 8, or takes 2d6.
    way_round: Go down and cut the right rope (Swim DC 10), which leaves the swimmer Stressed until warmed. Or tug a question and judge the answers (HUMINT DC 10).
    leaves: She counted fourteen weighted bags on the sea bed, and nine were open. The tracks led towards the station’s water intake.
    tags: [corpses, drowning]
    cramped: true

  - title: Pink snow
    sites: [polar-station]
    foes: culture
    count: 3-5
    noticed: A stovepipe sticks out of the drift, breathing a thread of steam. The snow round it is the colour of ham. Somebody below is singing.
    text: Two drillers are snowed into a caravan, and the pipe is their only air. Climbing it are {foes}, sluggish with cold. The drillers have heard footsteps and begun shouting up the pipe, which is thawing things nicely.
    ground: The cultures move 1 space a turn out here, and go down the pipe in three turns. Digging out the hatch, 2 spaces away, takes 12 AP, with room for two. Diggers pant, and draw them.
    way_round: Cap the pipe and blow the drift off with a drilling charge (Explosives DC 8). On a failure, both drillers come out Bleeding.
    leaves: They struck pink at nine hundred feet, and the company already had a name for it. The sample labels were printed last year.
    tags: [confinement]

  - title: Man coming in
    sites: [polar-station]
    foes: carrier
    count: 1
    noticed: A round orange figure is plodding in across the ice. The radio crackles. “Only me. Sorry, everyone. Is the kettle on?”
    text: The field party’s last member is heading for the mess, where the crew are laying him a place. He is directly upwind of the air intake. The base leader has known him for twenty years, and has her hand on the rifle rack.
    ground: He is 18 spaces out. The wind stretches his Burst into a line of 12 spaces, towards the intake. Reaching his flank means 10 spaces of drift, at half speed.
    way_round: Circle him on the snowmobile and lead him downwind (Drive DC 8). It uses the last of its fuel, and he chats the whole way.
    leaves: He dictates the position of the field camp, and a message for his daughter. He has put down {loot}, well clear of himself.
    tags: [body horror]

  - title: Down lining
    sites: [polar-station]
    foes: courier
    count: 4-6
    noticed: The meteorologist is sitting bolt upright beside a dead stove. His parka is moving. “Please don’t shut the door hard,” he breathes.
    text: While he slept, {foes} crept inside his coat for the warmth. He has not stirred for six hours. A well-meaning colleague has just put a whistling kettle on the camping ring behind him. It boils in three turns.
    ground: The hut is 5 spaces by 3, with the kettle at the far end. The boards creak (Stealth DC 8). If roused, each bird jabs him once on its way out.
    way_round: Offer them somewhere warmer, and unzip him by inches (First Aid DC 8). It takes somebody’s jacket or vest, heated, and the birds keep it.
    leaves: He has had time to think about the barometer, and says that any aircraft must leave before six.
    tags: [animals, needles]
    cramped: true

  - title: Runway markers
    sites: [polar-station]
    foes: pipette
    count: 2-3
    noticed: Bamboo poles mark the landing strip, each with a rag of flag. An engine is droning above the cloud. Some poles lean into the wind.
    text: Among the poles stand {foes}, attracted to anything with a keyhole. The supply plane is on its last circuit, and will taxi right up to them in five turns. The pilot is asking for somebody to light the flare pots.
    ground: The strip is 24 spaces long, with a pole every 2 and three pots along one side. Lighting a pot costs 1 AP. Kicked over, it leaves a cone Burning.
    way_round: Talk the pilot down on the rough ice behind the huts (Pilot DC 10). Even a success breaks a ski, which takes until morning to mend.
    leaves: The manifest shows one passenger, who is listed by weight. The freight includes {loot}.
    tags: [fire, insects]

  - title: Shot line
    sites: [polar-station]
    foes: bailiff
    count: 1
    noticed: A door is standing by itself out on the sea ice, in its frame. A woman behind a snow wall waves you furiously down.
    text: The seismologist has ringed the door with charges, and the bailiff is trotting out to it. Her firing wire has come apart halfway. In three turns it will have been through the door, and will notice that the accommodation block has twelve more.
    ground: The break is 7 spaces out and 4 from the door. Splicing costs 2 AP (Explosives DC 8). The blast sinks all within 2 spaces; within 4, Dodge DC 8, or 2d6.
    way_round: Keep standing the door up again (Athletics DC 8 each time) while the crew leave by the back. It takes three goes, and the block is lost.
    leaves: Her instruments have been recording a pulse under the station, nine to the minute. Last week it was four.
    tags: [drowning]

  - title: Central heating
    sites: [polar-station]
    foes: parent stock
    count: 1
    noticed: The boiler is cold and has been for weeks. The radiators are at exactly blood heat. Behind the tank, somebody turns over.
    text: The parent stock is all that keeps the station warm. The engineer has been feeding it the stores, and yesterday the stores ran out. He has asked the party down to look at a valve, and he is standing rather near the door.
    ground: The plant room is 8 spaces long, and only the 2 nearest the door are beyond its Lash. There are two feed pipes. Forcing the door takes 2 AP and Athletics DC 10.
    way_round: Read his face in time (HUMINT DC 8). Relighting the real boiler (Field Crafting DC 10) wins him over, and burns the fuel meant for the tractor.
    leaves: If it dies, the station freezes in six hours. The last person to look at the valve left {loot}.
    tags: [body horror, confinement]
