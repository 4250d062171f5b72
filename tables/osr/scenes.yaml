# Creatures as they are found anywhere in any site, and as they come to a noise.
scenes:
  - foes: caller
    count: 1
    see: Somebody in a **raincoat** and a paper mask stands winding a telephone cord round one hand.
    detail: "{Foes} is waiting for one of them to be alone, and backs off from a group. Guess a name aloud, right or wrong, and the caller hesitates for a round."
  - foes: caller
    count: 1
    see: A **paper party mask** lies face up ahead of you. Its elastic is still quivering.
    detail: "{Foes} hides close by in a spare, to back-stab whoever picks it up. Notice spots a wet hem. Once pointed at, the caller runs."
  - foes: caller
    count: 1
    see: A **masked figure** kneels with its back to you, tying a shoelace. You know those shoes.
    detail: "{Foes} has put the knife down, and snatches it up at any sound. Sneak gets past, or near enough to kick it away. Unarmed, the caller flees."
  - foes: walking corpse
    count: 1
    see: An **old man** in a good suit, slit up the back, stands studying a betting slip.
    detail: "{Foes} is waiting for a result, and grabs anyone who comes silently by. Call out any horse’s name and he shuffles off to collect."
    tags: [corpses]
  - foes: walking corpse
    count: 1
    see: A **woman** with earth in her perm drags a shopping trolley round in a circle.
    detail: "{Foes} squeezes whatever she passes, to see if it is ripe, then bites. She never leaves her round, and is easily outwalked."
    tags: [corpses]
  - foes: walking corpse
    count: 2-6
    see: "{N} **people** in burial clothes are waltzing, slowly, with no music and no partners."
    detail: "{Foes} take hold of anyone who is free. People who pair up and dance across (Acting) are left alone, even when bumped."
    tags: [corpses]
  - foes: walking corpse
    count: 2-6
    see: "{N} **muddy figures** stand in a line, watching something go from end to end."
    detail: "{Foes} see a football match, and maul whoever blocks the view. Go behind, or shout “Goal” and run while their arms are up."
    tags: [corpses]
  - foes: walking corpse
    count: 2-6
    see: "{N} **people** with powdered faces are picking the stitches out of their own lips."
    detail: "{Foes} can hold but cannot bite for three more rounds. They start forward at the first voice. Walk past now, out of arm’s reach."
    tags: [corpses, body horror]
  - foes: walking corpse
    count: 2-6
    see: "{N} **stiff figures** sit cross-legged round a wreath, as if at a picnic."
    detail: "{Foes} pull down anyone who passes close, to share. They take two rounds to stand. Throw them any food and they hand it round."
    tags: [corpses]
  - foes: cousin
    count: 1
    see: A **big lad** in a clean apron is whetting a hook. He wishes you good evening.
    detail: "{Foes} is guessing their weights, and swings at the first rudeness or turned back. Ask after his mother (Persuade) and he gives them a minute’s start."
    tags: [gore]
  - foes: cousin
    count: 1
    see: A **woman** in rubber boots kneels with her eyes shut, giving thanks for you.
    detail: "{Foes} will not open her eyes before the amen, three rounds away. Anyone may walk past until then. Interrupt, and she reaches for her hook."
    tags: [gore]
  - foes: cousin
    count: 2-6
    see: "{N} **people** with the same chin are spreading out a tarpaulin and weighting the corners."
    detail: "{Foes} ask the party to step onto it, to save the mess. They will not start until it is flat. Kick a corner loose, and run."
    tags: [gore]
  - foes: cousin
    count: 2-6
    see: "{N} **country people** stand sharing a paper of smoked meat. One spits out an earring."
    detail: "{Foes} offer a slice, and take refusal badly. Whoever eats is a guest until out of sight; palming it takes a Sleight check."
    tags: [gore]
  - foes: cousin
    count: 2-6
    see: "{N} **folk** in oilskins crouch over a footprint, measuring it with butcher’s string."
    detail: "{Foes} are tracking the party, and have not looked up. Sneak gets by. So does a stone thrown back along the trail."
    tags: [gore]
  - foes: cousin
    count: 2-6
    see: "{N} **strangers** with hooks in their belts are arguing softly about who gets the cheeks."
    detail: "{Foes} unite at the sight of anyone running. Take a side in the argument (Persuade) and they come to blows for three rounds."
    tags: [gore]
  - foes: cultist
    count: 1
    see: A **man in a robe** is pinning up its hem, with a cake knife under his arm.
    detail: "{Foes} is late, and would be forgiven if he brought a guest. Tell him that it has already started (Persuade) and he runs off."
  - foes: cultist
    count: 1
    see: A **hooded woman** with a clipboard smiles at you. She used to do your teeth.
    detail: "{Foes} asks their names, and draws her knife on any who are not expected. Read one upside down from her list (Notice) to pass."
  - foes: cultist
    count: 2-6
    see: "{N} **neighbours** in matching robes are rehearsing a chant from one photocopy."
    detail: "{Foes} keep losing their place, and look up at any light. Anyone with a covered head who mumbles along (Acting) can walk through."
  - foes: cultist
    count: 2-6
    see: "{N} **hooded people** stand round a flask of tea, holding a rope and a pillow."
    detail: "{Foes} offer a cup and ask for one volunteer. Refused, they draw knives, and bandage whoever falls. Promise to fetch somebody better (Persuade)."
  - foes: cultist
    count: 2-6
    see: "{N} **robed figures** kneel, chalking a circle with the help of a dinner plate."
    detail: "{Foes} need someone alive for the middle, and grab the nearest. Scuff the line in passing and they must stop to mend it."
  - foes: cultist
    count: 2-6
    see: "{N} **people** in home-made hoods grope about, their eyeholes all cut too low."
    detail: "{Foes} can see only feet, and know each other by their slippers. They seize anyone in shoes. Cross in socks, saying good evening."
  - foes: possessed
    count: 1
    see: A **friend of yours** stands working each finger in turn, using the other hand.
    detail: "{Foes} is learning the controls, and attacks when called by name. It has not mastered turning round. Get behind it, remembering whose wounds these will be."
    tags: [body horror]
  - foes: possessed
    count: 1
    see: A **familiar figure** sits with its head on sideways, reciting things that you said in confidence.
    detail: "{Foes} flies at the first person to deny one. Own up to each and it lets them by, sulking. Three Religion or Occult Lore successes drive it out."
    tags: [body horror]
  - foes: possessed
    count: 1
    see: "**Someone you know** is grinning at you, while one hand writes HELP on the other arm."
    detail: "{Foes} attacks if it notices anyone reading. Keep it talking (Acting), and the friend’s hand covers its eyes for two rounds."
    tags: [body horror]
  - foes: dummy
    count: 1
    see: A **wooden boy** in a sailor suit sits on a suitcase, looking just past you.
    detail: "{Foes} moves only when unwatched, and goes for the tendons with its razor. One person walking backwards, eyes on it, gets everybody by."
  - foes: dummy
    count: 1
    see: A **little sailor** lies face down. From behind you, your own voice says, “Pick him up.”
    detail: "{Foes} back-stabs whoever turns to look, or carries it. Show it a flame and the voice says, “On second thoughts, leave him.”"
    tags: [fire]
  - foes: dummy
    count: 2-6
    see: "{N} **wooden dolls** sit in a row by height, their jaws hanging open."
    detail: "{Foes} shout “Behind you” in a companion’s voice, and are nearer each time that everyone looks. Agree on a watcher who will not turn."
  - foes: dummy
    count: 2-6
    see: "{N} **small sailors** sit on a dead man’s legs. One has an arm up his jacket."
    detail: "{Foes} make him ask for help, and slash whoever bends to give it. Applaud the act and they must hold still until the clapping stops."
    tags: [corpses]
  - foes: dummy
    count: 2-6
    see: "{N} **painted children** stand with their hands over their eyes. Somewhere, a voice is counting."
    detail: "{Foes} come looking at twenty, razors open, and the count is at twelve. Be gone by then, or call out numbers to muddle it."
  - foes: dummy
    count: 2-6
    see: "{N} **jointed figures** lie tumbled out of a trunk, each with one hand underneath it."
    detail: "{Foes} are lying on their razors, waiting for the light to move off them. Keep it there, or tip the trunk over them (Strength)."
  - foes: rat swarm
    count: 1
    see: A **brown rug** lies across the way, and its fringe is made of tails.
    detail: "{Foes} is asleep, and pours up the first leg to touch it. Any flame held low opens a lane wide enough for single file."
    tags: [animals]
  - foes: rat swarm
    count: 1
    see: A **man’s overcoat** is crawling along the ground, bulging and squeaking at the cuffs.
    detail: "{Foes} has finished the owner, and comes out at the smell of blood or food. Throw something edible well away and walk round."
    tags: [animals]
  - foes: rat swarm
    count: 2-6
    see: "{N} **heaps of rats** rise and fall, each over something about as long as a person."
    detail: "{Foes} are feeding, and defend their meals within 10 ft. Winding between them is slow; a burning rag makes them draw in their edges."
    tags: [animals, corpses]
  - foes: rat swarm
    count: 2-6
    see: "{N} **streams of rats** cross in front of you, nose to tail, without a gap."
    detail: "{Foes} are moving house, and turn on whoever treads in them. Jump across, or wait ten minutes and wonder what they are leaving."
    tags: [animals]
  - foes: rat swarm
    count: 2-6
    see: "{N} **mats of fat rats** lap at a green spill from a split drum."
    detail: "{Foes} go for anyone who gets the stuff on their shoes. Roll the drum away (Strength) and they follow it. Bullets do nothing."
    tags: [animals]
  - foes: rat swarm
    count: 2-6
    see: "{N} **crowds of rats** sit up on their haunches together, all sniffing your way."
    detail: "{Foes} surge at the first person to run. They will not cross fire, and a line of burning paper holds them for three rounds."
    tags: [animals, fire]
  - foes: drowned
    count: 1
    see: A **woman** in a sodden church hat stands in her own patch of mist, knuckles raised.
    detail: "{Foes} knocks three times on whatever is nearest, then takes hold of someone. She cannot leave the mist, and a flapped coat drives it back."
    tags: [drowning, corpses]
  - foes: drowned
    count: 1
    see: A **man** in a streaming black suit is winding a watch. Fog pours from his pockets.
    detail: "{Foes} asks if the water has gone down, and grips whoever says no. Tell him yes, and he goes to look, taking the fog."
    tags: [drowning, corpses]
  - foes: drowned
    count: 2-6
    see: "{N} **people** in wet Sunday clothes stand in knee-deep mist, their hair drifting upwards."
    detail: "{Foes} reach for anyone who wades in. The mist ebbs to one side every minute, and they must go with it. Cross then."
    tags: [drowning, corpses]
  - foes: drowned
    count: 2-6
    see: "{N} **churchgoers** stand in a fog, singing from swollen hymn books. Only water comes out."
    detail: "{Foes} hold anyone who moves during the hymn. They bow their heads between verses, for a round; a Religion check tells when."
    tags: [drowning, corpses]
  - foes: drowned
    count: 2-6
    see: "{N} **dripping figures** carry a front door through the mist, with weed on the knocker."
    detail: "{Foes} set it down before the party and knock three times. They come through for whoever answers. Keep silent, and they try further on."
    tags: [drowning, corpses]
  - foes: drowned
    count: 2-6
    see: "{N} **pale people** are bailing mist with their hats, and tipping it out behind them."
    detail: "{Foes} drag in anyone who stands idle, and fire does nothing to them. Take a turn at bailing, and work your way across."
    tags: [drowning, corpses]
  - foes: hatchling
    count: 1
    see: A **hailstone** as big as a melon lies melting, with legs folded up inside.
    detail: "{Foes} breaks out when something warm comes within 10 ft, and its sting paralyses. Keep wide, or roll it away with something long."
    tags: [insects, body horror]
  - foes: hatchling
    count: 1
    see: A **cat-sized knot of legs** is trying to get into a dropped woollen hat.
    detail: "{Foes} has outgrown the hat, and runs at the next open mouth. Toss it a coat that is still warm, and it burrows in."
    tags: [insects, body horror]
  - foes: hatchling
    count: 2-6
    see: "{N} **spindly things** huddle on a dead man’s chest, squabbling over the last warm patch."
    detail: "{Foes} will want somebody new in a minute, or at once if breathed on. Leave a lit lamp beside him and they move onto that."
    tags: [insects, body horror, corpses]
  - foes: hatchling
    count: 2-6
    see: "{N} **long-legged creatures** are backing out of their skins, a good deal larger."
    detail: "{Foes} are stuck for three more rounds, and come out hungry. Walk by now. Treading on an old skin is loud, and hurries them."
    tags: [insects, body horror]
  - foes: hatchling
    count: 2-6
    see: "{N} **bundles of legs** stand on tiptoe, leaning after each breath that you let out."
    detail: "{Foes} hunt by warmth, and rush whoever speaks. Hold your breath and cross slowly (Stamina), or go wrapped in something wet and cold."
    tags: [insects, body horror]
  - foes: hatchling
    count: 2-6
    see: "{N} **stilted things** sit in a litter of melting ice, ticking and visibly growing."
    detail: "{Foes} are still numb, and sting only what touches them. Step between them now. In ten minutes they will be quick, and following."
    tags: [insects, body horror]

