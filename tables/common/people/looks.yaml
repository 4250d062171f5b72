# A description is one sentence from each of build, dress, mark and manner, in that order.
tables:
  build:
    about: [pc]
    rows:
      - text: "{pc.first} is tiny and light enough to cross old floorboards without a creak."
        only: {pc.height: very short, pc.weight: thin}
      - text: Very small and all elbows, {pc.first} gets to the front of any crowd.
        only: {pc.height: very short, pc.weight: thin}
      - text: "{pc.first} has the build of a jockey and sits with both feet tucked up."
        only: {pc.height: very short, pc.weight: thin}
      - text: "{pc.first} is very small and neatly made, with a gymnast’s straight back."
        only: {pc.height: very short, pc.weight: slender}
      - text: Slight and very short, {pc.first} takes three steps to other people’s two.
        only: {pc.height: very short, pc.weight: slender}
      - text: "{pc.first} is a small, trim figure who climbs on the furniture to reach things."
        only: {pc.height: very short, pc.weight: slender}
      - text: "{pc.first} is very short and has a voice that reaches the back of any hall."
        only: {pc.height: very short, pc.weight: average}
      - text: Most people are a head taller than {pc.first}, who looks them in the eye regardless.
        only: {pc.height: very short, pc.weight: average}
      - text: "{pc.first} stands barely five feet tall and uses every inch of it."
        only: {pc.height: very short, pc.weight: average}
      - text: Very short and very solid, {pc.first} has never been knocked over by a dog.
        only: {pc.height: very short, pc.weight: stocky}
      - text: "{pc.first} is built low and square, with forearms made for opening jars."
        only: {pc.height: very short, pc.weight: stocky}
      - text: "{pc.first} is very short and sturdy, and comes downstairs like a delivery of coal."
        only: {pc.height: very short, pc.weight: stocky}
      - text: "{pc.first} is very short and round, with a quick, busy walk."
        only: {pc.height: very short, pc.weight: large}
      - text: Very short and generously built, {pc.first} hugs people firmly around the ribs.
        only: {pc.height: very short, pc.weight: large}
      - text: "{pc.first} is broad, very short and the first one up when there is dancing."
        only: {pc.height: very short, pc.weight: large}
      - text: Short and wiry, {pc.first} eats like a farmhand and never shows it.
        only: {pc.height: short, pc.weight: thin}
      - text: "{pc.first} is small and bony, and always finds the spot nearest the heater."
        only: {pc.height: short, pc.weight: thin}
      - text: "{pc.first} is short and narrow enough to slip through a door as it closes."
        only: {pc.height: short, pc.weight: thin}
      - text: "{pc.first} is short and slim, and stands with {pc.his} weight on {pc.his} toes."
        only: {pc.height: short, pc.weight: slender}
      - text: Small and supple, {pc.first} would sooner sit cross-legged than use a chair.
        only: {pc.height: short, pc.weight: slender}
      - text: "{pc.first} is short and fine-boned, with a handshake that takes people by surprise."
        only: {pc.height: short, pc.weight: slender}
      - text: "{pc.first} is on the short side and always ends up in the front of photographs."
        only: {pc.height: short, pc.weight: average}
      - text: Short and compact, {pc.first} walks as though the bus were about to leave.
        only: {pc.height: short, pc.weight: average}
      - text: "{pc.first} is a little under average height and rounds it up on forms."
        only: {pc.height: short, pc.weight: average}
      - text: "{pc.first} is short and thickset, and opens stiff doors with one hip."
        only: {pc.height: short, pc.weight: stocky}
      - text: Short and strong in the leg, {pc.first} takes hills without changing pace.
        only: {pc.height: short, pc.weight: stocky}
      - text: "{pc.first} has a wrestler’s short, square frame and very tidy hands."
        only: {pc.height: short, pc.weight: stocky}
      - text: "{pc.first} is short and plump, and laughs from the shoulders down."
        only: {pc.height: short, pc.weight: large}
      - text: Short and ample, {pc.first} settles into any chair as if it were home.
        only: {pc.height: short, pc.weight: large}
      - text: "{pc.first} is short and heavy, with a rolling walk that can go on all day."
        only: {pc.height: short, pc.weight: large}
      - text: "{pc.first} is of middling height and lean as a racing bicycle."
        only: {pc.height: average, pc.weight: thin}
      - text: Thin and sharp-shouldered, {pc.first} sits with one leg wound twice around the other.
        only: {pc.height: average, pc.weight: thin}
      - text: "{pc.first} is spare and angular, with wrists that any watch would slide around."
        only: {pc.height: average, pc.weight: thin}
      - text: "{pc.first} is slim, of medium height, and steps over puddles without looking down."
        only: {pc.height: average, pc.weight: slender}
      - text: Trim and light-footed, {pc.first} takes stairs two at a time.
        only: {pc.height: average, pc.weight: slender}
      - text: "{pc.first} has a slender build and the long fingers that piano teachers notice."
        only: {pc.height: average, pc.weight: slender}
      - text: "{pc.first} is of such ordinary size that strangers are sure they have met before."
        only: {pc.height: average, pc.weight: average}
      - text: Of medium height and build, {pc.first} can borrow almost anyone’s coat.
        only: {pc.height: average, pc.weight: average}
      - text: "{pc.first} is middle-sized and stands with one foot hooked behind the other."
        only: {pc.height: average, pc.weight: average}
      - text: "{pc.first} is solidly built and always gets the heavy end of the sofa."
        only: {pc.height: average, pc.weight: stocky}
      - text: Square-shouldered and sturdy, {pc.first} stands as if on the deck of a ferry.
        only: {pc.height: average, pc.weight: stocky}
      - text: "{pc.first} is of middling height, with a strong neck and broad, warm hands."
        only: {pc.height: average, pc.weight: stocky}
      - text: "{pc.first} is big and soft-spoken, and makes almost no noise on a staircase."
        only: {pc.height: average, pc.weight: large}
      - text: Broad and comfortable, {pc.first} is the one that nervous people stand next to.
        only: {pc.height: average, pc.weight: large}
      - text: "{pc.first} is heavily built and moves with the ease of a good swimmer."
        only: {pc.height: average, pc.weight: large}
      - text: Tall and bony, {pc.first} gets out of a car one section at a time.
        only: {pc.height: tall, pc.weight: thin}
      - text: "{pc.first} is long and thin, and leans on whatever is nearest."
        only: {pc.height: tall, pc.weight: thin}
      - text: "{pc.first} is tall and lanky, with knees that meet the underside of most tables."
        only: {pc.height: tall, pc.weight: thin}
      - text: "{pc.first} is tall and slim, with a stride that keeps companions at a trot."
        only: {pc.height: tall, pc.weight: slender}
      - text: Long-limbed and upright, {pc.first} could carry a book on {pc.his} head through a gale.
        only: {pc.height: tall, pc.weight: slender}
      - text: "{pc.first} is tall and willowy, and tilts {pc.his} head down to listen."
        only: {pc.height: tall, pc.weight: slender}
      - text: "{pc.first} is tall enough to be asked for things from the top shelf."
        only: {pc.height: tall, pc.weight: average}
      - text: Tall and loose-jointed, {pc.first} steps over gates that others stop to open.
        only: {pc.height: tall, pc.weight: average}
      - text: "{pc.first} is tall and evenly built, and is often mistaken for the person in charge."
        only: {pc.height: tall, pc.weight: average}
      - text: "{pc.first} is tall and thick through the shoulders, like someone who rows."
        only: {pc.height: tall, pc.weight: stocky}
      - text: Tall and strapping, {pc.first} carries chairs four at a time.
        only: {pc.height: tall, pc.weight: stocky}
      - text: "{pc.first} has a tall, solid frame and shuts doors harder than {pc.he} means to."
        only: {pc.height: tall, pc.weight: stocky}
      - text: "{pc.first} is tall and broad, and makes a good windbreak at bus stops."
        only: {pc.height: tall, pc.weight: large}
      - text: Big in every direction, {pc.first} picks up small things with great delicacy.
        only: {pc.height: tall, pc.weight: large}
      - text: "{pc.first} is tall and heavy, with a low voice that hums in the teacups."
        only: {pc.height: tall, pc.weight: large}
      - text: "{pc.first} is very tall and thin, and picks {pc.his} way along like a heron."
        only: {pc.height: very tall, pc.weight: thin}
      - text: Very tall and mostly shin, {pc.first} has never found a bed long enough.
        only: {pc.height: very tall, pc.weight: thin}
      - text: "{pc.first} is rake-thin and so tall that {pc.he} meets every cobweb first."
        only: {pc.height: very tall, pc.weight: thin}
      - text: Very tall and graceful, {pc.first} dips under doorframes without breaking step.
        only: {pc.height: very tall, pc.weight: slender}
      - text: "{pc.first} is slim and very tall, with the reach of a goalkeeper."
        only: {pc.height: very tall, pc.weight: slender}
      - text: "{pc.first} is slender and tall enough to change light bulbs without a chair."
        only: {pc.height: very tall, pc.weight: slender}
      - text: "{pc.first} is so tall that friends use {pc.him} as a meeting point."
        only: {pc.height: very tall, pc.weight: average}
      - text: A head above everyone, {pc.first} knows who dusts the tops of their cupboards.
        only: {pc.height: very tall, pc.weight: average}
      - text: "{pc.first} is very tall and takes the back row out of good manners."
        only: {pc.height: very tall, pc.weight: average}
      - text: "{pc.first} is very tall and powerfully built, and makes a mug look like an eggcup."
        only: {pc.height: very tall, pc.weight: stocky}
      - text: Towering and barrel-chested, {pc.first} gets asked to push a great many cars.
        only: {pc.height: very tall, pc.weight: stocky}
      - text: "{pc.first} has the height and breadth of a wardrobe, and a rather gentle voice."
        only: {pc.height: very tall, pc.weight: stocky}
      - text: "{pc.first} is very tall and very broad, and crowds part without being asked."
        only: {pc.height: very tall, pc.weight: large}
      - text: A great, unhurried hill of a person, {pc.first} looks behind before stepping back.
        only: {pc.height: very tall, pc.weight: large}
      - text: "{pc.first} fills a doorway from top to bottom and usually lets others go first."
        only: {pc.height: very tall, pc.weight: large}

  dress:
    about: [pc]
    rows:
      - text: "{Pc.his} jeans have faded white around whatever {pc.he} keeps in the pockets."
        only: {pc.clothing: casual}
      - text: "{Pc.he} lives in a green jersey with the sleeves shoved up."
        only: {pc.clothing: casual}
      - text: A checked shirt, soft from washing, serves {pc.him} for all occasions.
        only: {pc.clothing: casual}
      - text: "{Pc.his} canvas shoes go on and off without ever being untied."
        only: {pc.clothing: casual}
      - text: "{Pc.he} wears a bowling shirt with somebody else’s name on the pocket."
        only: {pc.clothing: casual}
      - text: Whatever the forecast, {pc.he} goes out in the same corduroy jacket.
        only: {pc.clothing: casual}
      - text: "{Pc.he} dresses for a day off, in a striped top and old tennis shoes."
        only: {pc.clothing: casual}
      - text: "{Pc.his} sweatshirt advertises a fun run that {pc.he} only watched."
        only: {pc.clothing: casual, year: 1980+}
      - text: The drawstring of {pc.his} hooded top has been chewed flat.
        only: {pc.clothing: casual, year: 1985+}
      - text: "{Pc.his} grey wool coat is buttoned to the throat and brushed every morning."
        only: {pc.clothing: conservative}
      - text: "{Pc.he} wears navy blue, with a folded handkerchief that is strictly for lending."
        only: {pc.clothing: conservative}
      - text: Even the soles of {pc.his} black shoes have been polished.
        only: {pc.clothing: conservative}
      - text: A starched white collar shows exactly half an inch above {pc.his} pullover.
        only: {pc.clothing: conservative}
      - text: "{Pc.he} dresses as if a bank manager might call at any moment."
        only: {pc.clothing: conservative}
      - text: Every item {pc.he} wears has a name tape sewn inside.
        only: {pc.clothing: conservative}
      - text: "{Pc.his} beige raincoat is the third of its kind, all from one shop."
        only: {pc.clothing: conservative}
      - text: "{Pc.he} wears a tweed jacket and tucks {pc.his} tie in before touching anything."
        only: {pc.clothing: conservative, pc.sex: male}
      - text: "{Pc.his} pleated skirt and cardigan are the same shade of oatmeal."
        only: {pc.clothing: conservative, pc.sex: female}
      - text: "{Pc.his} cream coat is this season’s, and {pc.he} will not lean on anything."
        only: {pc.clothing: fashionable}
      - text: "{Pc.he} wears beautiful suede boots that have never met mud."
        only: {pc.clothing: fashionable}
      - text: Everything {pc.he} has on is black, and all the blacks match.
        only: {pc.clothing: fashionable}
      - text: The knot in {pc.his} silk scarf took four attempts to look accidental.
        only: {pc.clothing: fashionable}
      - text: "{Pc.he} dresses a year ahead of the town, which stares and then copies."
        only: {pc.clothing: fashionable}
      - text: A scarlet lining flashes whenever {pc.he} turns, so {pc.he} turns often.
        only: {pc.clothing: fashionable}
      - text: "{Pc.his} plum velvet flares sweep the floor on both sides."
        only: {pc.clothing: fashionable, year: 1968-1979}
      - text: The padded shoulders of {pc.his} jacket come round corners first.
        only: {pc.clothing: fashionable, year: 1980-1992}
      - text: "{Pc.his} jeans were bought already torn, at some expense."
        only: {pc.clothing: fashionable, year: 1993+}
      - text: "{Pc.his} coat is done up on the wrong buttons, and has been all week."
        only: {pc.clothing: scruffy}
      - text: One of {pc.his} shoes is laced with parcel string.
        only: {pc.clothing: scruffy}
      - text: "{Pc.he} has worn thumb holes through both cuffs of a brown jersey."
        only: {pc.clothing: scruffy}
      - text: Three colours of house paint have dried on {pc.his} trousers.
        only: {pc.clothing: scruffy}
      - text: A safety pin does the work of the zip on {pc.his} jacket.
        only: {pc.clothing: scruffy}
      - text: "{Pc.he} wears two shirts, on the theory that the holes are in different places."
        only: {pc.clothing: scruffy}
      - text: Things fall through {pc.his} pockets and travel about in the lining.
        only: {pc.clothing: scruffy}
      - text: Somebody’s ginger cat has been sleeping on all {pc.his} clothes.
        only: {pc.clothing: scruffy}
      - text: "{Pc.his} left sole has come loose and slaps at every step."
        only: {pc.clothing: scruffy}
      - text: "{Pc.he} wears blue overalls with a second layer stitched over the knees."
        only: {pc.clothing: utilitarian}
      - text: "{Pc.his} boots are greased, double-knotted and large enough for two pairs of socks."
        only: {pc.clothing: utilitarian}
      - text: Each pocket of {pc.his} canvas coat has one job.
        only: {pc.clothing: utilitarian}
      - text: A yellow oilskin covers {pc.him} from chin to shin.
        only: {pc.clothing: utilitarian}
      - text: "{Pc.he} owns five identical grey shirts and wears them in order."
        only: {pc.clothing: utilitarian}
      - text: Bicycle clips keep {pc.his} trouser legs out of trouble, bicycle or no bicycle.
        only: {pc.clothing: utilitarian}
      - text: All {pc.his} clothes came from a farm supplier and can be hosed down.
        only: {pc.clothing: utilitarian}
      - text: "{Pc.his} fisherman’s jersey has leather patches wherever it might one day wear through."
        only: {pc.clothing: utilitarian}
      - text: "{Pc.he} wears a zipped fleece and trousers that convert into shorts."
        only: {pc.clothing: utilitarian, year: 1992+}
      - text: "{Pc.he} wears a bandleader’s tunic with most of the gold braid still attached."
        only: {pc.clothing: weird}
      - text: "{Pc.his} coat was made from curtains, and still has a few hooks."
        only: {pc.clothing: weird}
      - text: A quilted dressing gown, firmly belted, serves as {pc.his} overcoat.
        only: {pc.clothing: weird}
      - text: Everything {pc.he} wears has been dyed the same purple in the same bath.
        only: {pc.clothing: weird}
      - text: "{Pc.he} goes about in a tailcoat and rubber boots."
        only: {pc.clothing: weird}
      - text: Some two hundred buttons cover {pc.his} jacket, and none of them fastens anything.
        only: {pc.clothing: weird}
      - text: "{Pc.his} knitted cape shows the planets, in the wrong order."
        only: {pc.clothing: weird}
      - text: One of {pc.his} shoes is red and one green, for port and starboard.
        only: {pc.clothing: weird}
      - text: "{Pc.he} wears {pc.his} clothes inside out, because the smooth side is wasted on other people."
        only: {pc.clothing: weird}

  mark:
    about: [pc]
    rows:
      - text: Freckles cover {pc.him} right down to the eyelids.
        only: {pc.feature: skin}
      - text: Any strong feeling climbs {pc.his} neck in a visible flush.
        only: {pc.feature: skin}
      - text: "{Pc.his} skin is so pale that the veins show at the temples."
        only: {pc.feature: skin}
      - text: "{Pc.his} deep, dark complexion is smooth enough to make people guess {pc.his} age wrong."
        only: {pc.feature: skin}
      - text: Wind and weather have given {pc.his} cheeks a permanent shine.
        only: {pc.feature: skin}
      - text: Pale patches spread over both {pc.his} hands like islands on a chart.
        only: {pc.feature: skin}
      - text: The sun has darkened {pc.his} face everywhere except the creases of a squint.
        only: {pc.feature: skin}
      - text: Last month’s sunburn is still peeling from {pc.his} nose.
        only: {pc.feature: skin}
      - text: Short nights have left thumbprints of shadow under {pc.his} eyes.
        only: {pc.feature: skin}
      - text: A wine-red birthmark runs from {pc.his} left ear down to the collarbone.
        only: {pc.feature: birthmark}
      - text: On {pc.his} wrist is a birthmark that everyone thinks resembles a different country.
        only: {pc.feature: birthmark}
      - text: Three moles cross {pc.his} cheek in a perfectly straight line.
        only: {pc.feature: birthmark}
      - text: A strawberry mark between {pc.his} eyebrows brightens when {pc.he} is cross.
        only: {pc.feature: birthmark}
      - text: The birthmark under {pc.his} jaw is the size and shape of a thumb.
        only: {pc.feature: birthmark}
      - text: One of {pc.his} ears has been deep pink since the day {pc.he} was born.
        only: {pc.feature: birthmark}
      - text: "{Pc.his} right palm has a birthmark like spilled coffee, which {pc.his} grandmother called lucky."
        only: {pc.feature: birthmark}
      - text: A small birthmark on one eyelid shows only when {pc.he} blinks.
        only: {pc.feature: birthmark}
      - text: Behind {pc.his} ear is a leaf-shaped birthmark that {pc.he} has seen only in mirrors.
        only: {pc.feature: birthmark}
      - text: A swing left five stitch marks under {pc.his} chin.
        only: {pc.feature: scar}
      - text: The scar through {pc.his} upper lip makes {pc.him} look about to say something.
        only: {pc.feature: scar}
      - text: An oven shelf has printed two shiny stripes across {pc.his} hand.
        only: {pc.feature: scar}
      - text: A fish hook took a neat notch out of {pc.his} right ear.
        only: {pc.feature: scar}
      - text: There is a scar across {pc.his} knuckles, and a new explanation each time.
        only: {pc.feature: scar}
      - text: Specks of road grit still show blue in the scar on {pc.his} cheekbone.
        only: {pc.feature: scar}
      - text: A pony’s bite has left a tidy horseshoe on {pc.his} wrist.
        only: {pc.feature: scar}
      - text: "{Pc.his} forehead has a dent that matches the corner of the family piano."
        only: {pc.feature: scar}
      - text: One long seam crosses {pc.his} palm and aches before rain.
        only: {pc.feature: scar}
      - text: A home-made star, done in school ink, sits at the root of {pc.his} thumb.
        only: {pc.feature: tattoo}
      - text: The tattoo on {pc.his} wrist stops after two letters, where it began to hurt.
        only: {pc.feature: tattoo}
      - text: Three blue dots on {pc.his} finger are all that remains of a pact.
        only: {pc.feature: tattoo}
      - text: A friend tattooed a fish on {pc.his} hand, though most people see a lemon.
        only: {pc.feature: tattoo}
      - text: Behind one ear {pc.he} has a tiny tattooed key, which {pc.his} family never noticed.
        only: {pc.feature: tattoo}
      - text: A wobbly letter L is tattooed on {pc.his} left hand, and still gets consulted.
        only: {pc.feature: tattoo}
      - text: The swallow tattooed on {pc.his} neck flaps when {pc.he} chews.
        only: {pc.feature: tattoo, pc.age: 18+}
      - text: A tattooed rose on {pc.his} forearm does not quite cover a name.
        only: {pc.feature: tattoo, pc.age: 21+}
      - text: The anchor on {pc.his} wrist has blurred with the years into a blue cloud.
        only: {pc.feature: tattoo, pc.age: 45+}
      - text: One of {pc.his} eyes is grey and the other is the brown of strong tea.
        only: {pc.feature: unusual}
      - text: A missing side tooth lets {pc.him} whistle loudly enough to stop traffic.
        only: {pc.feature: unusual}
      - text: "{Pc.his} left leg is a little stiff, and friends know {pc.his} step anywhere."
        only: {pc.feature: unusual}
      - text: Both {pc.his} thumbs bend back far enough to touch the wrist.
        only: {pc.feature: unusual}
      - text: A muscle in {pc.his} cheek jumps just before {pc.he} laughs.
        only: {pc.feature: unusual}
      - text: "{Pc.his} left little finger ends at the knuckle, thanks to a deckchair."
        only: {pc.feature: unusual}
      - text: Twice broken, {pc.his} nose sets off to the left and then thinks again.
        only: {pc.feature: unusual}
      - text: Only {pc.his} right ear hears well, so {pc.he} keeps friends on that side.
        only: {pc.feature: unusual}
      - text: One of {pc.his} pupils is shaped like a keyhole.
        only: {pc.feature: unusual}
      - text: A white streak has run through {pc.his} hair since {pc.he} was nine.
        only: {pc.feature: hair}
      - text: "{Pc.his} head is shaved so close that {pc.he} can feel draughts before anyone else."
        only: {pc.feature: hair}
      - text: Home dye has turned {pc.his} hair the colour of marmalade.
        only: {pc.feature: hair}
      - text: A single plait, thick as a tow rope, hangs to {pc.his} waist.
        only: {pc.feature: hair}
      - text: "{Pc.his} curls stand out in all directions and have swallowed several pencils."
        only: {pc.feature: hair}
      - text: "{Pc.he} cuts {pc.his} own hair, and the back is guesswork."
        only: {pc.feature: hair}
      - text: Swimming-pool water has given {pc.his} bleached hair a tinge of green.
        only: {pc.feature: hair}
      - text: "{Pc.his} hair is oiled and parted as if with a ruler."
        only: {pc.feature: hair}
      - text: A thick silver mane sweeps back from {pc.his} forehead, and {pc.he} is vain of it.
        only: {pc.feature: hair, pc.age: 45+}

  manner:
    about: [pc]
    rows:
      - text: "{Pc.he} presses the button first and reads the label afterwards."
        only: {pc.persona: impulsive}
      - text: By the time a plan is agreed, {pc.he} is halfway through a different one.
        only: {pc.persona: impulsive}
      - text: “How hard can it be?” {pc.he} says, already pulling.
        only: {pc.persona: impulsive}
      - text: Any argument longer than a minute, {pc.he} settles by tossing a coin.
        only: {pc.persona: impulsive}
      - text: "{Pc.he} volunteers before hearing the end of the sentence."
        only: {pc.persona: impulsive}
      - text: Admire something that {pc.he} owns and {pc.he} will give it to you.
        only: {pc.persona: impulsive}
      - text: When {pc.he} counts to three, {pc.he} goes on two.
        only: {pc.persona: impulsive}
      - text: "{Pc.he} cannot pass a drawer without finding out whether it opens."
        only: {pc.persona: curious}
      - text: "Every answer gets the same reply from {pc.him}: “And then what?”"
        only: {pc.persona: curious}
      - text: Anything unfamiliar gets picked up, turned over and sniffed.
        only: {pc.persona: curious}
      - text: "{Pc.he} knocks on walls to hear what is behind them."
        only: {pc.persona: curious}
      - text: Leave {pc.him} alone with a machine and it will soon have its back off.
        only: {pc.persona: curious}
      - text: "{Pc.he} asks people what they had for breakfast, and really wants to know."
        only: {pc.persona: curious}
      - text: “Just one look,” {pc.he} says, several times an hour.
        only: {pc.persona: curious}
      - text: "{Pc.he} reads the instructions aloud, including the address of the manufacturer."
        only: {pc.persona: studious}
      - text: Even in a whisper, {pc.he} numbers {pc.his} points.
        only: {pc.persona: studious}
      - text: No emergency has yet stopped {pc.him} correcting a spelling mistake.
        only: {pc.persona: studious}
      - text: When frightened, {pc.he} recites the longest rivers in order.
        only: {pc.persona: studious}
      - text: "{Pc.he} asks how you know that, and waits for a source."
        only: {pc.persona: studious}
      - text: New facts get repeated twice under {pc.his} breath, for filing.
        only: {pc.persona: studious}
      - text: "{Pc.he} answers the simplest question by starting with the history."
        only: {pc.persona: studious}
      - text: "{Pc.he} says “After me” at every door, as a kind of courtesy."
        only: {pc.persona: brave}
      - text: The worse things get, the more slowly and kindly {pc.he} speaks.
        only: {pc.persona: brave}
      - text: At any loud noise, {pc.his} arm goes out in front of the nearest person.
        only: {pc.persona: brave}
      - text: "{Pc.he} counts heads on leaving a room and goes back for the difference."
        only: {pc.persona: brave}
      - text: Before doing something dangerous, {pc.he} hands someone {pc.his} watch.
        only: {pc.persona: brave}
      - text: "{Pc.he} tells everyone exactly how scared {pc.he} is, then goes in."
        only: {pc.persona: brave}
      - text: Threats only bring {pc.him} one step closer.
        only: {pc.persona: brave}
      - text: "{Pc.he} gives good news and bad in the voice of a station announcer."
        only: {pc.persona: detached}
      - text: When others scream, {pc.he} checks the time.
        only: {pc.persona: detached}
      - text: "{Pc.his} strongest word for any disaster is “inconvenient”."
        only: {pc.persona: detached}
      - text: "{Pc.he} looks at {pc.his} own injuries as though pricing a repair."
        only: {pc.persona: detached}
      - text: Faced with tears, {pc.he} waits, then resumes from the same word.
        only: {pc.persona: detached}
      - text: "{Pc.he} speaks of present dangers in the past tense."
        only: {pc.persona: detached}
      - text: Asked how {pc.he} feels, {pc.he} promises to think about it.
        only: {pc.persona: detached}
      - text: "{Pc.he} thanks doors, taps and switches when they work."
        only: {pc.persona: eccentric}
      - text: Within an hour {pc.he} has given everybody a naval rank.
        only: {pc.persona: eccentric}
      - text: Hard decisions are put to an absent aunt, whose replies {pc.he} reports.
        only: {pc.persona: eccentric}
      - text: "{Pc.he} does {pc.his} best thinking flat on the floor."
        only: {pc.persona: eccentric}
      - text: Every room {pc.he} enters gets a mark out of ten.
        only: {pc.persona: eccentric}
      - text: "{Pc.he} quotes proverbs that nobody else has ever heard."
        only: {pc.persona: eccentric}
      - text: For luck, {pc.he} crosses every threshold sideways.
        only: {pc.persona: eccentric}
      - text: "{Pc.he} says “Fine” in six ways, and none of them means it."
        only: {pc.persona: moody}
      - text: One kind word lights {pc.him} up for an hour, and one correction undoes it.
        only: {pc.persona: moody}
      - text: "{Pc.he} storms off regularly, though never out of earshot."
        only: {pc.persona: moody}
      - text: After snapping at someone, {pc.he} silently carries their things.
        only: {pc.persona: moody}
      - text: By {pc.his} account, things are either going splendidly or completely hopeless.
        only: {pc.persona: moody}
      - text: "{Pc.his} sighs can be heard through a closed door."
        only: {pc.persona: moody}
      - text: "{Pc.he} resigns from every undertaking at least twice before it is finished."
        only: {pc.persona: moody}
      - text: "{Pc.he} asks the same question twice, ten minutes apart, and compares the answers."
        only: {pc.persona: suspicious}
      - text: Offered anything to eat, {pc.he} says, “You first.”
        only: {pc.persona: suspicious}
      - text: If you say a door is locked, {pc.he} nods and tries it.
        only: {pc.persona: suspicious}
      - text: "{Pc.he} takes the corner of any room and watches people’s hands."
        only: {pc.persona: suspicious}
      - text: Every stroke of luck makes {pc.him} ask who arranged it.
        only: {pc.persona: suspicious}
      - text: "{Pc.he} gives strangers a wrong name until they have earned the right one."
        only: {pc.persona: suspicious}
      - text: Whatever {pc.he} is handed, {pc.he} counts in front of you.
        only: {pc.persona: suspicious}
      - text: "{Pc.he} stands two paces from any group, as if waiting for a different bus."
        only: {pc.persona: aloof}
      - text: Everyone is addressed by surname until further notice.
        only: {pc.persona: aloof}
      - text: "{Pc.he} dusts a seat before taking it, and a hand after shaking it."
        only: {pc.persona: aloof}
      - text: "{Pc.his} highest praise is “That will do.”"
        only: {pc.persona: aloof}
      - text: "{Pc.he} says “you people” about plans in which {pc.he} is included."
        only: {pc.persona: aloof}
      - text: Personal questions are met with a remark about the weather.
        only: {pc.persona: aloof}
      - text: When someone makes a joke, {pc.he} confirms that {pc.he} understood it.
        only: {pc.persona: aloof}
      - text: "{Pc.he} holds doors open so graciously that nobody notices who goes in first."
        only: {pc.persona: devious}
      - text: "{Pc.his} own ideas are always introduced as something you said earlier."
        only: {pc.persona: devious}
      - text: "{Pc.he} does small favours unasked and mentions them when the time comes."
        only: {pc.persona: devious}
      - text: Each companion has been told privately that {pc.he} trusts only them.
        only: {pc.persona: devious}
      - text: Listen closely to {pc.his} promises and there is always a “probably”.
        only: {pc.persona: devious}
      - text: When there is lifting to do, {pc.he} is tying a shoelace.
        only: {pc.persona: devious}
      - text: "{Pc.he} offers to look after the keys, the map and anything else that matters."
        only: {pc.persona: devious}
      - text: "{Pc.he} cheerfully points out the likeliest way to die in each room."
        only: {pc.persona: morbid}
      - text: The music for {pc.his} funeral is chosen, and {pc.he} hums it.
        only: {pc.persona: morbid}
      - text: Whenever someone says something dull, {pc.he} asks if those are their last words.
        only: {pc.persona: morbid}
      - text: "{Pc.he} guesses people’s coffin sizes and is seldom an inch out."
        only: {pc.persona: morbid}
      - text: Every mishap reminds {pc.him} of someone who died of just that.
        only: {pc.persona: morbid}
      - text: "{Pc.he} says a full and formal goodbye before leaving any room."
        only: {pc.persona: morbid}
      - text: In quiet moments {pc.he} composes epitaphs for present company.
        only: {pc.persona: morbid}
      - text: "{Pc.he} is certain that nothing can kill {pc.him} before {pc.his} next birthday."
        only: {pc.persona: deranged}
      - text: All this is an examination, {pc.he} believes, and {pc.he} nods to the hidden judges.
        only: {pc.persona: deranged}
      - text: The number eleven is behind most things, and {pc.he} will show you the arithmetic.
        only: {pc.persona: deranged}
      - text: "{Pc.he} holds that nothing can enter a room which {pc.he} has formally claimed."
        only: {pc.persona: deranged}
      - text: Each calamity gets a satisfied nod, since it fits {pc.his} theory about the moon.
        only: {pc.persona: deranged}
      - text: "{Pc.he} is convinced that luck runs out through the mouth, and whispers to save it."
        only: {pc.persona: deranged}
      - text: Any enemy, {pc.he} insists, will back down if addressed by its correct title.
        only: {pc.persona: deranged}
