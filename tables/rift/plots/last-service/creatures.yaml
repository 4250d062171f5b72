scenes:
  # Upper floors
  - {foes: jumper, count: 1, tags: [insects], see: "A **steel-armed insect** is cutting an army leaflet into a fringe.", detail: "{Foes} leaps at any throat within 10 ft. Another leaflet, dropped so that it flutters, keeps it busy for a minute."}
  - {foes: jumper, count: 2-6, tags: [insects], see: "{N} **small mantises** sit in a soldier’s upturned helmet, like chicks.", detail: "{Foes} killed one of Monnohan’s men, and have nested. They spring at whoever looks in. A coat thrown over the helmet holds them for three rounds."}
  - {foes: jumper, count: 2-6, tags: [insects], see: "{N} **bladed things** cling to the wall, gripping harder as it starts to tremble.", detail: "{Foes} ambush anyone who passes, except while the train is shaking the tower. Wait for the next tremor, and walk by."}
  - {foes: jumper, count: 1-3, tags: [insects], see: "A tangle of **parachute cord** twitches, and a strand parts with a ping.", detail: "In it the party can count {foes}, three rounds from freedom. Leave briskly, or strike first at +2."}
  - {foes: thud bug, count: 1, tags: [insects], see: "A **heavy beetle** is ramming a loudspeaker’s winking light.", detail: "{Foes} turns on anyone whom it sees. It is deaf, so people can talk each other across while its back is turned."}
  - {foes: thud bug, count: 2-8, tags: [insects], see: "{N} **flying lumps** chase a spot of green light to and fro.", detail: "The spot is from an army rangefinder, and {foes} will gladly leave it for meat. A hand mirror or a flashlight can lead them off."}
  - {foes: thud bug, count: 2-8, tags: [insects], see: "{N} **fist-sized bugs** are dozing in the dents that they made in a helicopter door.", detail: "{Foes} take a round to get airborne once they see movement. Anyone who crawls stays below their sight."}
  - {foes: thud bug, count: 2-8, tags: [insects], see: "{N} **dense little fliers** are taking turns to hit a picture of a train.", detail: "{Foes} go for anything with eyes or headlamps. Someone walking behind a held-up coat has neither, and is let past."}
  - {foes: thud bug, count: 2-8, tags: [insects], see: "{N} **humming knobs** have settled on a soldier’s pack, and are eating the straps.", detail: "{Foes} rise at anything that crosses in front of them. They all face one way, and would not hear a brass band behind."}
  # Middle floors
  - {foes: temp, count: 1, see: "A **figure in a raincoat** keeps checking a wrist that is a bundle of stalks.", detail: "{Foes} is late for its train, and lashes at anyone who dawdles in its way. Hurry past with some paper, looking equally late."}
  - {foes: temp, count: 2-8, see: "{N} **office workers** stand in a queue, with grey stems showing at their collars.", detail: "{Foes} are repeating the evacuation. They attack anyone who runs or waits. Someone walking briskly with a list is taken for the warden."}
  - {foes: temp, count: 2-6, see: "{N} **suits** stand close together, each with one sleeve raised, swaying.", detail: "{Foes} are doing the journey home. They all lurch when the real tremor comes, and for that round notice nothing. Otherwise, carry paper and keep moving."}
  - {foes: temp, count: 1-3, see: "A **yellow tabard** bobs about the room, with no head above it.", detail: "The fire drill is being run by {foes}, herding people with blows. Walk smartly the way that the sleeve points, holding any document, and they let you by."}
  - {foes: temp, count: 2-6, see: "{N} **cardigans** full of twigs are packing one cardboard box, and unpacking it.", detail: "{Foes} want something to put in, and a head would do. Drop a file in the box without breaking step."}
  - {foes: temp, count: 1-4, see: "A **coat** is being helped on, over and over, by its own sleeves.", detail: "Going home time has come for {foes}. Anyone who stands watching is seized and buttoned. Brisk walkers with paperwork are let by."}
  # Lower floors
  - {foes: valet, count: 1, tags: [animals], see: "A **hairless hound** lies with its ear pressed to the floor.", detail: "{Foes} is listening to the train. While that passes it hears nothing else, and the party can cross. At other times, roll Stealth."}
  - {foes: valet, count: 2-5, tags: [animals], see: "{N} **blind, bald dogs** sit in a half circle under a loudspeaker.", detail: "{Foes} leap at it whenever a train is announced, and at any other voice too. Move during the announcement, and say nothing."}
  - {foes: valet, count: 1-3, tags: [animals], see: "An abandoned **suitcase** is ticking, and a long grey muzzle rests on it.", detail: "Its alarm clock has the attention of {foes}. Anything louder steals it. A thrown coin buys one clear round."}
  - {foes: valet, count: 2-4, tags: [animals], see: "{N} **many-elbowed animals** are tugging at a ring of station keys.", detail: "{Foes} cannot hear footsteps over the jingling, so Stealth is at +4. They drop the game at once for a spoken word."}
  - {foes: valet, count: 1-4, tags: [animals], see: "Spilled **subway tokens** cover the floor, and something thin sleeps beyond them.", detail: "One clink wakes {foes}. Coats laid down make a silent path, or Acrobatics 11+ finds the bare patches."}
  - {foes: valet, count: 2-6, tags: [animals], see: "{N} **eyeless hounds** are asleep in a nest of evacuees’ coats.", detail: "{Foes} twitch at every sound, and wake at a voice. In a minute a telephone’s alarm goes off in one pocket, and they tear at that for three rounds."}
  # Tunnels
  - {foes: straphanger, count: 1, see: "A **long-armed sleeper** hangs from a bracket, in a scarf too good for it.", detail: "{Foes} wakes if touched or lit in the face, and drags its catch towards the track. Point the lights down and edge round."}
  - {foes: straphanger, count: 2-8, see: "{N} **hanging shapes** lean together as the wind rises, all asleep.", detail: "{Foes} wait here for the train’s scraps. Gunfire or a light in the face wakes them all. There is room to crawl underneath."}
  - {foes: straphanger, count: 2-6, see: "{N} **gangling creatures** dangle over a heap of wet handbags, snoring.", detail: "{Foes} have gorged on what the train spat out. Their Perception is at −2 more, so Stealth gets by unless somebody wants a bag."}
  - {foes: straphanger, count: 1-4, see: "A **hooked arm** slides slowly along a pipe, with its owner asleep below it.", detail: "The slope is bringing {foes} across the party’s way. Wait three rounds, or duck by with Acrobatics 8+. A bump wakes one."}
  - {foes: busker, count: 1, see: "A **bellows on stilts** stoops over a microphone, apologising for the delay.", detail: "{Foes} is sending the dead supervisor’s voice round the tower. It stabs only someone who comes alone. A close group makes it back away."}
  - {foes: busker, count: 1, see: "A **man’s voice** in the shadows says “Monnohan here, this way, keep up.”", detail: "{Foes} learned that two days ago, and says it exactly alike each time. It ambushes a lone follower. Stay together and it keeps its distance."}

