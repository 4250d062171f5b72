creatures:
  jumper: Six inches of ant and mantis, with steel forearms. Vermin from the Guest’s road, which got in because the door was open.
  thud bug: A flying lump as dense as a doorknob. They travel ahead of the Guest, as flies do before a cow.
  temp: Grey stalks in somebody’s work clothes, taken on for the night to lay the tables.
  stapler: A hinged shell as long as a dog, which coughs quills. It puts things on sticks for the caterers.
  valet: Blind, hairless and many-elbowed. It has been hired to park whatever the Guest brings, and comes to any jingle of keys.
  window shopper: A moth as big as a coat, with a face on its back. They have come in crowds to see the arrival.
  straphanger: It sleeps with one long arm over a pipe. They are queuing for whatever the Guest leaves.
  busker: A bellows on stilts, which entertains the queue with the last words of the first four pages.

scenes:
  # Upper floors
  - {foes: jumper, count: 1, tags: [insects], see: "A **small insect** is cutting a place card into a fringe.", detail: "{Foes} has got the scent of the survivor named on it, and goes for that throat only. Anybody else can walk up and drop a bin over it."}
  - {foes: jumper, count: 2-6, tags: [insects, corpses], see: "A seated woman wears a **necklace** of {n} steel-armed insects.", detail: "She came with last night’s page. {Foes} are asleep in the warmth that is left. Stealth gets by, unless somebody tries to help her."}
  - {foes: jumper, count: 1-3, tags: [insects], indoors: true, see: "Something **glints** above the doorway, where you have learned to look.", detail: "{Foes} found that people stop here, and bare their throats to look up. A coat pushed through first takes the blades."}
  - {foes: thud bug, count: 2-6, tags: [insects], see: "{N} **heavy insects** are battering a dressing gown along the floor.", detail: "{Foes} ate the man who wore it yesterday, and keep hoping. They see any movement in the open, but hear nothing. Crawl behind cover."}
  - {foes: thud bug, count: 1, tags: [insects], see: "A **fist-sized beetle** circles a dropped slipper, faster and faster.", detail: "{Foes} will launch itself at the first face that it sees. Throw the other slipper and it follows that."}
  - {foes: thud bug, count: 2-6, tags: [insects], see: "{N} **dark lumps** hang in the air, pointing straight down.", detail: "{Foes} can feel the Guest coming, and dip at each footfall. Anyone who passes beneath them is rammed. Keep to the edges."}
  # Middle floors
  - {foes: temp, count: 1, see: "A **waiter** with a face of grey stalks holds out an empty platter, your length.", detail: "{Foes} wants somebody to lie on it, and insists if they stand still. Hand it any paper, briskly, and it goes to check the order."}
  - {foes: temp, count: 2-6, see: "{N} **figures in pyjamas** are setting out forks as long as oars.", detail: "{Foes} wear what the third page was fetched in. A survivor may know the pattern from the next bunk. Carry paper and keep walking."}
  - {foes: temp, count: 2-4, tags: [corpses], see: "{N} **clerks** are folding something pink into the shape of a swan.", detail: "{Foes} have been given a flattened guest to practise on, and would like a fresh one. They ignore anybody who bustles past with a document."}
  - {foes: stapler, count: 1, tags: [needles], see: "A **hinged shell** is spiking things on quills, a cube of each.", detail: "{Foes} has done cheese, sponge and ear, and shoots at anything that moves within 40 ft. Roll it something soft, and it is busy for three rounds."}
  - {foes: stapler, count: 2-3, tags: [needles], indoors: true, see: "{N} **shells** are pinning up a garland of torn-off sleeves.", detail: "{Foes} are a yard short. They fire on anyone with long sleeves, and let bare arms go by."}
  - {foes: temp, count: 1-3, see: "Grey **stalks** in a cardigan are practising a curtsey, with a sound of snapping.", detail: "The rehearsal occupies {foes}. Whoever bows back and walks on is staff. Whoever stares is food."}
  # Lower floors
  - {foes: valet, count: 1, tags: [animals], see: "A **hairless hound** sits very upright, with one long hand held out.", detail: "{Foes} is waiting for keys. Given any, it runs off to park them. If it hears keys go past it, it takes the pocket and the hip."}
  - {foes: valet, count: 2-4, tags: [animals], see: "{N} **blind dogs** lie with their ears pressed to the floor, quivering.", detail: "{Foes} are listening to the Guest walk. It shakes the dust every ten seconds, and anyone who moves only then goes unheard."}
  - {foes: valet, count: 2-3, tags: [animals, corpses], see: "{N} **thin beasts** are backing a flattened man into a corner, very carefully.", detail: "{Foes} have had nothing else to park. They leave him for the first loud noise, so throw one."}
  - {foes: window shopper, count: 2-6, tags: [insects], see: "{N} **faces** watch from behind a velvet rope, without blinking.", detail: "They are on the backs of {foes}, which take any bright light for the Guest and mob it. Go by dark, or leave a lamp."}
  - {foes: window shopper, count: 1, tags: [insects], see: "A **coat** hangs by itself, with a face on it that you saw at the camp.", detail: "{Foes} has drunk from somebody on an earlier page, and taken the likeness. It stirs only for a light."}
  # Tunnels
  - {foes: straphanger, count: 2-6, see: "{N} **long-armed sleepers** hang in single file, each holding a bowl.", detail: "{Foes} are queuing for scraps. They wake at gunfire, a light in the face or anyone pushing in. Anyone who walks by quietly, away from the head of the queue, is let alone."}
  - {foes: straphanger, count: 1, see: "A **swaying figure** hangs by one arm, with a napkin tied round its neck.", detail: "{Foes} is dreaming of dinner, and dribbling on the only clear path. Acrobatics gets past without touching it."}
  - {foes: straphanger, count: 2-4, see: "{N} **hanging shapes** have left a gap in their line, just your size.", detail: "{Foes} shuffle up one place each minute, asleep. Anyone who joins the queue and sways is carried across the room in peace."}
  - {foes: busker, count: 1, see: "Out of sight, a **woman’s voice** says, “It’s all right, it’s only a door.”", detail: "{Foes} follows this with the slam, which it does very well. It strikes whoever comes to look alone, and backs off from a group."}
  - {foes: busker, count: 1, tags: [children], see: "A **child** is calling from the dark, “Daddy, it’s me. It’s me. Look properly.”", detail: "{Foes} heard {child.first} being led away. It ambushes a lone rescuer. If the concierge is here, he remarks that somebody should go to her."}

