scenes:
  # Upper floors
  - {foes: jumper, count: 1, tags: [insects], see: "A **bladed insect** is scraping dried syrup off the floor, and lifts its head.", detail: "{Foes} has smelled something fresher. A sweaty sock or sleeve, thrown well away, is more than it can resist."}
  - {foes: jumper, count: 2-6, tags: [insects, corpses], see: "An **empty skin** is crawling towards you, with {n} lumps moving inside it.", detail: "{Foes} are cleaning out what the scorpinator left. They need two rounds to cut their way free, which is time enough to leave."}
  - {foes: jumper, count: 2-6, tags: [insects], see: "{N} **steel mantises** stand round one huge footprint, not daring to cross it.", detail: "{Foes} want the party badly, and leap at anyone who strays. Stepping from one of the scorpinator’s prints to the next (Jump 6+) is safe."}
  - {foes: jumper, count: 1-3, tags: [insects], see: "A string of **drool** lands on your collar from above.", detail: "Overhead the party can make out {foes}, tensing to drop. A heavy scrape, like a big claw on concrete, clears the place at once."}
  - {foes: jumper, count: 2-4, tags: [insects], see: "{N} **small, sharp things** are peeling a peach, in one long ribbon.", detail: "{Foes} have learned on fruit, and know the survivors for the same sort of thing. They finish the peach first, in three rounds."}
  - {foes: jumper, count: 1, tags: [insects], see: "A **little mantis** staggers in circles, with gold on its blades.", detail: "{Foes} has been at someone ripe, and is drunk. It attacks at −2, and cannot follow anyone who walks in a straight line."}
  # Middle floors
  - {foes: stapler, count: 1, tags: [needles], see: "A **long shell** lies in wait, with one corner already crushed.", detail: "{Foes} has been punished for touching the stung, and fires only when it cannot hear the scorpinator. Wait for the scraping to start, then cross."}
  - {foes: stapler, count: 2-4, tags: [needles, corpses], see: "A **man’s skin** is pinned to the wall, above {n} hinged shells.", detail: "{Foes} get only the scorpinator’s leftovers, and would like a skin with somebody in it. They shoot at whatever is upright. Crawling passes beneath their aim."}
  - {foes: stapler, count: 2-6, tags: [needles], see: "{N} **clamlike things** lie gaping under a slow, golden drip.", detail: "{Foes} are catching what seeps from a feeding place above. Anyone who blocks the drip is shot. Going round it takes Stealth."}
  - {foes: stapler, count: 1-3, tags: [needles], see: "You hear a cough, and notice a **quill** already standing in your sleeve.", detail: "That came from cover, where the party can find {foes}. It missed the arm, though they must look to be sure. A tray or a door held up stops the rest."}
  - {foes: stapler, count: 2-3, tags: [needles], see: "{N} **shells** are tugging at an army pack, which is quilled to the floor.", detail: "{Foes} are after the sweat in Monnohan’s straps. The pack is empty. Kicked across the room, it takes them with it."}
  - {foes: stapler, count: 1, tags: [needles], see: "A **hinged creature** is pinning up sticky tissues, in order of ripeness.", detail: "{Foes} has left a large space at the end of the row. Give it a used bandage, and it is busy for a minute."}
  # Lower floors
  - {foes: valet, count: 1, tags: [animals], see: "A **hairless hound** trots by with a screwdriver in its mouth.", detail: "{Foes} took it from the greengrocer’s son, and drops it to listen at the least sound. A coin thrown far off sends it away."}
  - {foes: valet, count: 2-4, tags: [animals], see: "{N} **eyeless dogs** sit round a two-way radio, with their heads cocked.", detail: "{Foes} once heard the greengrocer in it, calling her son, and are waiting for more. Stealth gets by while it hisses."}
  - {foes: valet, count: 2-6, tags: [animals], see: "{N} **thin, bald shapes** are licking a trail of footprints, and working your way.", detail: "{Foes} are following Monnohan’s sweetness backwards. They hunt by ear, so anyone who stands silent gets one lick and a fright, and is passed by."}
  - {foes: window shopper, count: 2-6, tags: [insects, corpses], see: "{N} **fur coats** are heaped on something, opening and closing.", detail: "{Foes} are sipping at a ripe woman who fell and split. They rise for the brightest light. Cross in the dark, or leave a lamp."}
  - {foes: window shopper, count: 1, tags: [insects], see: "A **face** on a pair of wings unrolls a yard of tongue towards you.", detail: "{Foes} only wants a taste. Anyone who holds still loses 1d4 health, feels nothing, and is let alone. Flinching starts a fight."}
  - {foes: window shopper, count: 2-6, tags: [insects], see: "{N} **huge moths** lie on their backs, slowly waving their legs.", detail: "{Foes} have gorged on what the scorpinator spilt. They take two rounds to get airborne, and only a light in their eyes makes them try."}
  # Tunnels
  - {foes: busker, count: 1, see: "Out of sight, a **nurse’s voice** says “Just a small scratch. Who’s next?”", detail: "{Foes} has the voice of Corporal {corporal.last}, and strikes whoever goes to it alone. Asked a question, it can only say the same again."}
  - {foes: busker, count: 1, see: "A **gruff voice** in the dark is saying “Oh, that’s nice,” between long sucking sounds.", detail: "{Foes} was present at Monnohan’s end, and has all nine hours by heart. It backs away from people who keep together."}
  - {foes: busker, count: 1, see: "A **bellows on stilts** stands among the shadows, calling for more plasma.", detail: "{Foes} is doing the aid post’s last minute, with all the parts. During the screaming it hears nothing else, and they can walk by."}
  - {foes: straphanger, count: 2-6, see: "{N} **long-armed sleepers** hang overhead, and their nostrils have begun to work.", detail: "{Foes} are dreaming of pears, and wake if anyone lingers for three rounds. The cured, or anyone smeared with oil, can take their time."}
  - {foes: straphanger, count: 1-3, see: "A **drip bag** hangs from the roof, held by a very long arm.", detail: "Up there the party can count {foes}, asleep with loot from the aid post. Keep lights low, and do not touch the tube that trails across the way."}
  - {foes: straphanger, count: 2-6, see: "{N} **swaying figures** wear red cross armbands, pushed up to the shoulder.", detail: "{Foes} cleared up after the medical team, and are sleeping it off. There is room to pass underneath, on hands and knees."}

