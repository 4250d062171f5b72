# The first clearance gang, as he has mended them, and whatever else he has found a use for.
creatures:
  fork: system
  chance:
    zombie: One of the clearance gang, who would not stay put, and died of being packed. Mr {keeper.last} has glued it, dosed it with Somnus and given it light duties. It grabs stock that moves.
    ghoul: One of the first of the gang to be mended, now dried out and clever. It has understood the system, and hides among the goods.
  osr:
    walking corpse: One of the clearance gang, who would not stay put, and died of being packed. Mr {keeper.last} wired it together, and the film keeps it moving. It grabs stock that strays.
    dummy: Mr {keeper.last} was lonely, and carved some staff out of broom handles and chair legs. The film got into them. They have the voices of people who used to work here, and razors for the string.
  rift:
    jumper: A six-inch mantis from the rift, with steel forearms. Mr {keeper.last} has listed them as scissors, and leaves them about the upper floors to cut string. A throat is much the same.
    temp: Grey stalks from the rift, grown up inside the overalls of the dead clearance gang. Mr {keeper.last} thinks that the men have recovered, and has set them to packing.
    wet floor: A clear, creeping film that dissolves whatever lies on it. Mr {keeper.last} has never had a better cleaner, and feeds it the breakages.
    straphanger: A long-armed thing that sleeps hanging from the tunnel roof. Mr {keeper.last} has listed them as hooks, and hangs stock on them. They keep hold of it.
  threshold:
    zombie: One of the clearance gang, who would not stay put, and died of being packed. Mr {keeper.last} has taped it up, filled it with tonic and given it light duties. It grabs stock that moves.
    culture: Spilt tonic, which has turned pink and begun to creep towards breath. Mr {keeper.last} keeps listing it, and it keeps dividing.