wandering:
  - {foes: jumper, count: 2-3, tags: [insects], text: "{Foes} spill from a rolled tablecloth, in which they have been carried from the top floors."}
  - {foes: thud bug, count: 2-4, tags: [insects], text: "{Foes} come along the shafts, blown off course by the Guest’s breath, and start to circle."}
  - {foes: temp, count: 1-3, text: "Sent all over the building for more chairs, {foes} will settle for anyone who bends."}
  - {foes: temp, count: 1, text: "{Foes}, far from the offices, is going round with a brush and a bowl of glaze. It starts on the nearest survivor."}
  - {foes: stapler, count: 1, tags: [needles], text: "{Foes} has followed a trail of drips from the offices, and wants to pin down the source."}
  - {foes: valet, count: 1-2, tags: [animals], text: "The party’s buckles have been heard from the lobby. Claws on the stairs announce {foes}."}
  - {foes: window shopper, count: 2-4, tags: [insects], text: "{Foes} have left the crowd downstairs to look for a better view, and find a lamp."}
  - {foes: busker, count: 1, text: "{Foes} has strayed from the queue after new material. It is counting heads in Monnohan’s voice, one fewer each time."}
  - {text: "The last door that they used closes softly, and somebody behind it says, “Not at all.”"}
  - {text: "One survivor finds that their collar has been turned down, and their shoulders brushed."}
  - {text: "Everything that hangs, from cables to hair, swings towards the deep works and stays there for a breath."}
  - {text: "A house telephone rings. It is the sound of a very large knife being drawn along a steel, a long way off."}
  - {text: "A strip of maroon slides along the skirting, inside the paint, for a full minute. It ends in a cuff."}
  - {text: "Everybody’s mouth waters at once. The hunger is not theirs, and passes over like a cloud."}