wandering:
  - {foes: jumper, count: 2-3, tags: [insects], text: "{Foes} have tracked the party’s sweat from the top floor, a drop at a time, and have just caught up."}
  - {foes: jumper, count: 1, tags: [insects], text: "{Foes} rode here in somebody’s hood. It has been feeding for a while, unnoticed, and now tries for the throat."}
  - {foes: stapler, count: 1-3, tags: [needles], text: "The scorpinator’s digging has shaken {foes} out of the office floors, to land here in a shower of plaster."}
  - {foes: valet, count: 2-3, tags: [animals], text: "{Foes} have been driven from the lobby by the scorpinator, and arrive at a run, already bleeding."}
  - {foes: valet, count: 1, tags: [animals], text: "{Foes} has swallowed some keys, and has chased the jingling all over the tower. It stops to listen to the party."}
  - {foes: window shopper, count: 2-4, tags: [insects], text: "{Foes} have followed the smell of fruit along the lift shaft, and settle softly on whoever has the light."}
  - {foes: straphanger, count: 1-2, text: "Led far from the roost by a sweet draught, {foes} can be heard coming hand over hand along the pipes."}
  - {foes: busker, count: 1, text: "{Foes} has strayed along one of the scorpinator’s holes. In the major’s voice, it asks the walking wounded to come forward singly."}
  - {text: "The party stops, and so does a scraping behind them. It is a moment late, like someone being tactful."}
  - {text: "A vending machine is lowered through the ceiling, torn open, and left for them."}
  - {text: "One survivor notices that they have been humming, and that the others have been taking the harmony."}
  - {text: "A feeler as long as a fishing rod slides out of a crack, rests on someone’s wrist for six beats, and withdraws."}
  - {text: "Something that was creeping up on them screams once. Half of it is tossed in afterwards."}
  - {text: "Somebody bites their lip, and it tastes so good that they do it again.", tags: [body horror]}
