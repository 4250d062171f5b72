# The words for the rooms that only some clinics have, and the hazards. Sizes and furniture are in site.yaml.
rooms:
  ward-corridor:
    openers:
      - The ward corridor is carpeted, walls and all, so that nobody need hear anything.
      - Little blue night lights run along the ward corridor at the height of your ankles.
      - The ward corridor smells of warm milk, with a skin of disinfectant on top.
    dressing:
      - see: A **wall clock** has had its hands removed and taped to the glass.
        detail: A notice explains that knowing the time upsets the patients. It still ticks. Somebody has pencilled on a pair of hands, at five to twelve.
      - see: Two wet **wheel tracks** run along the carpet, with no footprints between them.
        detail: They wander from side to side, and pause under every picture. A test of {skill.track} shows that the load got lighter as it went.
        mark: trail
    caches:
      - holds: [paper, small, large]
        see: A folding **privacy screen** has been drawn round a piece of bare wall.
        detail: Behind it, a nurse’s shoes stand side by side, with her watch in one. Her folded cape covers {find}.
      - holds: [paper, small]
        see: A **bedpan** has been left on the floor under a clean napkin.
        detail: "It is full of tablets, hundreds of them, each sucked once and spat out. Pushed down among them: {find}."
        tags: [drugs]
      - holds: [paper, small, large]
        see: A long **bolster case** hangs from the handrail, knotted like a runaway’s bundle.
        detail: "Its owner packed six bread rolls, saved over six days, and got this far. Under the rolls: {find}."
      - holds: [paper, small]
        see: A **name board** lists the patients, with a sliding tab for each.
        detail: "The tabs can say PAID or OWING. Those who owe have the beds nearest the draught. Slipped behind the frame: {find}."

  kitchen:
    openers:
      - The kitchen is all scoured steel, and smells of custard that has caught.
      - Diet sheets curl on the kitchen walls, and the floor drain is breathing out.
      - Steam has run down the kitchen tiles for days, leaving long brown threads.
    dressing:
      - see: A pan of **porridge** has boiled dry on the stove and split.
        detail: The ring is still on, and lights anything held to it. The spoon stands upright in the crust, and would lift the whole pan.
      - see: The **knife rack** is empty, with each blade’s outline painted behind it.
        detail: "The knives are in the flour bin, pushed well down. The cook has left a note on top: “Until theatre gives back the ones it borrowed.”"
    caches:
      - holds: [paper, small, large]
        see: The tall **fridge** has been tied shut with a pair of apron strings.
        detail: "It holds forty identical jellies, each with a surname on a flag. Behind them: {find}."
      - holds: [paper, small]
        see: A stack of **plate covers** has toppled and rolled into every corner.
        detail: Each is engraved with the name of a hotel that went bankrupt. The one cover still in place hides {find}.
        mark: debris
      - holds: [paper, small, large]
        see: A waist-high **sack of potatoes** has sprouted, and the shoots all point downward.
        detail: "They have found the cracks between the floor tiles, and pull back when lifted. Halfway down the sack: {find}."
      - holds: [paper, small]
        see: A catering **custard tin** is marked STAFF ONLY in red.
        detail: The patients got a cheaper kind. Digging down into the powder with a spoon turns up {find}.

  garden:
    openers:
      - The garden is laid out in soothing curves, inside a very high fence.
      - Wind chimes hang about the garden, each one wrapped in bandage to keep it quiet.
      - A path goes round the garden in a ring, worn as deep as a gutter.
    dressing:
      - see: A row of memorial **rose bushes** runs along the fence, each with a small brass label.
        detail: The labels thank the clinic for all that it tried to do. Several more holes have been dug ready, while the ground is soft.
      - see: One **patch of lawn** is lush, and steams in the night air.
        detail: A vent is hidden in the grass, too narrow for an arm. A test of {skill.eavesdrop} tells what is moving directly underneath.
    caches:
      - holds: [paper, small, large]
        see: A tartan **rug** on the bench is still tucked round nobody.
        detail: It has stiffened with dew in the shape of two knees. Whoever it was slid out downward, and its folds hide {find}.
      - holds: [paper, small, large]
        see: A **flower bed** has been dug over by hand, at one end only.
        detail: "A patient buried the empties here, one a night. Under the last bottle: {find}."
        mark: debris
      - holds: [paper, small, large]
        see: A **wheelbarrow** has been tipped over and pushed deep into a bush.
        detail: Somebody lay under it like a tortoise, and scratched a bus timetable on the inside from memory. They left {find}.
      - holds: [paper, small]
        see: The brass plate of a **sundial** has been swivelled on its last screw.
        detail: Its motto says that it counts only the quiet hours. The patients used the hollow beneath as a postbox, and it holds {find}.

  tunnel:
    openers:
      - The pipe tunnel is too low to stand in, and hot along one side.
      - White crusts hang from the roof of the pipe tunnel, and snap against your hair.
      - Duckboards float in the pipe tunnel, and each step sends a ripple on ahead.
    dressing:
      - see: One thin **pipe** is tapping, in groups of three, with pauses for an answer.
        detail: It is only a loose bracket, but tapping here carries to every radiator in the building. Anything that wanders will go to the nearest one and listen.
      - see: A row of **chalk arrows** points along the wall, lower and lower.
        detail: The last points straight down, into a flooded drain. The chalk lies on the brink, and is still warm from someone’s hand.
        mark: water
    caches:
      - holds: [paper, small, large]
        see: A length of **lagging** has been unwound and heaped up for a bed.
        detail: "It is the warmest place in the building, and a fitter spent his lunch hours here. In the heap: {find}."
      - holds: [paper, small, large]
        see: A mechanic’s **creeper board** rolls a little way towards you and stops.
        detail: "A string is tied to it, for hauling tools along, and the other end has frayed through. Strapped on top: {find}."
      - holds: [paper, small]
        see: The door of a **valve box** has been wedged with a slipper.
        detail: "The wheels are labelled HEAT, AIR and OXYGEN. All three have been painted solid. Behind them: {find}."
      - holds: [paper, small]
        see: A caged **inspection lamp** hangs from a hook, with something blocking its light.
        detail: "The bulb has been cooking a wristband until the name has gone brown. Wired into the cage beside it: {find}."

  theatre:
    openers:
      - The operating theatre is tiled in green, and the floor slopes to a drain.
      - A great dished lamp hangs in the operating theatre, showing you many times over.
      - The operating theatre is bitterly cold, and smells of singed hair and soap.
    dressing:
      - see: The **operating table** has been cranked head down, and left that way.
        detail: It is the position for a patient whose pressure is falling. The clock on the wall was stopped by hand, for the notes. One kick at the pedal levels it with a crash (loud).
        mark: blood
      - see: A rubber **breathing bag** fills and empties on the end of its hose.
        detail: The ventilator was never switched off, and the mask is lying face down over the drain. From outside the room it sounds exactly like somebody hiding.
    caches:
      - holds: [paper, small, large]
        see: The instrument **trolley** is laid out in order, from scalpel to bolt cutters.
        detail: "Everything has been used, working from left to right. Under the green cloth on the lower shelf: {find}."
      - holds: [paper, small, large]
        see: A long **sterilising tank** has its lid tied down with gauze.
        detail: "The water was drained, and the instruments tipped out in a heap to make room. Laid in their place: {find}."
      - holds: [paper, small]
        see: A **swab rack** has a hook for each swab, and one too many.
        detail: The board says twenty went in and twenty-one came out. The odd one is a man’s handkerchief, knotted round {find}.
      - holds: [paper, small]
        see: A pair of white **surgeon’s boots** stands in the sink, brimming.
        detail: "The tap has been left to run into them, and the water is nearly clear now. Bagged and sunk in the left one: {find}."
        mark: water
      - holds: [paper, small]
        see: A steel **steriliser** ticks as it cools, with its lid clamped down.
        detail: It was the only thing here that could be fastened. The heat was turned off in time to spare {find}.

  false-bedroom:
    openers:
      - Someone’s bedroom has been rebuilt in here, with flowered paper pasted straight on to concrete.
      - This is an ordinary bedroom, except that every piece of furniture is bolted down.
      - The false bedroom smells of lavender and home, from a nozzle in the ceiling.
    dressing:
      - see: Curtains are drawn over a **painted window**, showing a street in summer.
        detail: It was copied from a photograph, down to a neighbour at his gate. He has been scratched at until the wall shows through.
      - see: The **family photographs** are all of strangers, with one face pasted in.
        detail: Typed labels on the backs give names and pet names, for learning. The pasted face has been replaced at least five times.
    caches:
      - holds: [paper, small, large]
        see: The **bed** is turned down, with a nightdress laid out on it.
        detail: Under the quilt are a rubber sheet and a web of wires. The patient unpicked a seam in the mattress to hide {find}.
      - holds: [paper, small, large]
        see: The **wardrobe** holds seven copies of the same blue dress.
        detail: "Its back is a sheet of dark glass, with a stool on the far side. On the floor, out of the watcher’s sight: {find}."
      - holds: [paper, small]
        see: A **birthday parcel** has been opened and rewrapped until the paper is soft.
        detail: The tag has been dated and rubbed out every day for a year. This time the box contains {find}.
      - holds: [paper, small]
        see: A bedside **telephone** has a dial, and a cord that is only glued on.
        detail: The mouthpiece is worn pale with talking. It unscrews, and its owner has packed the hollow with {find}.