wandering:
  - {foes: jumper, count: 1-3, tags: [insects], text: "An army leaflet bundle has tumbled from floor to floor. It bursts at the party’s feet, and lets out {foes}."}
  - {foes: jumper, count: 2-3, tags: [insects], text: "Shaken off the roof by a low jet, {foes} are working down the tower along the ceilings."}
  - {foes: thud bug, count: 2-5, tags: [insects], text: "The train’s draught has sucked {foes} along the shafts. They pop from a vent, dizzy for one round."}
  - {foes: temp, count: 1-3, text: "Here, a long way from any desk, the party meets {foes} in hat and coat, looking for the way to the trains."}
  - {foes: temp, count: 2-4, text: "{Foes} have followed the evacuation arrows out of their office. They file through, and expect everyone to keep pace."}
  - {foes: valet, count: 1-2, tags: [animals], text: "Chasing the announcements from speaker to speaker has brought {foes} here. The next speaker is just over the party’s heads."}
  - {foes: straphanger, count: 1-3, text: "A lift cable has carried {foes} away from the roost, still asleep, and now within arm’s length of the party."}
  - {foes: busker, count: 1, text: "{Foes} has followed the loudspeaker wire to find its audience. From round a corner it says “Plenty of room inside.”"}
  - {text: "The loudspeakers ask the survivors to have their tickets ready, and then cough in a child’s voice."}
  - {text: "A jet goes over, very low, taking photographs. Dust comes down for some time afterwards."}
  - {text: "The tremor comes a few seconds late. At once, the loudspeakers apologise."}
  - {text: "Somebody’s wristwatch, lost nearby, beeps twice. It is later than anyone thought."}
  - {text: "A mine goes off in the street, then another, then a third, at the pace of something walking."}
  - {text: "A radio left somewhere picks up the camp. They are reading out the missing, and reach the survivors’ names."}