wandering:
  - foes: caller
    count: 1
    text: "{Foes} strolls towards the noise, jingling a key and asking for one of them by a childhood nickname. Hurt to half hit points, the caller limps away."
  - foes: caller
    count: 1
    text: "{Foes} comes running at the noise, trips, and swears in a nearly familiar voice. The party has one round to hide or strike."
  - foes: walking corpse
    count: 2-3
    text: "{Foes} plod towards the noise, their slit jackets flapping, and take hold of whoever made it. They follow any other racket just as willingly."
    tags: [corpses]
  - foes: walking corpse
    count: 2-3
    text: "{Foes} take the noise for last orders, and push in with their hands out. They make for the brightest spot, and can be walked round."
    tags: [corpses]
  - foes: cousin
    count: 2-3
    text: "{Foes} amble up, wipe their feet, and ask if anybody was hurt by that noise, and how badly. They follow whoever limps."
    tags: [gore]
  - foes: cousin
    count: 2-3
    text: "{Foes} whistle to each other from either side of the noise, closing in. Whistle back the same two notes (Acting) and they search elsewhere."
    tags: [gore]
  - foes: cultist
    count: 2-3
    text: "{Foes} hurry up with a first aid tin and a sack, asking people to keep it down. They will settle for carrying off one person."
  - foes: cultist
    count: 2-3
    text: "{Foes} mistake the noise for the signal and process in, chanting, with their eyes lowered. The party can fall in behind them (Sneak)."
  - foes: possessed
    count: 1
    text: "{Foes} comes to the noise on the sides of its feet, calling out who made it and what they lied about at school. Prayer halts it a round."
    tags: [body horror]
  - foes: possessed
    count: 1
    text: "{Foes} runs up, begging for help in the friend’s own voice, and forgetting to blink. It claws whoever offers a hand; ignored, it follows, telling secrets."
    tags: [body horror]
  - foes: dummy
    count: 2-3
    text: "{Foes} are sitting by the way out, where nothing sat before the noise. A companion’s voice suggests shutting your eyes. They cannot move while watched."
  - foes: dummy
    count: 2-3
    text: "{Foes} answer the noise with a patter of wooden feet, then call for help in a survivor’s voice. Count heads before anyone goes."
  - foes: rat swarm
    count: 1
    text: "{Foes} pours towards the noise with a sound like heavy rain, through gaps no wider than a thumb. It parts round anyone holding a flame."
    tags: [animals]
  - foes: rat swarm
    count: 2-3
    text: "{Foes} boil up from below, shaken out by the noise, and climb whatever is tallest. People who lie flat are only run over (save to keep still)."
    tags: [animals]
  - foes: drowned
    count: 2-3
    text: Mist slides in after the noise, and three knocks sound inside it. {Foes} follow, hats in hand. They cannot reach anyone who stays clear of it.
    tags: [drowning, corpses]
  - foes: drowned
    count: 2-3
    text: "{Foes} take the noise for the church bell and come up in a rolling fog, arm in arm. Ring or bang something elsewhere, and they turn."
    tags: [drowning, corpses]
  - foes: hatchling
    count: 2-3
    text: "{Foes} skitter towards the noise like dropped knitting needles, and make for whoever has been running. Something warmer, thrown down, diverts them."
    tags: [insects, body horror]
  - foes: hatchling
    count: 2-3
    text: "{Foes} feel the noise and creep up to try the party’s bags and hoods for size. Notice spots a leg sticking out before anyone is stung."
    tags: [insects, body horror]