hazards:
  - rooms: [ward, ambulance-bay, theatre]
    see: An **oxygen line** has split, and hisses into a heap of greasy blankets.
    detail: A flame or a shot sets the blankets ablaze. Those within {reach.near} test {skill.athletics} or take {hurt.heavy}. Tracing the line to its tap is slow, and makes the room safe.
    tags: [fire]
  - rooms: [laboratory, pharmacy, morgue]
    see: A shelf of **brown bottles** hangs by one bracket, over a smoking hole in the floor.
    detail: Running or fighting brings the shelf down. The nearest person tests {skill.athletics} or takes {hurt.heavy} from the acid. A test of {skill.chemistry} picks out the one bottle that needs moving.
    mark: debris
  - rooms: [plant-room, tunnel, linen, kitchen]
    see: A bandaged **hot pipe** knocks three times, spits scalding water, and rests.
    detail: Anyone who passes without watching it first tests {skill.athletics} or takes {hurt.light}. Counting the knocks is slow but sure. A test of {skill.repair} stops it.
    mark: water
  - rooms: [corridor, ward-corridor, lower-corridor]
    see: A yellow **needle bin** has burst, and the floor glitters from wall to wall.
    detail: Anyone who runs, crawls or crosses without a light tests {skill.athletics} or takes {hurt.light}. Sweeping a path is slow. A mattress or a thick coat makes a bridge.
    mark: debris
    tags: [needles]
  - rooms: [grow-room, kennels, cells]
    see: A **heat lamp** has dropped on its cable into a wide puddle, and is buzzing.
    detail: Whoever steps in the wet tests {skill.athletics} to fall clear, or takes {hurt.heavy}. A dry pole lifts it out. Cutting the power ({skill.electrical}) leaves the room dark.
    mark: water
  - see: A sweet smell hangs low round a fallen **gas bottle** furred with frost.
    detail: Anyone who kneels or searches here tests {skill.athletics}, or faints and takes {hurt.light} from the floor. It is safe at head height. The valve can be shut on one held breath.
    tags: [drugs]
  - see: A **drip tube** is stretched across the floor, tied to a tower of bedpans.
    detail: Anyone hurrying tests {skill.search}, or trips for {hurt.light} and brings the tower down, which is loud. At a walk, with a light, it is easily stepped over.
  - see: A **strip light** dangles by one end, swinging and spitting at face height.
    detail: Passing upright takes a test of {skill.athletics}, or it bursts on a shoulder for {hurt.light}. Crawling under is slow. Knocking it down from a distance is loud.
  - see: A drum of **liquid soap** has emptied itself over the floor, among broken flasks.
    detail: Anyone who runs or fights here tests {skill.athletics}, or falls on the glass for {hurt.light}. Creatures slip too. Sheets or towels thrown down give a safe path.
    mark: water
  - see: A ceiling **hoist** creaks overhead, with a full laundry bag in its sling.
    detail: The bag was filled with weights, and anything loud shakes the catch free. Whoever is beneath tests {skill.athletics} or takes {hurt.heavy}. Keep to the walls, or crank it down (slow).