scenes:
  fork: system
  chance:
    - {foes: zombie, count: 1-4, tags: [corpses], see: "Something in **overalls** stands in a chalk square, held upright by a broom handle.", detail: "The squares here hold {foes}, put away for the night. Stepping on a chalk line brings a grab. Picking a way between takes {quiet}."}
    - {foes: zombie, count: 1-6, tags: [corpses], see: "A stack of **cartons** is breathing, and the tape on one has begun to lift.", detail: "Mr {keeper.last} has packed {foes} here. Bursting out takes two turns, and starts when anyone speaks. Pressing the tape back down keeps a lid shut."}
    - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **removal men** pass a box round in a ring. Their arms are on backwards.", detail: "{Foes} were mended in a hurry. They grapple anyone empty-handed, as goods. Take the box, pass it on, and walk out of the far side."}
    - {foes: zombie, count: 1-5, tags: [corpses], see: "A **parcel** the shape of a man is inching towards you on its chin.", detail: "In all there is wrapping here for {foes}, chewed open at the mouth. Anyone can outwalk a parcel. Fighting or tripping splits the string."}
    - {foes: zombie, count: 1-6, tags: [corpses], see: "There is a smell of **glue**, and a clamped grey head turns to look at you.", detail: "Mr {keeper.last} has left {foes} here to set. Pulling loose takes a turn, and leaves some skin behind. The party can be across by then, if nobody stops to look."}
    - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **workers** are wrapping one of their own number, who is helping.", detail: "{Foes} have run out of things to pack, and would welcome more. Throw them a coat or a bag, and they spend a minute on that."}
    - {foes: zombie, count: 1-6, tags: [corpses], see: "A **tea break** has been laid out, and a dead hand is wired to each mug.", detail: "Mr {keeper.last} has posed {foes} as he first saw the gang. Nothing stirs until the handbell rings or a mug is touched. Saying “Five more minutes” settles things again."}
    - {foes: ghoul, count: 1, tags: [body horror], see: "A **leathery man** is unpicking his own stitches, and laying the thread out straight.", detail: "{Foes} needs fresh skin for a patch, and has a survivor’s forearm in mind. It works with its head down. Passing takes {quiet}."}
    - {foes: ghoul, count: 1, tags: [body horror], see: "A fresh **chalk square** says WAIT HERE, in worse writing than the tags.", detail: "{Foes} has noticed that people stand in these. It crouches just out of sight, and springs when someone does. Seeing the trick, they can back away round it."}
    - {foes: ghoul, count: 1, tags: [body horror], see: "Among some tagged **coats** hangs one with feet.", detail: "{Foes} has hung itself up, and drops on the last to pass. Anyone who looks it in the face and says “Checked” is let by."}
    - {foes: ghoul, count: 1, tags: [body horror], see: "A dried-up **foreman’s mate** squats over a heap of tags, trying them on.", detail: "{Foes} wants to be back in the ledger, and goes for a survivor’s wrist. A cut-off tag occupies it for three turns, before vanishing from its hand."}
    - {foes: ghoul, count: 1, tags: [body horror], see: "A **carton** marked EMPTY has two holes in it, and they blink.", detail: "{Foes} did the lettering itself. It waits for a back to be turned. Anything heavy, put on the lid, holds it for a minute."}
  osr:
    - {foes: walking corpse, count: 1-4, tags: [corpses], see: "A **dead man** in overalls lifts a crate, jerks, and is lifting it again.", detail: "The film has {foes} caught in a loop here, four seconds long. Crossing on the jerk takes {agile}. A touch breaks the loop, and the teeth come round."}
    - {foes: walking corpse, count: 2-6, tags: [corpses], see: "{N} **workmen** sit in a row with their heads wired on, watching a blank sheet.", detail: "{Foes} are waiting for the next showing. They turn on anyone who comes between them and the sheet. A torch beam played on it holds them spellbound."}
    - {foes: walking corpse, count: 1-6, tags: [corpses], see: "A **tagged foot** sticks out of a heap of packing straw, flexing its toes.", detail: "The straw holds {foes}, bedded like china. Hands come out for any ankle within reach. Going round the edge takes {quiet}."}
    - {foes: walking corpse, count: 2-5, tags: [corpses], see: "{N} grey **porters** come towards you with an open carton, keeping step.", detail: "{Foes} have a docket for one survivor, and mean to fold them in. They cannot read. Anything of about the right weight will do."}
    - {foes: walking corpse, count: 1, tags: [corpses], see: "A **young labourer** holds out a wage packet. His jaw is tied up with string.", detail: "{Foes} wants it taken to his mother, and the address is on it. He bites anyone who pushes past, and stands aside for whoever takes it."}
    - {foes: dummy, count: 1-3, see: "Somebody says, “We couldn’t manage without you, {keeper.first}.” A **wooden jaw** clicks shut.", detail: "Mr {keeper.last} carved {foes} to say this. Razors come out for anyone who speaks ill of him. Agreeing warmly gets the party through."}
    - {foes: dummy, count: 2-6, see: "{N} little **wooden clerks** sit along a plank, with brown coats and real hair.", detail: "{Foes} are calling the roll in the survivors’ own voices. Whoever answers “Here” is left alone. Whoever does not is cut behind the knee."}
    - {foes: dummy, count: 1-4, see: "{clerk.first}’s name is on a small **carton**, and somebody inside is sobbing.", detail: "It is bait, worked by {foes} from behind the party, to surprise whoever kneels. Asked any question, the voice only says its piece again."}
    - {foes: dummy, count: 1-4, see: "A knee-high **figure** made of chair legs is holding a tape measure against your shin.", detail: "Mr {keeper.last} has sent {foes} to size the party for cartons. Standing still for a round is enough. Anyone who fidgets is trimmed to fit."}
  rift:
    # Upper floors
    - {foes: jumper, count: 1-4, tags: [insects], see: "A **tool board** has scissors painted on it in outline. What hangs there has legs.", detail: "Mr {keeper.last} has put away {foes} here. Anything long and pale gets cut, such as a neck. A length of string, thrown, draws every blade."}
    - {foes: jumper, count: 2-6, tags: [insects], see: "{N} **steel-armed insects** are tethered to a ball of string, snipping it into lengths.", detail: "{Foes} make the loops for his tags, and have nearly snipped back to their own tethers. The party has three rounds to get by."}
    - {foes: jumper, count: 1-3, tags: [insects], see: "A small **box** marked SHARPS is being opened from inside.", detail: "It holds {foes}, unfed since the inventory began. A foot on the lid keeps it shut, and the last person must run for it."}
    # Middle floors
    - {foes: temp, count: 2-6, see: "{N} **removal men** are wrapping chairs. Grey stalks show between glove and cuff.", detail: "{Foes} wrap anything that stands still, face first. Walk briskly with a piece of paper, and they take you for staff."}
    - {foes: temp, count: 1-4, see: "A pair of **overalls** is wiping its brow, a few inches above the collar.", detail: "The dead gang’s clothes hold {foes} here, still acting out their last hour. Next comes the run for the door, over anyone in the way. Stand aside, holding paper."}
    - {foes: temp, count: 1-5, see: "Somebody in a **work jacket** holds out a clipboard, with a hand like a bundle of twigs.", detail: "Mr {keeper.last} has posted {foes} to check goods in. Any signature will do, if it is given without stopping. Whoever stops is taken for a delivery."}
    # Lower floors
    - {foes: wet floor, count: 1, see: "A **shine** on the floor has been chalked round, and has moved out of its outline.", detail: "{Foes} is on its way to the party’s feet. It will not cross chalk dust, and he has left half a box."}
    - {foes: wet floor, count: 1, see: "A row of **steel toecaps** lies along the edge of a beautifully clean patch.", detail: "{Foes} had what was left of the gang when their overalls were emptied. It cannot climb, and there are enough crates to use as stepping stones."}
    - {foes: wet floor, count: 1, see: "A brown **tag** glides across the floor by itself, slowly dissolving.", detail: "It says “Polish, one”, and is riding on {foes}. Watching the tag shows where the thing is, and they can walk round."}
    # Tunnels
    - {foes: straphanger, count: 2-6, see: "{N} **long-armed sleepers** hang from the roof, each with a parcel hooked on its free hand.", detail: "{Foes} hold whatever is put within their reach. Keep low, with lights down. Anyone who is caught can swap themselves for a bag."}
    - {foes: straphanger, count: 1-4, see: "A **dust cover** hangs from the roof, swaying, and a long finger shows beneath it.", detail: "Mr {keeper.last} has covered {foes} for the night. Light does not get through the cloth, but a touch does. Edging past takes {quiet}."}
    - {foes: straphanger, count: 1-6, see: "Overhead, a numbered **hook** scratches itself and hangs still again.", detail: "Up there the party can count {foes}, and one label for each survivor. A tag that shows in the light gets its wearer lifted. Pull sleeves down."}
  threshold:
    - {foes: zombie, count: 1-4, tags: [corpses], see: "A **removal man** stands to attention, with a funnel taped into his mouth.", detail: "Mr {keeper.last} has left {foes} here to fill. A lunge comes at anyone within two spaces. Tipping one over (Athletics at DC 8) drains it for a minute."}
    - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **workers** have been bound together with tape, like a bundle of canes.", detail: "{Foes} move as one, at 5 ft a turn, and grasp on every side. Any damage cuts the tape. Lead the bundle off, and walk round."}
    - {foes: zombie, count: 1-6, tags: [corpses], see: "Something under **plastic sheeting** sucks it in against its teeth, and lets it out.", detail: "The sheeting covers {foes}, stamped SECONDS. Tearing out takes a turn, and begins at any noise. Getting by takes {quiet}."}
    - {foes: zombie, count: 2-5, tags: [corpses], see: "{N} **figures** in overalls walk away from you, turn on a chalk mark, and walk back.", detail: "{Foes} kept trying to leave while alive, and are still at it. They grasp whatever blocks the way. Fall in behind, and peel off at the turn."}
    - {foes: zombie, count: 1-3, tags: [corpses], see: "A **dead labourer** is sweeping. The broom has been screwed to his hands.", detail: "Mr {keeper.last} has set {foes} to clear up, and the party counts as litter. Any other mess comes first, so spill something."}
    - {foes: culture, count: 2-6, see: "{N} **pink patches** are creeping out of a chalk ring, each dragging a tag.", detail: "{Foes} were one spill this morning, and his corrections run down the tags. They make for breath. Hold it, and stride over them."}
    - {foes: culture, count: 1-4, see: "A crate of **tonic bottles** has pushed out its corks, and something pink hangs down.", detail: "The crate has let out {foes}. He has ringed it with salt, but there is a gap. Closing that with a boot takes {agile}."}
    - {foes: culture, count: 1-5, see: "A **mop** leans in its bucket, and its pink strands are feeling the air.", detail: "Mr {keeper.last} wiped up {foes} and thought no more of it. Breathing within two spaces brings a smear. A coat over the bucket gives them a minute."}

wandering:
  - {foes: &gang {fork: system, osr: walking corpse, rift: temp, else: zombie}, count: 1-2, tags: [corpses], text: "A sack barrow squeaks closer, pushed by {foes}, sent from wherever the gang is kept. The docket has one survivor’s name on it."}
  - {foes: *gang, count: 2-3, tags: [corpses], text: "{Foes} have followed the party all this way, carrying everything that it has dropped or moved. They would like to put the party back too."}
  - {foes: *gang, count: 1, tags: [corpses], text: "{Foes} has wandered off half mended, with a clamp still on. It holds out its own left arm, and takes hold of a better one."}
  - {foes: *gang, count: 2, tags: [corpses], text: "{Foes} come by on a delivery, with a long carton between them. They set it down, open it, and look from it to the tallest survivor."}
  - fork: system
    chance: {foes: ghoul, count: 1, tags: [body horror], text: "{Foes} has found some keys, and jingles them to make stock stand still. It is nothing like tall enough."}
    osr: {foes: dummy, count: 1-2, text: "“Stay where you are put,” says Mr {keeper.last}, from about knee height. It is {foes}, with razor ready for whoever obeys."}
    rift: {foes: jumper, count: 1-3, tags: [insects], text: "A parcel from the top floor has been left in the party’s way, marked SCISSORS. Out of it, shortly, will come {foes}."}
    threshold: {foes: culture, count: 1-3, text: "A wet tag slides into view, and then the reason: {foes}, following the party’s breath."}
  - fork: system
    chance: {foes: ghoul, count: 1, tags: [body horror], text: "There is one more in the party than there was. {Foes} has tied on a tag, and is keeping to the back."}
    osr: {foes: dummy, count: 2-3, text: "Small feet patter up, and {foes} present a leaving card for the party to sign. They have no ink, and look at the nearest wrist."}
    rift: {foes: wet floor, count: 1, text: "Mr {keeper.last} has carried {foes} here in a bucket, to do the party’s footprints. It is working along them towards the feet."}
    threshold: {foes: culture, count: 1, text: "Somebody’s tag feels warm. On the back of it is {foes}, which has got as far as the string."}
  - fork: system
    chance: {foes: zombie, count: 2-4, tags: [corpses], text: "The handbell rings for tea, and {foes} come through at a shuffle, dripping glue. Flatten yourself, or be carried along and eaten."}
    osr: {foes: walking corpse, count: 2-4, tags: [corpses], text: "Everything jumps, like a bad splice. {Foes} are now standing among the party, as surprised as anyone."}
    rift: {foes: straphanger, count: 1-2, text: "Short of hooks, he has brought {foes} along from the tunnels. A long arm comes down, feeling for something to hold."}
    threshold: {foes: zombie, count: 2-4, tags: [corpses], text: "{Foes} are running low, and slosh as they come. They have learned that people are full of something."}
  - fork: system
    chance: {foes: zombie, count: 1, tags: [corpses], text: "{Foes} crawls up in a carton marked FRAGILE, with its arms through the sides."}
    osr: {foes: dummy, count: 1, text: "{daughter.first}’s voice calls, “Dad? I’ve come to take you home.” It is {foes}, practising, and it does not like to be overheard."}
    rift: {foes: straphanger, count: 1, text: "{Foes} has strayed from the tunnels, swinging a parcel. It drops that, on seeing something with a tag and a handier collar."}
    threshold: {foes: culture, count: 2-4, text: "A bottle rolls up and breaks. {Foes} pull themselves apart from the puddle, and sort themselves by size."}
  - {text: "A hoarse voice counts the party, from no distance at all. It gets one too many, says “No, that’s me,” and moves off."}
  - {text: "One survivor’s bootlace, which was undone, has been tied in a double bow."}
  - {text: "Tape is pulled off a roll, a long way off. It goes on for longer than any arm could reach."}
  - {text: "Somebody’s newest wound has a small tag on it, giving its length and the time."}
  - {text: "Every tag lifts and points the same way, follows something slowly past, and drops."}
  - {text: "The last in line feels a tape measure laid across their shoulders, and whisked away."}
  - {text: "An old man is crying somewhere, steadily, without losing count."}
  - {text: "There is a fresh chalk tick on the back of everyone’s neck but one."}
